// A span of code, or else a character with a meaning. An underscore inside a word has none.
const CODE_OR_MARK =
  /(`[^`|]+`)|[\\`*[\]<>|~&]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|^[#+-]|(?<=^\d{1,9})[.)]/gu;

/** Text that Markdown shows as it is, on one line. As in the pages, backticks mark code. */
export function markdownText(plain: string): string {
  return plain
    .replace(/\s+/g, " ")
    .trim()
    .replace(CODE_OR_MARK, (mark, code?: string) => code ?? `\\${mark}`);
}
