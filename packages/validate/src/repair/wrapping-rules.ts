import { inputIssues, isJsonObject, type Path } from "@recourse/contracts";
import { admits, admitsTypeOf, alternatives, hasType, itemShape, type Shape } from "../schema/shape.ts";
import { looksEncoded } from "./decode.ts";
import type { Place, Reading, ValueRule } from "./reading.ts";
import { hasForm } from "./scalar-rules.ts";
import { fieldNamed, spelling } from "./spelling.ts";

/** A guess is offered only while the patch that spells it out stays short. */
const MAX_GUESS_LENGTH = 2000;

const isContainer = (value: unknown): value is object => typeof value === "object" && value !== null;

/** Whether any text at all could be meant as it stands, as a value or as one item of a list. */
export function takesFreeText(shape: Shape): boolean {
  const free = (each: Shape): boolean => admits(each, "string") && !hasForm(each);
  return alternatives(shape).some(
    (each) => free(each) || (each.types?.includes("array") && alternatives(itemShape(each, 0)).some(free)),
  );
}

/** `"[\"a\"]"`, `"{'a': None}"`, a code fence, a second layer of quotes. */
export const encoded: ValueRule = (value, { shape, decode }) => {
  if (typeof value !== "string" || (admits(shape, "string") && !hasForm(shape))) return undefined;
  const decoded = decode(value);
  if (decoded === undefined) return undefined;
  // Quotes around free text may belong to it, as in a search for a phrase.
  const lossless =
    typeof decoded !== "string" || looksEncoded(decoded) || decoded.startsWith('"') || !takesFreeText(shape);
  return { value: decoded, lossless, fix: inputIssues.decode() };
};

function unwrapped(value: unknown, key: string | number, lossless = true): Reading {
  return { value, lossless, pieces: [[[key], []]], fix: inputIssues.unwrap() };
}

/** `["a"]` for `"a"`, and `[["a", "b"]]` for `["a", "b"]`. */
export const listOfOne: ValueRule = (value, { shape, decode, readsAs }) => {
  if (!Array.isArray(value) || value.length !== 1) return undefined;
  const [item] = value;
  if (!admits(shape, "array")) return unwrapped(item, 0);
  const inner = typeof item === "string" ? decode(item) : item;
  const wanted = itemShape(shape, 0);
  const nested = alternatives(wanted).some((each) => admitsTypeOf(each, item) || admits(each, "array"));
  return Array.isArray(inner) && !nested && !(inner.length === 1 && readsAs(item, wanted))
    ? unwrapped(item, 0)
    : undefined;
};

// Keys that say nothing about their value: from XML, from content blocks, from a schema that was echoed.
const BOXES = new Set([
  "value",
  "values",
  "item",
  "items",
  "element",
  "elements",
  "list",
  "array",
  "text",
  "$values",
  "$text",
  "#text",
]);
const BOX_TYPES = new Set<unknown>(["string", "number", "integer", "boolean", "array", "object", "text"]);

/** `{"item": ["a"]}`, `{"type": "string", "value": "a"}`, `{"keywords": ["a"]}` under `keywords`. */
export const boxed: ValueRule = (value, { shape, name }) => {
  if (!isJsonObject(value) || admits(shape, "object")) return undefined;
  const [key, ...more] = Object.keys(value).filter((each) => each !== "type" || !BOX_TYPES.has(value.type));
  if (key === undefined || more.length > 0) return undefined;
  const items = admits(shape, "array") ? alternatives(itemShape(shape, 0)) : [];
  const sure = BOXES.has(spelling(key)) || spelling(key) === spelling(String(name));
  const isItem = (item: Shape): boolean => admits(item, "object") && fieldNamed(item, key) !== undefined;
  if (items.some(isItem) || (!sure && items.some((item) => admits(item, "object")))) return undefined;
  // Where an item may have any keys, the box may be that item.
  return unwrapped(
    value[key],
    key,
    sure && !items.some((item) => admits(item, "object") && item.others && !item.silent),
  );
};

/** `{"0": "a", "1": "b"}`. Other numbers than 0, 1, 2… may mean that items are missing. */
export const indexKeyed: ValueRule = (value, { shape }) => {
  if (!isJsonObject(value) || admits(shape, "object") || !admits(shape, "array")) return undefined;
  const keys = Object.keys(value);
  if (!keys.every((key) => /^(?:0|[1-9]\d{0,8})$/.test(key))) return undefined;
  return {
    value: Object.values(value),
    lossless: keys.every((key, index) => key === String(index)),
    pieces: keys.map((key, index) => [[key], [index]]),
  };
};

