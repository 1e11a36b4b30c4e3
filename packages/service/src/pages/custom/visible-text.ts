import { collapsed, type TextBlock } from "../clean-text.ts";
import { type Element, type Listener, walk } from "./walk.ts";

const names = (list: string): Set<string> => new Set(list.split(" "));
const UNSEEN = names("title script style template noscript iframe noembed noframes desc metadata");
const BLOCKS = names(
  "address article aside blockquote caption dd details dialog div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main menu nav ol p pre section summary table tr ul",
);
const APART = names("br td th option button label textarea text img");

/** The blocks of text that a visitor sees, up to about `most` characters, and the offset where reading stopped. */
export function visibleText(page: string, most: number): { blocks: TextBlock[]; end: number } {
  const blocks: TextBlock[] = [];
  const unseen = new Set<Element>();
  let parts: string[] = [];
  let heading: number | undefined;
  let length = 0;

  function endBlock(): void {
    const text = parts.length > 0 && collapsed(parts.join(""));
    if (text) blocks.push({ text, heading });
    parts = [];
  }

  function edge(name: string): void {
    if (unseen.size > 0) return;
    if (BLOCKS.has(name)) endBlock();
    else if (APART.has(name)) parts.push(" ");
  }

  const listener: Listener = {
    // Only here do void elements, such as <br>, show.
    tag({ name }) {
      if (name === "br" || name === "hr" || name === "img") edge(name);
    },
    // Markers left unclosed would otherwise nest.
    marker() {},
    open(element) {
      const { tagName, attrs } = element;
      if (UNSEEN.has(tagName) || attrs.some(({ name }) => name === "hidden")) unseen.add(element);
      edge(tagName);
      if (/^h[1-6]$/.test(tagName)) heading = Number(tagName[1]);
    },
    close(element) {
      edge(element.tagName);
      unseen.delete(element);
      if (/^h[1-6]$/.test(element.tagName)) heading = undefined;
    },
    text(text) {
      if (unseen.size > 0) return;
      parts.push(text);
      length += text.trim().length;
    },
    isDone: () => length >= most,
  };
  const end = walk(page, listener);
  endBlock();
  return { blocks, end };
}
