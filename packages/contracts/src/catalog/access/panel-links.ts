import type { FailedCall } from "../../model/define-errors.ts";

/** The parts of a project's panel that an `escalate` remedy opens. */
export type PanelSection = "members" | "keys" | "locations" | "ceilings";

/** The path of a section of the panel, for the project that a call named. */
export function panelLink({ input }: FailedCall, section: PanelSection): string {
  const id = input.project_id;
  return typeof id === "string" ? `/panel/projects/${encodeURIComponent(id)}/${section}` : "/panel";
}
