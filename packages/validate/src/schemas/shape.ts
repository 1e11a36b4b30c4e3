import type { z } from "zod";
import type { LeafChecks } from "./leaf-checks.ts";

/** Shapes are built on first use, so a schema may be recursive or very large. */
export type Lazy = () => Shape;

export interface Range {
  min?: number;
  max?: number;
}

/** One node of a JSON Schema, with `$ref` and `allOf` merged into it. */
export interface Shape {
  /** Absent where any type will do. Empty where no value will. */
  types?: string[];
  /** The same, as `typeBits` gives them. */
  typeBits: number;
  /** From `enum` or `const`. Comments call these the listed values. */
  values?: unknown[];
  textChecks: LeafChecks;
  numberChecks: LeafChecks;
  /** Of a string. */
  length: Range;
  /** Of a number. */
  bounds: Range;
  /** A cache for `restrictsText`. */
  restrictsText?: boolean;

  fields: Map<string, Lazy>;
  /** The same, in the schema's order. Most inputs keep to it, and then no key has to be looked up. */
  fieldsInOrder: { name: string; shape: Lazy }[];
  required: string[];
  patterns: [RegExp, Lazy][];
  /** The shape of undeclared members. Absent where they are issues. */
  others?: Lazy;
  /** The schema says `additionalProperties: false`. Some servers that list this drop such keys without a word. */
  closed: boolean;
  /** The schema declares fields, and is silent about other keys. */
  silent: boolean;
  /** zod would drop a member named `__proto__` here. */
  dropsProto: boolean;
  /** From `propertyNames`. */
  keyShape?: Lazy;
  memberCount: Range;

  /** The first items of a tuple. `item` is the shape of all the others. */
  prefix: Lazy[];
  item: Lazy;
  itemCount: Range;
  unique: boolean;
  contains?: { shape: Lazy; range: Range };

  /** From `anyOf` or `oneOf`. Each has the node's other keywords too, so a value is checked against these alone. */
  branches?: Lazy[];
  /** It is a `oneOf`, so exactly one branch must fit. */
  exclusive: boolean;
  /** A cache for `variantsOf`. */
  variants?: Shape[];
  /** An `if`. Both outcomes have the node's other keywords too. */
  condition?: { test: Lazy; met: Lazy; unmet: Lazy };
  not: Lazy[];

  description?: string;
  examples?: unknown[];
  /** Null and no value mean the same. */
  nullByDefault: boolean;
  /** A zod object's own refinements. */
  refinements?: z.core.$ZodCheck[];
}

const [STRING, INTEGER, FRACTION, BOOLEAN, NULL, ARRAY, OBJECT, NOT_JSON] = [
  1, 2, 4, 8, 16, 32, 64, 128,
] as const;
const TYPE_BITS = new Map(
  Object.entries({
    string: STRING,
    integer: INTEGER,
    number: INTEGER | FRACTION,
    boolean: BOOLEAN,
    null: NULL,
    array: ARRAY,
    object: OBJECT,
  }),
);

/** A set of types as one number, since every value of every call is tested against one. */
export function typeBits(types: readonly string[] | undefined): number {
  return types?.reduce((bits, type) => bits | (TYPE_BITS.get(type) ?? 0), 0) ?? ~0;
}

function bitOf(value: unknown): number {
  if (typeof value === "string") return STRING;
  if (typeof value === "number")
    return Number.isInteger(value) ? INTEGER : Number.isFinite(value) ? FRACTION : NOT_JSON;
  if (typeof value === "object") return value === null ? NULL : Array.isArray(value) ? ARRAY : OBJECT;
  return typeof value === "boolean" ? BOOLEAN : NOT_JSON;
}

/** Whether a value is an object or a list. */
export function hasMembers(value: unknown): boolean {
  return typeof value === "object" && value !== null;
}

export function admitsTypeOf(shape: Shape, value: unknown): boolean {
  return (shape.typeBits & bitOf(value)) !== 0;
}

