import type { FaqEntry } from "../markdown.ts";
import type { Source } from "../page.ts";
import { remembered } from "./parse.ts";

// So that a page is not parsed for every visitor.
const KEPT = { pages: 1000, bytes: 64_000_000 };
const rendered = remembered("renderMarkdown", KEPT);
const entries = remembered("faqEntries", KEPT);

export const renderCustomPage: (page: Source) => Promise<string> = remembered("renderCustomPage", KEPT);

export function renderMarkdown(body: string): Promise<string> {
  return rendered({ body });
}

export function faqEntries(body: string): Promise<readonly FaqEntry[]> {
  return entries({ body });
}