function pairIn(item: unknown): [key: unknown, value: unknown, at: string | number] | undefined {
  if (Array.isArray(item)) return item.length === 2 ? [item[0], item[1], 1] : undefined;
  if (!isJsonObject(item) || Object.keys(item).length !== 2 || !Object.hasOwn(item, "value"))
    return undefined;
  return [item.key ?? item.name, item.value, "value"];
}

/** `[{"key": "a", "value": 1}]` or `[["a", 1]]` for an object, and PHP's `[]` for an empty one. */
export const pairs: ValueRule = (value, { shape }) => {
  if (
    !Array.isArray(value) ||
    admits(shape, "array") ||
    !admits(shape, "object") ||
    shape.fields.has("value")
  )
    return undefined;
  const entries = new Map<string, unknown>();
  const pieces: [Path, Path][] = [];
  for (const [index, item] of value.entries()) {
    const [key, member, at = 1] = pairIn(item) ?? [];
    if (typeof key !== "string" || entries.has(key)) return undefined;
    entries.set(key, member);
    pieces.push([[index, at], [key]]);
  }
  return { value: Object.fromEntries(entries), lossless: true, pieces };
};

const SEPARATOR = /[,;|\n\r\t，；、]/;
// Marks of a list in a notation that is not read here, such as XML, YAML or a URL's escapes.
const NOTATION = /^\s*(?:[<("'“]|[-*] |%[57]B)|[\]}]$/i;

/** A guess: `"a, b"` or `"[a, b]"` may be a list, or one item with a comma in it. */
export const separatedList: ValueRule = (value, { shape, readsAs }) => {
  if (
    typeof value !== "string" ||
    admits(shape, "string") ||
    !admits(shape, "array") ||
    value.length > MAX_GUESS_LENGTH
  )
    return undefined;
  const bracketed = /^\s*\[([^"[\]{}]*)\]\s*$/.exec(value)?.[1];
  if (bracketed === undefined && (!SEPARATOR.test(value) || looksEncoded(value))) return undefined;
  const parts = (bracketed ?? value)
    .split(SEPARATOR)
    .map((part) => part.trim().replace(/^[-*] |^(["'])(.*)\1$/, "$2"))
    .filter(Boolean);
  const fit = parts.length > 0 && parts.every((part, index) => readsAs(part, itemShape(shape, index)));
  return fit ? { value: parts, lossless: false } : undefined;
};

function wrappable(value: unknown, inner: Shape, { readsAs }: Place): boolean {
  if (value === null || (typeof value === "string" && (looksEncoded(value) || !value.trim()))) return false;
  return readsAs(value, inner);
}

/** `"a"` for `["a"]`. */
export const oneForList: ValueRule = (value, place) => {
  const { shape } = place;
  if (admitsTypeOf(shape, value) || !admits(shape, "array") || !wrappable(value, itemShape(shape, 0), place))
    return undefined;
  const several = typeof value === "string" && (SEPARATOR.test(value) || NOTATION.test(value));
  return { value: [value], lossless: !several, pieces: [[[], [0]]] };
};

/** `"web"` for `{"type": "web"}`, where the object has no other field. With other, optional fields it is a guess. */
export const oneForObject: ValueRule = (value, place) => {
  const { types, fields, required } = place.shape;
  const [name = "", ...others] = fields.size === 1 ? fields.keys() : required;
  const field = fields.get(name)?.();
  if (
    !field ||
    others.length > 0 ||
    isJsonObject(value) ||
    !types?.every((type) => type === "object" || type === "null")
  )
    return undefined;
  if (
    !alternatives(field).some((each) => each.types?.some((type) => hasType(value, type))) ||
    !wrappable(value, field, place)
  )
    return undefined;
  return {
    value: { [name]: value },
    lossless: fields.size === 1 && !(typeof value === "string" && /[:=<]/.test(value)),
    pieces: [[[], [name]]],
  };
};

/** A guess: a host parsed a text that happened to be JSON, or a model sent a text line by line. */
export const structureForText: ValueRule = (value, { shape }) => {
  if (!isContainer(value) || admitsTypeOf(shape, value) || !admits(shape, "string") || hasForm(shape))
    return undefined;
  // A field with a short limit holds a name or an id, never a document.
  if ((shape.length.max ?? MAX_GUESS_LENGTH) < MAX_GUESS_LENGTH || Object.keys(value).length === 0)
    return undefined;
  const lines = Array.isArray(value) && value.every((line) => typeof line === "string");
  const text = lines ? value.join("\n") : JSON.stringify(value);
  return text.length > MAX_GUESS_LENGTH ? undefined : { value: text, lossless: false, keepsFix: true };
};
