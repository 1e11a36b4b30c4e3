import { MARKUP_LIMITS } from "@recourse/contracts/service";
import MarkdownIt, { type StateBlock, type StateCore } from "markdown-it";
import { composed } from "./clean-text.ts";
import { blockedScheme } from "./link-scheme.ts";
import { PastLimit } from "./past-limit.ts";

/** Markdown as people save it, made the same as clean text. The parser itself reads CRLF. */
export function cleanMarkdown(content: string): string {
  return composed(content.replace(/^\ufeff/, ""));
}

/** A parser for which raw HTML is text. It throws `PastLimit`, with a line's index for the offset. */
export function markdownParser(): InstanceType<typeof MarkdownIt> {
  const parser = new MarkdownIt({ html: false, linkify: false });
  const isSafe = parser.validateLink;
  // A browser runs no script in an image, so any kind may be embedded, SVG too.
  parser.validateLink = (url) => isSafe(url) || /^data:image\//i.test(url);
  parser.core.ruler.push("unlink_images", unlinkBlocked);
  parser.block.ruler.before("table", "limits", checkLimits, { alt: ["blockquote"] });
  parser.core.ruler.after("block", "limits", checkMarks);
  return parser;
}

/** `validateLink` cannot tell a link from an image, so a link to a `data:` image is left as its label here. */
function unlinkBlocked({ tokens }: StateCore): void {
  for (const { children } of tokens) {
    let blocked = false;
    for (const token of children ?? []) {
      if (token.type === "link_open") blocked = blockedScheme(String(token.attrGet("href"))) !== undefined;
      if (token.tag === "a") token.hidden = blocked;
    }
  }
}

/** Each of these becomes a token or two, at some 300 bytes apiece. */
function checkMarks({ tokens }: StateCore): void {
  const mark = /[*_~[`\\\n]/g;
  let marks = 0;
  let line = 0;
  for (const { type, content, map } of tokens) {
    line = map?.[0] ?? line;
    while (type === "inline" && mark.test(content)) {
      if (++marks > MARKUP_LIMITS.marks.max) throw new PastLimit("marks", line);
    }
  }
}

const tallies = new WeakMap<StateBlock, { tokens: number; blocks: number; quoted: number }>();

/** A block rule that matches nothing. The parser tries it before each block, and before each row of a table. */
function checkLimits(state: StateBlock, line: number, endLine: number, isLookahead: boolean): false {
  const tally = tallies.get(state) ?? { tokens: 0, blocks: 0, quoted: 0 };
  tallies.set(state, tally);
  for (; tally.tokens < state.tokens.length; tally.tokens++) {
    const token = state.tokens[tally.tokens];
    if (token?.nesting !== -1 && token?.type !== "inline") tally.blocks++;
  }
  if (tally.blocks >= MARKUP_LIMITS.blocks.max) throw new PastLimit("blocks", line);
  if (isLookahead) return false;
  // Past its own limit on nesting, markdown-it drops the text without a word.
  if (state.level > MARKUP_LIMITS.nesting.max) throw new PastLimit("nesting", line);
  // A quote looks ahead to the next blank line, even if it ends sooner, so many in a row take quadratic time.
  if (state.src[(state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0)] === ">") {
    for (let next = line; next < endLine && !state.isEmpty(next); next++) tally.quoted++;
    if (tally.quoted > MARKUP_LIMITS.quoted.max) throw new PastLimit("quoted", line);
  }
  return false;
}
