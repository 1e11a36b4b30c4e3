import { nearest } from "../nearest.ts";
import { admits, admitsTypeOf, type Shape } from "../schema/shape.ts";
import { exactNumber } from "./numbers.ts";
import type { ValueRule } from "./reading.ts";
import { spelledAs } from "./spelling.ts";

const MAX_WORD_LENGTH = 200;

/** The value is of a type that the shape takes freely, so its issue is its size and no other type would mend that. */
export function takesAsItIs(shape: Shape, value: unknown): boolean {
  return admitsTypeOf(shape, value) && !(typeof value === "string" ? hasForm(shape) : shape.values);
}

function takes({ values, types = [] }: Shape, type: "string" | "number" | "boolean"): boolean {
  if (values) return values.some((value) => typeof value === type);
  return types.includes(type) || (type === "number" && types.includes("integer"));
}

const TRUTHS = new Map(
  Object.entries({ true: true, false: false, yes: true, no: false, on: true, off: false, 1: true, 0: false }),
);

/** `"True"`, `"no"`, `1` */
export const boolean: ValueRule = (value, { shape }) => {
  if (!takes(shape, "boolean") || (typeof value !== "string" && typeof value !== "number")) return undefined;
  const word = String(value);
  const truth = word.length > MAX_WORD_LENGTH ? undefined : TRUTHS.get(word.trim().toLowerCase());
  if (truth === undefined || takesAsItIs(shape, value)) return undefined;
  // Where a number would do as well, "1" reads two ways.
  return { value: truth, lossless: !(takes(shape, "number") && /\d/.test(word)) };
};

/** `"3"`, `" 12.50 "` */
export const number: ValueRule = (value, { shape }) => {
  if (typeof value !== "string" || !takes(shape, "number")) return undefined;
  const text = value.trim();
  const read = exactNumber(text);
  if (read === undefined || !admitsTypeOf(shape, read) || takesAsItIs(shape, value)) return undefined;
  if (shape.values && !shape.values.includes(read)) return undefined;
  // 12.00 for a count of cents is more likely dollars, so 12 would be a bad guess.
  if (!admits(shape, "number") && /\.\d\d/.test(text)) return undefined;
  // 010 may be octal or an id, and 1.500 may be fifteen hundred.
  const doubtful = /^[+-]?(?:0\d|[1-9]\d{0,2}\.\d\d0$)/.test(text);
  return { value: read, lossless: !doubtful };
};

/** `12` for an id. A fraction may already have lost a zero, as the version 1.10 does. */
export const text: ValueRule = (value, { shape, judge }) => {
  const exact = typeof value === "number" && Math.abs(value) <= Number.MAX_SAFE_INTEGER;
  if ((!exact && typeof value !== "boolean") || !takes(shape, "string") || takesAsItIs(shape, value))
    return undefined;
  if (!judge.fits(String(value), shape)) return undefined;
  return { value: String(value), lossless: Number.isInteger(value) || shape.values !== undefined };
};

/** `"In Progress"` for `in_progress`. In one letter the case is often the meaning: m and M. */
export const listedValue: ValueRule = (value, { shape: { values } }) => {
  const listed = typeof value === "string" && values ? spelledAs(value, values) : undefined;
  if (listed === undefined || listed === value) return undefined;
  return { value: listed, lossless: listed.length > 1 || listed === String(value).trim() };
};

const TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(:\d\d(?:\.\d+)?)? ?(?:(Z|UTC)|([+-]\d\d):?(\d\d)?)?$/i;

function rfc3339(
  _text: string,
  ...[day, time, seconds = ":00", utc, hours, minutes = "00"]: string[]
): string {
  return `${day}T${time}${seconds}${utc ? "Z" : hours ? `${hours}:${minutes}` : ""}`;
}

/** White space around a text of a fixed form, or a time in another of ISO 8601's and SQL's spellings. */
export const tidiedText: ValueRule = (value, { shape, judge }) => {
  if (typeof value !== "string" || value.length > MAX_WORD_LENGTH * 10) return undefined;
  const trimmed = value.trim();
  const tidied = [trimmed, trimmed.replace(TIME, rfc3339)].find((each) => judge.fits(each, shape));
  if (tidied === undefined || tidied === value) return undefined;
  // In free text that is only too long, the white space may matter.
  return { value: tidied, lossless: hasForm(shape) };
};

export function hasForm({ values, checks }: Shape): boolean {
  return values !== undefined || checks.string.some(({ _zod }) => _zod.def.check === "string_format");
}

/** A guess: the listed value that the text is a slip for, or the letter case that a pattern wants. */
export const nearText: ValueRule = (value, { shape, judge }) => {
  if (typeof value !== "string" || value.length > MAX_WORD_LENGTH || judge.fits(value, shape))
    return undefined;
  const listed = shape.values?.filter((each) => typeof each === "string");
  const guesses = listed
    ? value.length > 2
      ? nearest(value, listed, 1)
      : []
    : [value.toLowerCase(), value.toUpperCase()];
  const guess = guesses.find((each) => judge.fits(each, shape));
  return guess === undefined ? undefined : { value: guess, lossless: false };
};

/** A guess: the nearest end of a number's range. */
export const nearestBound: ValueRule = (value, { shape }) => {
  if (typeof value !== "number" || !admitsTypeOf(shape, value) || Math.abs(value) > Number.MAX_SAFE_INTEGER)
    return undefined;
  const { min = value, max = value } = shape.bounds;
  return value < min || value > max
    ? { value: value < min ? min : max, lossless: false, keepsFix: true }
    : undefined;
};
