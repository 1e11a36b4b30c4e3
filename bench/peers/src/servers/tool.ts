import { GUIDES, missing } from "./job.ts";

export type ToolResult = {
  content: [{ type: "text"; text: string }];
  structuredContent?: Record<string, unknown>;
  isError?: true;
};

/** The tool as the SDKs' guides write one: a failure is a result with `isError`, so no Error is made. */
export function getGuide({ id }: { id: string }): ToolResult {
  const guide = GUIDES.get(id);
  return guide
    ? { content: [{ type: "text", text: JSON.stringify(guide) }], structuredContent: guide }
    : { content: [{ type: "text", text: missing(id) }], isError: true };
}
