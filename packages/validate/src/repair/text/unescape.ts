import { withoutClosingTags } from "./tool-call-tags.ts";

export const QUOTE_TOKEN: RegExp = /<\|"\|?>/g;
const ENTITIES = new Map(
  Object.entries({
    quot: '"',
    "#34": '"',
    "#x22": '"',
    apos: "'",
    "#39": "'",
    "#039": "'",
    "#x27": "'",
    amp: "&",
    lt: "<",
    gt: ">",
  }),
);
const ENTITY = new RegExp(`&(${[...ENTITIES.keys()].join("|")});`, "g");
const FENCE = /^(?:`{3}[\w-]*(?=[\s[{])|`{1,3})/;
const START_OF_CALL = /^(?:\s*(?:<tool_call>|<\|\w{1,30}\|>)){1,4}\s*/;

/** Takes off one layer, or gives nothing where the text is not wholly in that layer, and so might read two ways. */
type Layer = (text: string) => string | undefined;

/** `[&quot;a&quot;]`, as Grok writes it. */
const html: Layer = (text) =>
  text.includes("&") && !/["&]/.test(text.replace(ENTITY, "")) && !text.includes("'")
    ? text.replace(ENTITY, (entity, name: string) => ENTITIES.get(name) ?? entity)
    : undefined;

/** `[\"a\"]`. A doubled backslash may belong to either layer. */
const backslashes: Layer = (text) =>
  text.includes('\\"') && !/\\\\|(?<!\\)"|'/.test(text) ? text.replaceAll('\\"', '"') : undefined;

/** Gemma's `[<|"|>a<|"|>]`. Between such tokens nothing is escaped, so what looks escaped or quoted there is in doubt. */
const quoteTokens: Layer = (text) => {
  const parts = text.split(QUOTE_TOKEN);
  const isInside = (index: number): boolean => index % 2 === 1;
  if (parts.length % 2 === 0 || parts.some((part, index) => isInside(index) && /\\|",\s?"/.test(part)))
    return undefined;
  return parts.length > 1
    ? parts.map((part, index) => (isInside(index) ? JSON.stringify(part) : part)).join("")
    : undefined;
};

/** `{{"a": 1}}`, as a format string has it. Doubled braces further in may be the caller's own. */
const doubledBraces: Layer = (text) =>
  text.startsWith("{{") && text.endsWith("}}") && !text.includes("{{", 2) ? text.slice(1, -1) : undefined;

/** `{"a": 1}}`. What comes before the last mark still has to be whole. */
const spareCloser: Layer = (text) => (/[}\]",;]/.test(text.at(-1) ?? "") ? text.slice(0, -1) : undefined);

/** `{}{"a": 1}` and `{"a": 1}{"a": 1}`, from a host that joined the parts of a stream wrongly. */
const repeated: Layer = (text) => {
  if (text.startsWith("{}{")) return text.slice(2);
  if (text.endsWith("}{}")) return text.slice(0, -2);
  const half = text.slice(0, text.length >> 1).trimEnd();
  return text.slice(half.length).trimStart() === half ? half : undefined;
};

/** A trimmed text without the code fence, tags and chat-template tokens around it. They are never the caller's data. */
export function withoutMarkup(source: string): string {
  const text = withoutClosingTags(source.startsWith("<") ? source.replace(START_OF_CALL, "") : source);
  if (!text.includes("`")) return text;
  const [opening] = FENCE.exec(text) ?? [];
  if (opening === undefined) return text.endsWith("```") ? text.slice(0, -3).trimEnd() : text;
  const closing = opening.replace(/[^`]/g, "");
  return text.endsWith(closing) ? text.slice(opening.length, -closing.length).trim() : text;
}

/** What a list or an object may have been written as, before something on its way escaped it or added to it. */
export function unescaped(text: string): string[] {
  if (!/^[[{]/.test(text)) return [];
  return [html, backslashes, quoteTokens, doubledBraces, spareCloser, repeated].flatMap(
    (layer) => layer(text) ?? [],
  );
}
