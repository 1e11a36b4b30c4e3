import type { Finding } from "@recourse/contracts";
import { customPageIssues } from "@recourse/contracts/service";
import type { Token } from "markdown-it";
import { collapsed, type TextBlock } from "./clean-text.ts";
import { cleanMarkdown, markdownParser } from "./markdown-parser.ts";
import { PastLimit } from "./past-limit.ts";

// Finding the blocks is the cheap part of parsing. What is inside each is left until it is asked for.
const outline = markdownParser().disable(["inline", "text_join"]);
const { inline } = outline;

/** The plain text of each block, and of each row of a table. At most `longest` characters of a block are read. */
export function* markdownBlocks(
  content: string,
  longest: number = Number.POSITIVE_INFINITY,
): Generator<TextBlock> {
  const env = {};
  let heading: number | undefined;
  let row: string[] | undefined;
  for (const token of outline.parse(cleanMarkdown(content), env)) {
    let text = "";
    if (token.type === "heading_open") heading = token.level === 0 ? Number(token.tag.slice(1)) : 6;
    else if (token.type === "heading_close") heading = undefined;
    else if (token.type === "tr_open") row = [];
    else if (token.type === "tr_close") [text, row] = [(row ?? []).join(" "), undefined];
    else if (token.type === "fence" || token.type === "code_block") text = token.content.slice(0, longest);
    else if (token.type === "inline") {
      const parts: Token[] = [];
      inline.parse(token.content.slice(0, longest), outline, env, parts);
      text = plain(parts);
    }
    if (row) row.push(text);
    else if (text.trim()) yield { text: collapsed(text), heading };
  }
}

function plain(tokens: readonly Token[]): string {
  return tokens
    .map(({ type, children, content }) =>
      type.endsWith("break") ? " " : children ? plain(children) : content,
    )
    .join("");
}

/** The limit that the content passes, if it does. */
export function markdownFindings(content: string): Finding[] {
  try {
    outline.parse(cleanMarkdown(content), {});
    return [];
  } catch (error) {
    if (!(error instanceof PastLimit)) throw error;
    return [
      { path: ["content"], ...customPageIssues.pastLimit(error.limit, lineStart(content, error.offset)) },
    ];
  }
}

function lineStart(text: string, line: number): number {
  const lineEnd = /\r\n?|\n/g;
  for (let passed = 0; passed < line; passed++) lineEnd.test(text);
  return lineEnd.lastIndex;
}
