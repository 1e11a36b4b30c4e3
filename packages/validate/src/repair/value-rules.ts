import { inputIssues, isJsonObject } from "@recourse/contracts";
import { admitsTypeOf, alternatives, sole } from "../schema/shape.ts";
import { printedList, printedMap } from "./printed-rules.ts";
import type { Place, Reading, ValueRule } from "./reading.ts";
import { boolean, listedValue, nearestBound, nearText, number, text, tidiedText } from "./scalar-rules.ts";
import { spelledAs } from "./spelling.ts";
import {
  boxed,
  encoded,
  indexKeyed,
  listOfOne,
  oneForList,
  oneForObject,
  pairs,
  separatedList,
  structureForText,
  takesFreeText,
} from "./wrapping-rules.ts";

/** The first rule that offers a reading wins, and the list starts again from that reading. */
export const VALUE_RULES: readonly ValueRule[] = [
  listedValue,
  boolean,
  number,
  text,
  encoded,
  printedList,
  printedMap,
  tidiedText,
  pairs,
  listOfOne,
  indexKeyed,
  boxed,
  separatedList,
  oneForList,
  oneForObject,
  nearText,
  nearestBound,
  structureForText,
];

// How programs print "no value", and how people write it. To a person, "none" may be a choice.
const PRINTED_NOTHING = /^\s*(?:null|Null|NULL|None|nil|<nil>|undefined)\s*$/;
const WRITTEN_NOTHING = /^\s*(?:none|n\/a|nan|unknown|-)\s*$/i;

export function isBlank(value: unknown): boolean {
  if (typeof value === "string") return !value.trim();
  if (Array.isArray(value)) return value.length === 0;
  return (
    value === null || value === undefined || (typeof value === "object" && Object.keys(value).length === 0)
  );
}

/** Reads a stand-in for "nothing" as null where that is allowed, or else as no value: `undefined`. */
export function placeholder(
  value: unknown,
  { shape, judge, name }: Place,
  optional: boolean,
): Reading | undefined {
  const absent = (lossless: boolean): Reading | undefined =>
    optional ? { value: undefined, lossless, fix: inputIssues.leaveOut(lossless) } : undefined;
  const forms = alternatives(shape);
  if (isBlank(value)) {
    // Hosts send a call without arguments in all of these ways.
    if (name === undefined && sole(shape, "object") && !forms.some((form) => admitsTypeOf(form, value)))
      return { value: {}, lossless: true };
    // Where null is allowed, an empty text may clear the field or leave it alone.
    if (typeof value !== "object" || value === null)
      return absent(shape.nullByDefault || !judge.fits(null, shape));
    // An empty list of the right type means "none of them", which is not the same as no list.
    const typed = forms.filter((form) => admitsTypeOf(form, value));
    const unfilled = !Array.isArray(value) && typed.every(({ required }) => required.length > 0);
    if (typed.length > 0 && !unfilled) return undefined;
    // PHP writes an empty object as [], which `pairs` reads. Lua writes an empty list as {}, but so do models for no list.
    if (Array.isArray(value) && judge.fits({}, shape)) return undefined;
    return absent(!judge.fits([], shape) && !judge.fits(null, shape));
  }
  if (isJsonObject(value)) {
    // A model in strict mode fills an object that it has no use for with nulls.
    const form = optional && !judge.fits(null, shape) ? sole(shape, "object") : undefined;
    const unused = (key: string): boolean => {
      const field = value[key] === null && form?.fields.get(key);
      return !!field && !judge.fits(null, field());
    };
    return form?.required.length && Object.keys(value).every(unused) ? absent(true) : undefined;
  }
  if (typeof value !== "string") return undefined;
  const printed = PRINTED_NOTHING.test(value);
  if (!printed && !WRITTEN_NOTHING.test(value)) return undefined;
  const items = forms.flatMap((form) => alternatives(form.item()));
  if ([...forms, ...items].some(({ values }) => values && spelledAs(value, values))) return undefined;
  const lossless = printed && !takesFreeText(shape);
  // To JavaScript, undefined is a member that is left out, and null is one that is cleared.
  if (optional && value.trim() === "undefined") return absent(lossless);
  if (judge.fits(null, shape)) return { value: null, lossless };
  // In a required list the word may be the one item, but that too is a guess.
  return absent(lossless) ?? (sole(shape, "array") ? { value: [], lossless: false } : undefined);
}
