import { LRUCache } from "lru-cache";
import { cleanMarkdown, markdownParser } from "./markdown-parser.ts";
import { markdownBlocks } from "./markdown-text.ts";

export interface FaqEntry {
  question: string;
  answer: string;
}

const parser = markdownParser();

/** Keeps recent results, so that a page is not parsed for every visitor. Sizes are rough bytes. */
function remembering<Result extends object | string>(
  compute: (content: string) => Result,
): (content: string) => Result {
  const cache = new LRUCache<string, Result>({
    max: 1000,
    maxSize: 48_000_000,
    sizeCalculation: (result, content) =>
      1 + 2 * (content.length + (typeof result === "string" ? result : content).length),
    memoMethod: compute,
  });
  return (content) => cache.memo(content);
}

/** A knowledge page's content as HTML that is safe to serve on the site's own origin. */
export const renderMarkdown: (content: string) => string = remembering((content) =>
  parser.render(cleanMarkdown(content)),
);

/** An FAQ page's `##` headings that have text under them, each with that text. Both are plain text. */
export const faqEntries: (content: string) => readonly FaqEntry[] = remembering((content) => {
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
});
