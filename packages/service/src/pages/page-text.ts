import type { Page } from "./page.ts";

/** What a visitor reads on a page, for search: blocks of plain text, a heading joined to the block under it. */
export function pageText(page: Page): string[] {
  return page.body.replace(/^#+ +(.*)\s+/gm, "$1: ").split(/\n\s*\n/);
}
