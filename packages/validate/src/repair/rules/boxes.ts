import { inputIssues, isJsonObject, type JsonObject } from "@recourse/contracts/internal";
import {
  admitsType,
  admitsTypeOf,
  isFreeText,
  isFreeTextOrList,
  itemShape,
  type Shape,
  variantsOf,
} from "../../schemas/shape.ts";
import { fieldNamed, spelling } from "../../schemas/spelling.ts";
import { type Confidence, weakerOf } from "../confidence.ts";
import { isBox } from "../neutral-words.ts";
import type { Place, Reading, ValueRule } from "../reading.ts";
import { looksEncoded } from "../text/decode.ts";

/** A patch that spells out more than this would not fit in a Fault. */
const MAX_SPELLED_OUT = 20_000;
/** A field with a lower limit holds a name or an id, never a document. */
const MIN_DOCUMENT_LIMIT = 2000;
/** Fields where JSON text is a likelier meaning of `{"text": "a"}` than `"a"` is. It only orders the two offers. */
const DOCUMENT_FIELD = /(?:contents?|data|body|json|payload|source|value)$/;

/** `"[\"a\"]"`, `"{'a': None}"`, a code fence, a second layer of quotes. */
export const encoded: ValueRule = (value, { shape, decode }) => {
  const decoded = typeof value === "string" && !isFreeText(shape) ? decode(value) : undefined;
  if (!decoded) return undefined;
  const inner = decoded.value;
  // `a=1` may be one item of a list as it stands.
  if (isJsonObject(inner) && isFreeTextOrList(shape) && !looksEncoded(value as string)) return undefined;
  // Quotes around free text may belong to it, as in a search for a phrase.
  const mayBeQuoted =
    typeof inner === "string" && !looksEncoded(inner) && !inner.startsWith('"') && isFreeTextOrList(shape);
  const confidence = weakerOf(decoded.confidence, mayBeQuoted ? "guess" : "certain");
  return { value: inner, confidence, fix: inputIssues.decode() };
};

export function unboxed(value: unknown, key: string | number, confidence: Confidence): Reading {
  return { value, confidence, pieces: [[[key], []]], fix: inputIssues.unwrap() };
}

/** The JSON text of an object or a list, where a host may have parsed a text that happened to be JSON. */
function asJsonText(value: object, shape: Shape): Reading | undefined {
  if (!isFreeText(shape) || (shape.length.max ?? MIN_DOCUMENT_LIMIT) < MIN_DOCUMENT_LIMIT) return undefined;
  const json = JSON.stringify(value);
  return json.length > MAX_SPELLED_OUT
    ? undefined
    : { value: json, confidence: "guess", fix: inputIssues.encode() };
}

/** Both readings of a box in a text field, the likelier first. */
export function unboxedOrJson(inner: Reading, box: object, { shape, name }: Place): Reading {
  const json = asJsonText(box, shape);
  if (!json) return inner;
  const isDocument = DOCUMENT_FIELD.test(spelling(String(name))) && !("type" in box);
  const jsonFirst = isDocument || (typeof inner.value === "object" && inner.value !== null);
  return jsonFirst ? { ...json, otherwise: inner } : { ...inner, otherwise: json };
}

/** JSON Schema's types, by each name that a model gives them. */
const TYPE_NAMES = new Map<unknown, string>(
  ["string str text", "number float integer int", "boolean bool", "array list", "object dict"].flatMap(
    (line) => {
      const names = line.split(" ");
      return names.map((name) => [name, names[0] as string] as const);
    },
  ),
);

/** `{"type": "object", "description": "A user"}` in a text field is a schema of something else, and so may be data. */
function namesOwnType(box: JsonObject, shape: Shape): boolean {
  const type = TYPE_NAMES.get(box.type);
  return (
    type !== undefined && (admitsType(shape, type) || (type === "number" && admitsType(shape, "integer")))
  );
}

/** The key of the one value in an object, beside a `type` that only names its type. */
function boxKey(box: JsonObject): string | undefined {
  const [key, ...more] = Object.keys(box).filter((each) => each !== "type" || !TYPE_NAMES.has(box.type));
  return more.length === 0 ? key : undefined;
}

