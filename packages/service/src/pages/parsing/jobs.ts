import { searchableText } from "../../directory/searchable-text.ts";
import { readUpload } from "../custom/read-upload.ts";
import { withMarkersResolved } from "../custom/render.ts";
import { faqEntries, renderMarkdown } from "../markdown.ts";
import { markdownFindings } from "../markdown-text.ts";
import type { Source } from "../page.ts";

/** All the work that needs a parser. Each job takes and gives plain data, so that any thread can run it. */
const JOBS = {
  readUpload,
  searchableText,
  markdownFindings: ({ body }: Source) => markdownFindings(body),
  renderMarkdown: ({ body }: Source) => renderMarkdown(body),
  faqEntries: ({ body }: Source) => faqEntries(body),
  renderCustomPage: ({ body, strings }: Source) => withMarkersResolved(body, strings),
};

export type JobName = keyof typeof JOBS;
export type JobResult<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

/** A worker thread's entry. */
export default function runJob({ name, source }: { name: JobName; source: Source }): unknown {
  return JOBS[name](source);
}
