import type { TextBlock } from "./clean-text.ts";
import { withMarkersResolved } from "./custom/render.ts";
import { visibleText } from "./custom/visible-text.ts";
import { markdownBlocks } from "./markdown-text.ts";
import type { Source } from "./page.ts";
import { PastLimit } from "./past-limit.ts";

/** Search reads this far into a page's text. */
export const MAX_TEXT_LENGTH: number = 200_000;

/** What a visitor reads on a page, for search: lines of plain text, a heading joined to the block under it. */
export function pageText(page: Source): string[] {
  // Syntax and link targets make a block's source longer than its text.
  const blocks = page.type === "custom" ? customBlocks(page) : markdownBlocks(page.body, MAX_TEXT_LENGTH * 2);
  const lines: string[] = [];
  let room = MAX_TEXT_LENGTH;
  let underHeading = false;
  for (const { text, heading } of blocks) {
    const above: string | undefined = underHeading ? lines.pop() : undefined;
    const gap = above === undefined ? "" : /[.:?!]/.test(above.slice(-1)) ? " " : ": ";
    lines.push((above ?? "") + gap + text.slice(0, room));
    room -= text.length + Math.max(gap.length, 1);
    if (room <= 0) break;
    // A question that is set in bold, and not as a heading, also belongs with its answer.
    underHeading = heading !== undefined || (above === undefined && text.endsWith("?"));
  }
  return lines;
}

/** Markers are resolved only in the part of the page that holds enough text. */
function customBlocks({ body, strings }: Source): TextBlock[] {
  const { blocks, end } = visibleText(body, MAX_TEXT_LENGTH);
  const written = body.slice(0, end);
  try {
    const served = withMarkersResolved(written, strings);
    return served === written ? blocks : visibleText(served, MAX_TEXT_LENGTH).blocks;
  } catch (error) {
    // A cut through a marker can take the part past a limit that the whole page keeps.
    if (error instanceof PastLimit) return blocks;
    throw error;
  }
}
