import {
  canonicalJson,
  type IssueDetails,
  inputIssues,
  isJsonObject,
  type JsonObject,
} from "@recourse/contracts/internal";
import type { z } from "zod";
import { own } from "../own.ts";
import { mayHaveTags } from "../repair/text/tool-call-tags.ts";
import { sameJson } from "../same-json.ts";
import { ANYTHING } from "./compile.ts";
import { codePoints, describeIssue, type RawIssue } from "./describe.ts";
import { checksInDoubt } from "./leaf-checks.ts";
import { admitsTypeOf, itemShape, memberShape, type Range, type Shape } from "./shape.ts";

/** What is wrong with a value itself, its members aside. Call it with the value to quote, and it gives the words. */
export type Flaw = (shown: unknown) => IssueDetails[];

export interface MatcherOptions {
  /** Refuses an object that fits, but of which a server would ignore a part. See `repair/lost-parts.ts`. */
  losesPart?(object: JsonObject, shape: Shape, hasTags: boolean): boolean;
  /** Whether the schema's own validator was seen to drop a key from such an object. No other key is then unknown. */
  isDropped?(shape: Shape, key: string): boolean;
}

type Counted = Parameters<typeof inputIssues.size>[1];

const LONG_LIST = 4;

// UAX #15 §13 allows 30 in a row.
const MANY_MARKS = /\p{M}{31}/u;

/** Says whether values fit shapes, for the length of one validation. */
export class Matcher {
  /** A rough count of the work done, by which the search through unions is bounded. */
  work = 0;
  /** A string was too far past its limit to be given to the schema's own validator. */
  oversized = false;
  readonly #options: MatcherOptions;
  // Remembers which objects fit which unions. Without it, a recursive union costs twice as much with each level.
  #unionResults: Map<Shape, Map<object, boolean>> | undefined;
  // The walk asks about a long list once for each level above it, and then goes on from this item.
  #lastMisfit: { list: unknown[]; shape: Shape; index: number } | undefined;

  constructor(options: MatcherOptions = {}) {
    this.#options = options;
  }

  /** The shape of an object's member, or nothing when its key is unknown. */
  member(shape: Shape, key: string): Shape | undefined {
    const { isDropped } = this.#options;
    if (!isDropped || shape.fields.has(key)) return memberShape(shape, key);
    return isDropped(shape, key) ? undefined : (memberShape(shape, key) ?? ANYTHING);
  }

  fits(value: unknown, shape: Shape): boolean {
    this.work += typeof value === "string" ? 1 + (value.length >> 8) : 1;
    if (shape.branches) return this.#fitsUnion(value, shape);
    if (shape.condition) return this.fits(value, this.conditionalShape(value, shape));
    if (this.flaw(value, shape)) return false;
    if (typeof value !== "object" || value === null) return true;
    if (Array.isArray(value)) return this.fittingItems(value, shape) === value.length;
    return this.#membersFit(value as JsonObject, shape);
  }

  /** How many items fit before the first that does not. */
  fittingItems(list: unknown[], shape: Shape): number {
    const last = this.#lastMisfit;
    if (last?.list === list && last.shape === shape) return last.index;
    for (let index = 0; index < list.length; index++) {
      // A hole in a sparse list is left to the schema's own validator.
      if (this.fits(list[index], itemShape(shape, index)) || !(index in list)) continue;
      if (index >= LONG_LIST) this.#lastMisfit = { list, shape, index };
      return index;
    }
    return list.length;
  }

