import MarkdownIt from "markdown-it";

// Raw HTML stays text.
const markdown = new MarkdownIt({ html: false, linkify: false });

/** A knowledge page's content as HTML that is safe to serve on the site's own origin. */
export function renderMarkdown(content: string): string {
  return markdown.render(content.replace(/^\ufeff/, "").normalize("NFC"));
}
