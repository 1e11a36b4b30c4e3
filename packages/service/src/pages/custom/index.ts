export { faqEntries, renderMarkdown } from "../markdown.ts";
export { renderCustomPage } from "./render.ts";
