import MarkdownIt from "markdown-it";
import { parse, type DefaultTreeAdapterTypes as Tree } from "parse5";
import type { Page } from "../page.ts";

const { escapeHtml } = new MarkdownIt().utils;

/** A custom page as it is served: markers resolved, `strings` as text, and everything else as written. */
export function renderCustomPage({ body, strings = {} }: Pick<Page, "body" | "strings">): string {
  const overrides = new Map(Object.entries(strings));
  let html = "";
  let done = 0;
  const put = (start: number, end: number, text: string): void => {
    if (start < done) return;
    html += body.slice(done, start) + escapeHtml(text);
    done = end;
  };
  const visit = (node: Tree.Node): void => {
    if ("attrs" in node && node.sourceCodeLocation?.startTag) {
      const { startTag, endTag } = node.sourceCodeLocation;
      const attribute = (name: string) => node.attrs.find((found) => found.name === name)?.value;
      const isT = node.tagName === "t";
      const text = overrides.get(attribute(isT ? "key" : "data-t-key") ?? "");
      if (isT)
        put(
          startTag.startOffset,
          (endTag ?? startTag).endOffset,
          text ??
            attribute("default") ??
            node.childNodes.map((child) => ("value" in child ? child.value : "")).join(""),
        );
      else if (text !== undefined && endTag) put(startTag.endOffset, endTag.startOffset, text);
    }
    if ("childNodes" in node) node.childNodes.forEach(visit);
  };
  visit(parse(body, { sourceCodeLocationInfo: true }));
  return html + body.slice(done);
}
