import { z } from "zod";
import type { Keywords } from "./keywords.ts";

type Check = z.core.$ZodCheck;

// A format that is not listed is only an annotation, as JSON Schema 2020-12 §7.2.1 has it.
const FORMATS = new Map<unknown, () => Check>([
  ["date", () => z.iso.date()],
  ["date-time", () => z.iso.datetime({ offset: true })],
  ["email", () => z.email({ pattern: /^[^\s@]+@[^\s@]+$/ })],
  ["ipv4", () => z.ipv4()],
  ["ipv6", () => z.ipv6()],
  ["uri", () => z.url()],
  ["uuid", () => z.guid()],
]);

/** Patterns are written for other engines too, so one that JavaScript cannot read is left to its server. */
export function readPattern(source: string): RegExp | undefined {
  for (const flags of ["u", ""]) {
    try {
      return new RegExp(source, flags);
    } catch {}
  }
  return undefined;
}

/** A JSON Schema's keywords as zod checks, so that both kinds of schema are checked and worded alike. */
export function stringChecks({ minLength, maxLength, pattern, format }: Keywords): Check[] {
  const expression = pattern === undefined ? undefined : readPattern(pattern);
  const named = FORMATS.get(format);
  // Beside a format, a pattern says exactly which spellings pass, and the format only names them.
  const formatCheck = expression
    ? new z.core.$ZodCheckStringFormat({
        check: "string_format",
        format: named ? (named()._zod.def as z.core.$ZodCheckStringFormatDef).format : "regex",
        pattern: expression,
      })
    : named?.();
  return [
    minLength === undefined ? undefined : z.minLength(minLength),
    maxLength === undefined ? undefined : z.maxLength(maxLength),
    formatCheck,
  ].filter((check) => check !== undefined) as Check[];
}

export function numberChecks(node: Keywords): Check[] {
  const { minimum, maximum, exclusiveMinimum: above, exclusiveMaximum: below, multipleOf } = node;
  // Draft 4 and OpenAPI 3.0 make the exclusive keywords flags on the plain ones.
  return [
    minimum === undefined ? undefined : (above === true ? z.gt : z.gte)(minimum),
    maximum === undefined ? undefined : (below === true ? z.lt : z.lte)(maximum),
    typeof above === "number" ? z.gt(above) : undefined,
    typeof below === "number" ? z.lt(below) : undefined,
    multipleOf ? z.multipleOf(multipleOf) : undefined,
  ].filter((check) => check !== undefined) as Check[];
}

/** The zod checks that a string or a number must pass. */
export interface LeafChecks {
  all: Check[];
  /** A number in this range, or a string of such a length, is sure to pass all checks but the `others`. */
  min: number;
  max: number;
  /** Of numbers, that holds only for whole ones. */
  isWhole: boolean;
  others: Check[];
}

/** Most checks are bounds, and two comparisons take far less time than a call to each. */
export function leafChecks(all: Check[]): LeafChecks {
  const leaf: LeafChecks = { all, min: -Infinity, max: Infinity, isWhole: false, others: [] };
  for (const check of all) {
    // Any other check may change the value for those after it, as `trim` and `url` do.
    const sure = leaf.others.length === 0 ? sureRangeOf(check) : undefined;
    if (!sure) leaf.others.push(check);
    leaf.min = Math.max(leaf.min, sure?.min ?? leaf.min);
    leaf.max = Math.min(leaf.max, sure?.max ?? leaf.max);
    leaf.isWhole ||= sure?.isWhole === true;
  }
  return leaf;
}

function sureRangeOf(check: Check): Partial<LeafChecks> | undefined {
  const { def } = (check as z.core.$ZodChecks)._zod;
  // Lengths count code points, and one may take two units.
  if (def.check === "min_length") return { min: 2 * Math.ceil(def.minimum) - 1 };
  if (def.check === "max_length") return { max: def.maximum };
  if (def.check === "greater_than" && def.inclusive) return { min: Number(def.value) };
  if (def.check === "less_than" && def.inclusive) return { max: Number(def.value) };
  return def.check === "number_format" && def.format === "safeint"
    ? { min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER, isWhole: true }
    : undefined;
}

/** The checks that may fail for a number, or for a string of this length. */
export function checksInDoubt({ all, min, max, isWhole, others }: LeafChecks, size: number): Check[] {
  return size >= min && size <= max && (!isWhole || Number.isInteger(size)) ? others : all;
}
