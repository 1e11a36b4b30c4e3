import { clip } from "@recourse/contracts";
import type { Source } from "../pages/page.ts";
import { pageText } from "../pages/page-text.ts";
import { wordsOf } from "./words.ts";

/** A page's blocks of text, one to a line: as an excerpt shows each, and as its words with spaces between. */
export interface SearchableText {
  excerpts: string;
  words: string;
}

const EXCERPT_LENGTH = 500;

export function searchableText(page: Source): SearchableText {
  const blocks = pageText(page);
  return {
    excerpts: blocks.map((block) => clip(block, EXCERPT_LENGTH)).join("\n"),
    words: blocks.map((block) => wordsOf(block).join(" ")).join("\n"),
  };
}

/** The first of the blocks that have the most of these words, if any has one. */
export function excerptOf(
  { excerpts, words }: SearchableText,
  wanted: ReadonlySet<string>,
): string | undefined {
  let best = { line: -1, matches: 0 };
  for (const [line, block] of words.split("\n").entries()) {
    const matches = new Set(block.split(" ").filter((word) => wanted.has(word))).size;
    if (matches > best.matches) best = { line, matches };
  }
  return excerpts.split("\n", best.line + 1)[best.line];
}