  #membersFit(object: JsonObject, shape: Shape): boolean {
    // Before any member is looked into. A recursive `if` or `not` would otherwise double the work at each level.
    for (const name of shape.required) if (own(object, name) === undefined) return false;
    const { fieldsInOrder, keyShape } = shape;
    let next = 0;
    let hasTags = false;
    const keys = Object.keys(object);
    const values = Object.values(object);
    for (let position = 0; position < keys.length; position++) {
      const key = keys[position] as string;
      const value = values[position];
      if (value === undefined) continue;
      const expected = next < fieldsInOrder.length ? fieldsInOrder[next] : undefined;
      const isExpected = expected !== undefined && expected.name === key;
      const member = isExpected ? expected.shape() : this.member(shape, key);
      if (!member || !this.fits(value, member)) return false;
      if (keyShape && !this.fits(key, keyShape())) return false;
      if (isExpected) next++;
      hasTags ||= mayHaveTags(value);
    }
    return !this.#options.losesPart?.(object, shape, hasTags);
  }

  /** The `then` or the `else` of the shape's `if`, whichever applies to this value. */
  conditionalShape(value: unknown, shape: Shape): Shape {
    const { condition } = shape;
    return condition ? (this.fits(value, condition.test()) ? condition.met : condition.unmet)() : shape;
  }

  flaw(value: unknown, shape: Shape): Flaw | undefined {
    if (shape.values && !isAmong(value, shape.values)) return notListed(shape.values);
    if (!admitsTypeOf(shape, value)) return wrongType(shape.types);
    if (shape.not.length > 0 && this.#isExcluded(value, shape)) return excluded;
    if (typeof value === "string") return this.#textFlaw(value, shape);
    if (typeof value === "number")
      return failedChecks(value, checksInDoubt(shape.numberChecks, value), shape);
    if (Array.isArray(value)) return this.#listFlaw(value, shape);
    const counted = shape.memberCount.min !== undefined || shape.memberCount.max !== undefined;
    return counted && isJsonObject(value)
      ? outside(Object.keys(value).length, "member", shape.memberCount)
      : undefined;
  }

  #isExcluded(value: unknown, { not }: Shape): boolean {
    return not.some((other) => this.fits(value, other()));
  }

  #textFlaw(text: string, shape: Shape): Flaw | undefined {
    const { max } = shape.length;
    if (max === undefined || text.length <= max * 2 || !MANY_MARKS.test(text))
      return failedChecks(text, checksInDoubt(shape.textChecks, text.length), shape);
    // Normalizing takes quadratic time on a run of combining marks, and could not bring this within its limit.
    this.oversized = true;
    return wrongSize(codePoints(text), "character", shape.length);
  }

  #listFlaw(list: unknown[], { itemCount, unique, contains }: Shape): Flaw | undefined {
    const matches = contains && list.filter((item) => this.fits(item, contains.shape())).length;
    return (
      outside(list.length, "item", itemCount) ??
      (unique ? repeated(list) : undefined) ??
      (contains && outside(matches ?? 0, "matching item", contains.range))
    );
  }

  #fitsUnion(value: unknown, shape: Shape): boolean {
    if (typeof value !== "object" || value === null) return this.#fitsBranch(value, shape);
    this.#unionResults ??= new Map();
    const known = this.#unionResults.get(shape) ?? new Map<object, boolean>();
    const fits = known.get(value) ?? this.#fitsBranch(value, shape);
    this.#unionResults.set(shape, known.set(value, fits));
    return fits;
  }

  /** Whether the value fits some branch, or under `oneOf` exactly one. */
  #fitsBranch(value: unknown, { branches = [], exclusive }: Shape): boolean {
    let fitting = 0;
    for (const branch of branches) {
      if (!this.fits(value, branch())) continue;
      if (!exclusive) return true;
      fitting++;
    }
    return fitting === 1;
  }
}

function isAmong(value: unknown, values: unknown[]): boolean {
  return (
    values.includes(value) || (typeof value === "object" && values.some((each) => sameJson(each, value)))
  );
}

function failedChecks(value: unknown, checks: z.core.$ZodCheck[], shape: Shape): Flaw | undefined {
  if (checks.length === 0) return undefined;
  const payload = { value: value as never, issues: [] as RawIssue[] };
  for (const check of checks) check._zod.check(payload);
  if (payload.issues.length === 0) return undefined;
  // An empty string fails every check for one reason, and a number is out of range only once.
  const issues = value === "" || typeof value === "number" ? payload.issues.slice(-1) : payload.issues;
  return described(issues, shape);
}

function outside(size: number, noun: Counted, range: Range): Flaw | undefined {
  const { min = 0, max = size } = range;
  return size < min || size > max ? wrongSize(size, noun, range) : undefined;
}

function repeated(list: unknown[]): Flaw | undefined {
  const seen = new Map<string, number>();
  for (const [index, item] of list.entries()) {
    const json = canonicalJson(item);
    const first = seen.get(json);
    if (first !== undefined) return () => [inputIssues.repeatedItem(first, index)];
    seen.set(json, index);
  }
  return undefined;
}

// Flaws are made apart from the checks. A function that holds a closure allocates on every call, for valid values too.

const excluded: Flaw = (shown) => [inputIssues.excluded(shown)];

function notListed(values: unknown[]): Flaw {
  return (shown) => [inputIssues.notListed(shown, values)];
}

function wrongType(types: string[] = []): Flaw {
  return types.length > 0 ? (shown) => [inputIssues.wrongType(shown, types)] : excluded;
}

function wrongSize(size: number, noun: Counted, range: Range): Flaw {
  return () => [inputIssues.size(size, noun, range)];
}

function described(issues: RawIssue[], shape: Shape): Flaw {
  return (shown) => issues.map((issue) => describeIssue(issue, shown, shape));
}
