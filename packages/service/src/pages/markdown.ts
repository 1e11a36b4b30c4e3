import MarkdownIt from "markdown-it";

// Raw HTML stays text.
const markdown = new MarkdownIt({ html: false, linkify: false });

/** A knowledge page's content as HTML that is safe to serve on the site's own origin. */
export function renderMarkdown(content: string): string {
  return markdown.render(content.replace(/^\ufeff/, "").normalize("NFC"));
}

/** An FAQ page's `##` headings and the text under each, as plain text. */
export function faqEntries(content: string): { question: string; answer: string }[] {
  const entries: { question: string; answer: string }[] = [];
  const tokens = markdown.parse(content.replace(/^\ufeff/, "").normalize("NFC"), {});
  for (const [index, token] of tokens.entries()) {
    if (token.type !== "inline") continue;
    const text = (token.children ?? [])
      .map((child) => (child.type === "softbreak" ? " " : child.content))
      .join("");
    const last = entries.at(-1);
    if (tokens[index - 1]?.tag === "h2") entries.push({ question: text, answer: "" });
    else if (last) last.answer += last.answer ? `\n${text}` : text;
  }
  return entries.filter((entry) => entry.answer);
}