/** `{"value": 5}`, `{"item": ["a"]}`, `{"description": "a", "type": "str"}`, `{"tags": ["a"]}` under `tags`. */
export const boxed: ValueRule = (value, place) => {
  const { shape, name } = place;
  const key = isJsonObject(value) && !admitsType(shape, "object") ? boxKey(value) : undefined;
  if (key === undefined) return undefined;
  const box = value as JsonObject;
  const inner = box[key];
  if (key === "description" && "type" in box) {
    // The field's own description is an echo with no value in it.
    if (inner === shape.description) return undefined;
    const isEcho = namesOwnType(box, shape) || !isFreeText(shape);
    return isEcho ? unboxed(inner, key, "certain") : unboxedOrJson(unboxed(inner, key, "likely"), box, place);
  }

  const isNeutral = isBox(key) || spelling(key) === spelling(String(name));
  const items = admitsType(shape, "array") ? variantsOf(itemShape(shape, 0)) : [];
  const objectItems = items.filter((item) => admitsType(item, "object"));
  if (objectItems.some((item) => !isNeutral || fieldNamed(item, key) !== undefined)) return undefined;
  // Where an item may have any keys, the box may be that item.
  if (objectItems.some((item) => item.others && !item.silent)) return unboxed(inner, key, "likely");
  const isListItem = key === "item" && (items.length > 0 || typeof name === "number");
  const landsInFreeText = isFreeText(shape) || (isFreeTextOrList(shape) && !Array.isArray(inner));
  // One XML element is one item, whatever spaces or commas it has.
  if (isListItem && typeof inner === "string" && !looksEncoded(inner) && items.some(isFreeText))
    return { value: [inner], confidence: "certain", pieces: [[[key], [0]]] };
  if (isNeutral && (isListItem || !landsInFreeText)) return unboxed(inner, key, "certain");
  // `{"id": 7}` under `user_id`, or `{"name": "bug"}` among `labels`.
  const namesValue = spelling(String(name)).endsWith(spelling(key)) || key === "id" || key === "name";
  return unboxedOrJson(unboxed(inner, key, isNeutral || namesValue ? "likely" : "guess"), box, place);
};

/** Whether a value can be put inside a list or an object as it is. */
export function isWrappable(value: unknown, inner: Shape, { readsAs }: Place): boolean {
  if (value === null || (typeof value === "string" && (looksEncoded(value) || !value.trim()))) return false;
  return readsAs(value, inner);
}

/** `"tides"` for `{"query": "tides"}`, where the object has one field, or one that is required. */
export const bareValue: ValueRule = (value, place) => {
  const { types, fields, required } = place.shape;
  const [name = "", ...others] = fields.size === 1 ? fields.keys() : required;
  const field = fields.get(name)?.();
  const takesOnlyObjects = types?.every((type) => type === "object" || type === "null");
  if (!field || others.length > 0 || isJsonObject(value) || !takesOnlyObjects) return undefined;
  const hasItsType = variantsOf(field).some((each) => each.types && admitsTypeOf(each, value));
  if (!hasItsType || !isWrappable(value, field, place)) return undefined;
  // A listed value can be for no other field. "bob" for `{id}` may be a name.
  const isListed = fields.size === 1 && field.values !== undefined;
  const mayBeFields =
    typeof value === "string" && /^\s*(?:<|["']?\w+["']?\s*[:=](?!\/\/))|["']:|[}\]]$/.test(value);
  const confidence = isListed ? "certain" : mayBeFields ? "guess" : "likely";
  return { value: { [name]: value }, confidence, pieces: [[[], [name]]] };
};

/** An object or a list in a text field: JSON that a host parsed, or a text that a model sent line by line. */
export const objectForText: ValueRule = (value, { shape }) => {
  if (typeof value !== "object" || value === null || admitsTypeOf(shape, value)) return undefined;
  const json = asJsonText(value, shape);
  if (!json) return undefined;
  const isLines = Array.isArray(value) && value.length > 0 && value.every((line) => typeof line === "string");
  // An empty one may be a placeholder, and `{"type": "string", …}` the field's own schema.
  const isData = Object.keys(value).length > 0 && !TYPE_NAMES.has((value as JsonObject).type);
  if (!isLines) return { ...json, confidence: isData ? "likely" : "guess" };
  return { value: value.join("\n"), confidence: "guess", keepsFix: true, otherwise: json };
};
