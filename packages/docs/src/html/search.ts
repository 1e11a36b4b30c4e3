import { html, type Markup } from "./markup.ts";

/**
 * Hides each `data-search` element that lacks one of the typed words, and each `data-group` left empty.
 * Case, accents and separators do not count. Without scripts, the box stays hidden and the page is whole.
 */
export const SEARCH_SCRIPT: string = `
const fold = (text) => text.normalize("NFKD").replace(/\\p{M}/gu, "").toLowerCase().replace(/[^\\p{L}\\p{N}]+/gu, " ");
const form = document.querySelector("form");
const box = form.elements.q;
const items = [...document.querySelectorAll("[data-search]")].map((node) => [node, fold(node.dataset.search)]);
function filter() {
  const words = fold(box.value).split(" ").filter(Boolean);
  for (const [node, text] of items) node.hidden = !words.every((word) => text.includes(word));
  for (const group of document.querySelectorAll("[data-group]"))
    group.hidden = !group.querySelector("[data-search]:not([hidden])");
  const shown = document.querySelectorAll("li[data-search]:not([hidden])").length;
  const all = document.querySelectorAll("li[data-search]").length;
  form.elements.found.value = shown ? (words.length ? shown + " of " : "") + all + " " + form.dataset.noun : "Nothing matches. Try fewer words.";
}
form.hidden = false;
box.value ||= new URLSearchParams(location.search).get("q") ?? "";
box.addEventListener("input", filter);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const links = [...document.querySelectorAll("li[data-search]:not([hidden]) a")];
  (links.find((link) => fold(link.textContent) === fold(box.value.trim())) ?? links[0])?.click();
});
addEventListener("pageshow", filter);
filter();
`;

export function searchBox(noun: string, hint: string): Markup {
  return html`<form role="search" data-noun="${noun}" hidden><input type="search" name="q" aria-label="Search ${noun}" placeholder="${hint}" autocomplete="off" spellcheck="false"><output name="found"></output></form>`;
}
