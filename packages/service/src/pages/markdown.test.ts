import { expect, test } from "vitest";
import { faqEntries, renderMarkdown } from "./markdown.ts";
import { markdownFindings } from "./markdown-text.ts";

test.for([
  "[x](javascript:alert(1))",
  "[x](JaVaScRiPt&colon;alert(1))",
  "[x](&#106;avascript:alert(1))",
  "[x](< vbscript:x>)",
  "[x](javascript\\:x)",
  "[x](data:text/html,x)",
  "[x](data:image/png;base64,AAAA)",
  "[x][ref]\n\n[ref]: DATA:image/svg+xml,x",
  "<javascript:alert(1)>",
  "<data:image/png;base64,AAAA>",
  "![x](javascript:alert(1))",
  '<a href="javascript:x">x</a><script>x</script><img src=x>',
])("%s gives no link, image or script", (content) => {
  expect(renderMarkdown(content)).toMatch(/^<p>[^<]+<\/p>\n$/);
});

test("a tab or control in a link is encoded, which leaves it no scheme", () => {
  expect(renderMarkdown("[x](java&Tab;script:x) [y](<\u0001javascript:x>)")).toBe(
    '<p><a href="java%09script:x">x</a> <a href="%01javascript:x">y</a></p>\n',
  );
});

test("an image may be embedded, and links beside a blocked one still work", () => {
  expect(renderMarkdown("[![a](data:image/svg+xml,x)](data:image/png;,x) [b](tel:+34)")).toBe(
    '<p><img src="data:image/svg+xml,x" alt="a"> <a href="tel:+34">b</a></p>\n',
  );
});

test("a BOM, CRLF and decomposed accents render as clean text does", () => {
  const clean = "## Café\n\n- [Niño](/año)\n\n```\né\n```\n";
  const saved = `\ufeff${clean.normalize("NFD").replaceAll("\n", "\r\n")}`;
  expect(renderMarkdown(saved)).toBe(renderMarkdown(clean));
  expect(renderMarkdown(saved)).toContain("<h2>Café</h2>");
});

test("an FAQ's entries are plain text, and a question needs an answer", () => {
  const content =
    "Intro\n\n## Can I *book*?\n\n[Yes](/b) &amp; `now`.\n\n### How\n\n- Call\n\n## Empty?\n\nDogs?\n---\nNo.";
  expect(faqEntries(content)).toEqual([
    { question: "Can I book?", answer: "Yes & now.\nHow\nCall" },
    { question: "Dogs?", answer: "No." },
  ]);
});

test.for([
  ["64 levels", `${">".repeat(64)} x`, `${">".repeat(65)} x`],
  ["2,000,000 quoted lines", "> # a\nb\n\n".repeat(5000), "> # a\nb\n".repeat(5000)],
  ["500,000 line breaks and marks", "*a*".repeat(250_000), `${"*a*".repeat(250_000)}_`],
  ["250,000 paragraphs", "***\n".repeat(250_000), "***\n".repeat(250_001)],
])("the limit of %s refuses only what passes it", ([limit, within, past]) => {
  expect(markdownFindings(within)).toEqual([]);
  expect(markdownFindings(past)).toMatchObject([{ problem: expect.stringContaining(limit) }]);
});

test("a refusal gives the offset of the line, in the text as it was sent", () => {
  const before = "\ufeffCafe\u0301 🌮\r\n\r\n";
  expect(markdownFindings(`${before}${"- ".repeat(40)}x`)).toMatchObject([{ offset: before.length }]);
});
