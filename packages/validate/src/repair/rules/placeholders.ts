import { isJsonObject, type JsonObject, type Path } from "@recourse/contracts/internal";
import type { Matcher } from "../../schemas/matcher.ts";
import {
  admitsTypeOf,
  isFreeTextOrList,
  itemShape,
  type Shape,
  sole,
  typesOf,
  variantsOf,
} from "../../schemas/shape.ts";
import { spelledAs } from "../../schemas/spelling.ts";
import type { Confidence } from "../confidence.ts";
import type { Place, Reading } from "../reading.ts";
import type { Walk } from "../walk.ts";
import { nearestBound } from "./scalars.ts";

// How programs print "no value", and how people write it. To a person, "none" may be a choice.
const PRINTED_NOTHING = /^\s*(?:null|Null|NULL|None|nil|<nil>|undefined)\s*$/;
const WRITTEN_NOTHING = /^\s*(?:none|n\/a|nan|unknown|unset|omit|empty|-)\s*$/i;

/** What the rest of a call says about a placeholder in one of its optional fields. */
export interface OptionalField {
  /** The call has every field and several nulls, as a strict-mode host sends it. */
  strictMode: boolean;
  /** It was sent as on a command line, `--dry-run`, or it is the only empty text in its object. */
  mayBeFlag: boolean;
}

export function isBlank(value: unknown): boolean {
  if (typeof value === "string") return !value.trim();
  if (Array.isArray(value)) return value.length === 0;
  return (
    value === null || value === undefined || (typeof value === "object" && Object.keys(value).length === 0)
  );
}

/**
 * Describes each optional field of an object. It also sets `walk.strictMode` for the objects inside this one, so
 * the caller must restore that afterwards.
 */
export function optionalFields(
  object: JsonObject,
  shape: Shape,
  at: Path,
  walk: Walk,
): (key: string) => OptionalField | undefined {
  let hasEveryField = true;
  let emptyTexts = 0;
  for (const { name } of shape.fieldsInOrder) {
    hasEveryField &&= Object.hasOwn(object, name);
    if (object[name] === "") emptyTexts++;
  }
  const strictMode = hasEveryField && (walk.strictMode ?? refusedNulls(object, shape, walk.matcher, 0) > 1);
  walk.strictMode = strictMode;
  return (key) => {
    // In a record a null may ask for its key to be deleted, so only a declared field can be left out.
    if (!shape.fields.has(key) || shape.required.includes(key)) return undefined;
    const isDashed = String(walk.log.sentPath([...at, key]).at(-1)).startsWith("-");
    return { strictMode, mayBeFlag: isDashed || (object[key] === "" && emptyTexts === 1) };
  };
}

/** How many fields are null where the schema forbids it. Counting stops once there are two. */
function refusedNulls(value: unknown, shape: Shape, matcher: Matcher, depth: number): number {
  if (typeof value !== "object" || value === null || depth > 4) return 0;
  const list = Array.isArray(value) ? sole(shape, "array") : undefined;
  let count = 0;
  if (list) {
    for (const [index, item] of (value as unknown[]).entries())
      if (count < 2) count += refusedNulls(item, itemShape(list, index), matcher, depth + 1);
    return count;
  }
  const keys = Object.keys(value);
  const variant = variantsOf(shape).find(({ fields }) => keys.every((key) => fields.has(key)));
  for (const key of keys) {
    const member = (value as JsonObject)[key];
    const wanted = typeof member === "object" && count < 2 ? variant?.fields.get(key)?.() : undefined;
    if (!wanted) continue;
    if (member !== null) count += refusedNulls(member, wanted, matcher, depth + 1);
    else if (!matcher.fits(null, wanted)) count++;
  }
  return count;
}

const leftOut = (confidence: Confidence): Reading => ({ value: undefined, confidence });

/**
 * Reads a stand-in for "nothing" as no value, or as null where that is allowed. Where a call may overwrite or
 * delete, the stand-in may be a filter that broke, or may mean "clear it", so none of these is certain.
 */
