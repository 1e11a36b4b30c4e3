// What a chat template or an XML tool format leaves around a value. It is markup, and never the caller's data.
const DEBRIS = /<\|[\w]{1,30}\|>$|<\/(?:parameter|arg_value|function|invoke|tool_call)>$/;
const MAX_DEBRIS = 4;
const QUOTE_TOKEN = /<\|"\|?>/g;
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

/** Takes off one layer, or gives nothing where the text is not wholly in that layer, and so might read two ways. */
type Layer = (text: string) => string | undefined;

/** `[&quot;a&quot;]` */
const html: Layer = (text) =>
  text.includes("&") && !/["&]/.test(text.replace(ENTITY, "")) && !text.includes("'")
    ? text.replace(ENTITY, (entity, name: string) => ENTITIES.get(name) ?? entity)
    : undefined;

/** `[\"a\"]`. A doubled backslash may belong to either layer. */
const backslashes: Layer = (text) =>
  text.includes('\\"') && !/\\\\|(?<!\\)"|'/.test(text) ? text.replaceAll('\\"', '"') : undefined;

/** `%5B%22a%22%5D`. A plus may be a space. */
const percent: Layer = (text) => {
  if (!/^%[57]B[^+\s]*$/i.test(text)) return undefined;
  try {
    return decodeURIComponent(text);
  } catch {
    return undefined;
  }
};

/** `[<|"|>a<|"|>]`. Between such tokens nothing is escaped, so a quote or a backslash there is in doubt. */
const quoteTokens: Layer = (text) =>
  text.includes('<|"') && !/["\\]/.test(text.replace(QUOTE_TOKEN, ""))
    ? text.replace(QUOTE_TOKEN, '"')
    : undefined;

const debris: Layer = (text) => {
  let bare = text;
  for (let count = 0; count < MAX_DEBRIS; count++) {
    const [found] = DEBRIS.exec(bare.slice(-40)) ?? [];
    if (found) bare = bare.slice(0, -found.length).trimEnd();
  }
  return bare === text ? undefined : bare;
};

/** `{{"a": 1}}`, as a format string has it. Doubled braces further in may be the caller's own. */
const doubledBraces: Layer = (text) =>
  /^\{\{\s*["']/.test(text) && text.endsWith("}}") && !text.includes("{{", 2) ? text.slice(1, -1) : undefined;

/** `{"a": 1}}`. What comes before the last mark still has to be whole. */
const spareCloser: Layer = (text) =>
  text.endsWith("}") || text.endsWith("]") ? text.slice(0, -1) : undefined;

/** What a list or an object may have been written as, before something on its way escaped it or added to it. */
export function unescaped(text: string): string[] {
  if (!/^(?:[[{]|%[57]B)/i.test(text)) return [];
  return [debris, html, backslashes, percent, quoteTokens, doubledBraces, spareCloser].flatMap(
    (layer) => layer(text) ?? [],
  );
}
