import { cleanMarkdown, markdownParser } from "./markdown-parser.ts";
import { markdownBlocks } from "./markdown-text.ts";

export interface FaqEntry {
  question: string;
  answer: string;
}

const parser = markdownParser();

/** A knowledge page's content as HTML that is safe to serve on the site's own origin. */
export function renderMarkdown(content: string): string {
  return parser.render(cleanMarkdown(content));
}

/** An FAQ page's `##` headings that have text under them, each with that text. Both are plain text. */
export function faqEntries(content: string): FaqEntry[] {
  const entries: FaqEntry[] = [];
  let entry: FaqEntry | undefined;
  for (const { text, heading } of markdownBlocks(content)) {
    if (heading === 1) entry = undefined;
    else if (heading === 2) {
      entry = { question: text, answer: "" };
      entries.push(entry);
    } else if (entry) entry.answer += entry.answer ? `\n${text}` : text;
  }
  return entries.filter(({ answer }) => answer);
}