export function placeholder(value: unknown, place: Place, field?: OptionalField): Reading | undefined {
  if (place.name === undefined) return noArguments(value, place);
  if (typeof value === "string" && value.trim()) return nothingInWords(value, place, field !== undefined);
  if (!field) return undefined;
  const { shape, matcher } = place;
  if (field.mayBeFlag && (value === null || value === "") && typesOf(shape).includes("boolean"))
    return { value: true, confidence: "guess", otherwise: leftOut("likely") };
  if (value === null) return leftOut(field.strictMode ? "onceRefused" : "whenAdding");
  // Where null is allowed, an empty text may clear the field or leave it alone.
  if (typeof value === "string")
    return matcher.fits(null, shape) && !shape.nullByDefault
      ? { ...leftOut("likely"), otherwise: { value: null, confidence: "guess" } }
      : leftOut("whenAdding");
  // An order for 0 is not an order for the default amount.
  if (value === 0) return zeroForUnset(place);
  if (isBlank(value)) return emptyForUnset(value, place);
  // Strict mode allows no null in a required field, so `where: {id: null}` may be a broken filter even there.
  return isJsonObject(value) && isFilledWithNulls(value, place) ? leftOut("whenAdding") : undefined;
}

/**
 * How sure it is that a blank stands for "no arguments". Where every field is optional, it may be arguments that
 * were lost on the way, and the call would run without its filter.
 */
export function confidenceInNoArguments({ fields, required }: Shape): Confidence {
  return fields.size === 0 || required.length > 0 ? "certain" : "whenAdding";
}

/** Hosts send a call without arguments as `null`, `""` and `[]`. To MCP's Python SDK, null is no arguments. */
function noArguments(value: unknown, { shape }: Place): Reading | undefined {
  const object = sole(shape, "object");
  if (!object || variantsOf(shape).some((variant) => admitsTypeOf(variant, value))) return undefined;
  if (value === null || value === undefined) return { value: {}, confidence: "certain" };
  if (isBlank(value)) return { value: {}, confidence: confidenceInNoArguments(object) };
  return typeof value === "string" && PRINTED_NOTHING.test(value)
    ? { value: {}, confidence: "whenAdding" }
    : undefined;
}

function zeroForUnset(place: Place): Reading | undefined {
  // Elsewhere 0 may be false, or the text "0".
  const numbers = variantsOf(place.shape).filter((variant) => admitsTypeOf(variant, 0));
  const [variant] = numbers;
  return variant && { ...leftOut("likely"), otherwise: nearestBound(0, { ...place, shape: variant }) };
}

function emptyForUnset(value: unknown, { shape, matcher }: Place): Reading | undefined {
  const typed = variantsOf(shape).filter((variant) => admitsTypeOf(variant, value));
  // An empty list of the right type means "none of them", which is not the same as no list.
  if (Array.isArray(value) && typed.length > 0) return leftOut("likely");
  if (typed.some(({ required }) => required.length === 0)) return undefined;
  // PHP's empty object, which another rule reads.
  if (Array.isArray(value) && matcher.fits({}, shape)) return undefined;
  const empty = [[], null].find((each) => matcher.fits(each, shape));
  return empty === undefined
    ? leftOut("whenAdding")
    : { ...leftOut("likely"), otherwise: { value: empty, confidence: "guess" } };
}

/** A model may fill an object that it has no use for with nulls. */
function isFilledWithNulls(object: JsonObject, { shape, matcher }: Place): boolean {
  const variant = matcher.fits(null, shape) ? undefined : sole(shape, "object");
  if (!variant?.required.length) return false;
  return Object.keys(object).every((key) => {
    const field = object[key] === null && variant.fields.get(key);
    return !!field && !matcher.fits(null, field());
  });
}

/** `"null"`, `"None"`, `"undefined"`, `"n/a"` */
function nothingInWords(word: string, { shape, matcher }: Place, optional: boolean): Reading | undefined {
  const isPrinted = PRINTED_NOTHING.test(word);
  if (!isPrinted && !WRITTEN_NOTHING.test(word)) return undefined;
  const variants = variantsOf(shape);
  const items = variants.flatMap((variant) => variantsOf(variant.item()));
  if ([...variants, ...items].some(({ values }) => values && spelledAs(word, values))) return undefined;
  const confidence = isPrinted && !isFreeTextOrList(shape) ? "whenAdding" : "likely";
  // To JavaScript, undefined is a member that is left out, and null is one that is cleared.
  if (optional && word.trim() === "undefined") return leftOut(confidence);
  if (matcher.fits(null, shape)) return { value: null, confidence };
  if (optional) return leftOut(confidence);
  // In a required list the word may be the one item.
  return sole(shape, "array") ? { value: [], confidence: "guess" } : undefined;
}