export function admitsType({ types }: Shape, type: string): boolean {
  return !types || types.includes(type);
}

/** Whether the shape's texts are listed, or have a format or a pattern that ordinary words do not pass. */
export function restrictsText(shape: Shape): boolean {
  shape.restrictsText ??=
    shape.values !== undefined ||
    shape.textChecks.all.some(({ _zod }) => {
      const payload = { value: "Some words" as never, issues: [] };
      if (_zod.def.check === "string_format") _zod.check(payload);
      return payload.issues.length > 0;
    });
  return shape.restrictsText;
}

/** Whether the shape takes ordinary words, so that any text may be meant just as it was sent. */
export function isFreeText(shape: Shape): boolean {
  return variantsOf(shape).some((variant) => admitsType(variant, "string") && !restrictsText(variant));
}

/** Whether the shape is free text, or a list of it. */
export function isFreeTextOrList(shape: Shape): boolean {
  const listsFreeText = (variant: Shape): boolean =>
    !!variant.types?.includes("array") && isFreeText(itemShape(variant, 0));
  return isFreeText(shape) || variantsOf(shape).some(listsFreeText);
}

/** Whether the value has the right type and can be wrong only in size. Then 500 is not read as "500" to repair it. */
export function takesTypeFreely(shape: Shape, value: unknown): boolean {
  return admitsTypeOf(shape, value) && !(typeof value === "string" ? restrictsText(shape) : shape.values);
}

/** `a`, `b` and `c` for the union `a | (b | c)`. A shape that is no union is its own only variant. */
export function variantsOf(shape: Shape): Shape[] {
  shape.variants ??= shape.branches
    ? [...new Set(shape.branches.flatMap((branch) => variantsOf(branch())))]
    : [shape];
  return shape.variants;
}

/** The variants of these shapes that take a value of this one's type. */
export function variantsFor(value: unknown, shapes: readonly Shape[]): Shape[] {
  const [first] = shapes;
  const variants =
    first && shapes.length === 1 ? variantsOf(first) : [...new Set(shapes.flatMap(variantsOf))];
  return variants.filter((variant) => admitsTypeOf(variant, value));
}

/** The shape's only object variant, or its only array variant: `{ a }` for `{ a } | null`. */
export function sole(shape: Shape, type: "object" | "array"): Shape | undefined {
  if (!shape.branches) return shape.types?.includes(type) ? shape : undefined;
  const found = variantsOf(shape).filter(({ types }) => types?.includes(type));
  return found.length === 1 ? found[0] : undefined;
}

export function typesOf(shape: Shape): string[] {
  return shape.branches ? [...new Set(variantsOf(shape).flatMap(typesOf))] : (shape.types ?? []);
}

/** Every value that a shape takes, if it lists them. */
export function valuesOf(shape: Shape): unknown[] | undefined {
  const all = new Set<unknown>();
  for (const { values, types } of variantsOf(shape)) {
    if (!values && !(types?.length === 1 && types[0] === "null")) return undefined;
    for (const value of values ?? [null]) all.add(value);
  }
  return [...all];
}

/** The shape of a member, or nothing when its key is unknown. */
export function memberShape(shape: Shape, key: string): Shape | undefined {
  const field = shape.fields.get(key);
  if (field) return field();
  if (shape.dropsProto && key === "__proto__") return undefined;
  for (const [pattern, member] of shape.patterns) if (pattern.test(key)) return member();
  return shape.others?.();
}

export function itemShape({ prefix, item }: Shape, index: number): Shape {
  return (index < prefix.length ? (prefix[index] as Lazy) : item)();
}

/** The shape one step down a path: that of an item for an index, and of a member for a key. */
export function shapeUnder(shape: Shape, step: string | number): Shape | undefined {
  return typeof step === "number" ? itemShape(shape, step) : memberShape(shape, step);
}
