import { sameJson } from "../same-json.ts";
import type { Keywords, Node } from "./keywords.ts";
import { leafChecks, numberChecks, readPattern, stringChecks } from "./leaf-checks.ts";
import { type Lazy, type Range, type Shape, typeBits } from "./shape.ts";

/** The shape of a value that satisfies all of the given nodes. */
export type ShapeOf = (nodes: (Node | undefined)[]) => Lazy;

/**
 * One shape for several nodes that all apply. It leaves their unions and conditions aside.
 * While one of those is `undecided`, it is not known which keys and items count as evaluated.
 */
export function merge(parts: Keywords[], shapeOf: ShapeOf, undecided: boolean): Shape {
  const all = <Key extends keyof Keywords>(key: Key): NonNullable<Keywords[Key]>[] =>
    parts.flatMap((part) => (part[key] === undefined || part[key] === null ? [] : [part[key]]));
  const range = (lows: unknown[], highs: unknown[]): Range => ({
    min: extreme(lows, Math.max),
    max: extreme(highs, Math.min),
  });

  // An inner one that admits a member has evaluated it, which leaves nothing for an outer `false` to refuse.
  const unevaluated = (keyword: "unevaluatedProperties" | "unevaluatedItems"): Node[] => {
    const admitting = all(keyword).filter(Boolean);
    return admitting.length > 0 ? admitting : all(keyword);
  };

  const names = new Set(all("properties").flatMap(Object.keys));
  const declared = (name: string): Node[] => [
    ...all("properties").flatMap((fields) => (Object.hasOwn(fields, name) ? [fields[name] as Node] : [])),
    ...patterns.flatMap(([source, node]) => (readPattern(source)?.test(name) ? [node] : [])),
  ];
  const patterns = all("patternProperties").flatMap((each) => Object.entries(each));
  const additional = all("additionalProperties");
  const others = additional.length > 0 || undecided ? additional : unevaluated("unevaluatedProperties");

  // Draft-07 writes a tuple as an array in `items`.
  const lists = parts.map(({ prefixItems = [], items, additionalItems }) =>
    Array.isArray(items) ? { prefix: items, rest: additionalItems } : { prefix: prefixItems, rest: items },
  );
  const prefixLength = Math.max(0, ...lists.map(({ prefix }) => prefix.length));
  if (!undecided && lists.every(({ rest }) => rest === undefined) && all("contains").length === 0)
    lists.push(
      ...unevaluated("unevaluatedItems").map((rest) => ({ prefix: Array(prefixLength).fill(true), rest })),
    );
  const closedAt = lists.filter(({ rest }) => rest === false).map(({ prefix }) => prefix.length);
  const rests = lists.map(({ rest }) => rest || undefined);
  const container = parts.find(({ contains }) => contains !== undefined);

  const types = parts.map(typesIn).reduce(commonTypes, undefined);
  const fields = new Map(Array.from(names, (name) => [name, shapeOf(declared(name))]));

  return {
    types,
    typeBits: typeBits(types),
    values: parts.map(valuesIn).reduce(commonValues, undefined),
    textChecks: leafChecks(parts.flatMap(stringChecks)),
    numberChecks: leafChecks(parts.flatMap(numberChecks)),
    length: range(all("minLength"), all("maxLength")),
    bounds: range(
      [...all("minimum"), ...all("exclusiveMinimum")],
      [...all("maximum"), ...all("exclusiveMaximum")],
    ),
    fields,
    fieldsInOrder: Array.from(fields, ([name, shape]) => ({ name, shape })),
    required: [...new Set(all("required").filter(Array.isArray).flat())],
    patterns: patterns.map(([source, node]) => {
      const pattern = readPattern(source);
      return [pattern ?? /(?:)/, shapeOf(pattern ? [node] : [])];
    }),
    others: others.includes(false) ? undefined : shapeOf(others),
    closed: additional.includes(false),
    restrictsText: undefined,
    silent: others.length === 0 && patterns.length === 0 && names.size > 0,
    dropsProto: false,
    keyShape: all("propertyNames").length > 0 ? shapeOf(all("propertyNames")) : undefined,
    memberCount: range(all("minProperties"), all("maxProperties")),
    prefix: Array.from({ length: prefixLength }, (_, index) =>
      shapeOf(lists.map(({ prefix }, list) => prefix[index] ?? rests[list])),
    ),
    item: shapeOf(rests),
    itemCount: range(all("minItems"), [...all("maxItems"), ...closedAt]),
    unique: all("uniqueItems").includes(true),
    contains: container && {
      shape: shapeOf([container.contains]),
      range: { min: container.minContains ?? 1, max: container.maxContains },
    },
    branches: undefined,
    exclusive: false,
    variants: undefined,
    condition: undefined,
    not: all("not").map((node) => shapeOf([node])),
    description: all("description").find((text) => typeof text === "string"),
    nullByDefault: parts.some((part) => part.default === null),
    examples: all("examples").find(Array.isArray)?.slice(0, 3),
    refinements: undefined,
  };
}

/**
 * Whether `merge` admits just what the nodes do. It lets `additionalProperties` and `unevaluated…` see the fields
 * of every node, and holds a key to one pattern and a list to one `contains`.
 */
export function mergesExactly(parts: Keywords[]): boolean {
  const having = (...keys: (keyof Keywords)[]): Keywords[] =>
    parts.filter((part) => keys.some((key) => part[key] !== undefined));
  return (
    having("unevaluatedProperties", "unevaluatedItems").length === 0 &&
    having("contains").length <= 1 &&
    parts.flatMap(({ patternProperties = {} }) => Object.keys(patternProperties)).length <= 1 &&
    having("additionalProperties").every((part) =>
      having("properties", "patternProperties").every((other) => other === part),
    )
  );
}

function extreme(values: unknown[], pick: (...numbers: number[]) => number): number | undefined {
  const numbers = values.filter((value) => typeof value === "number");
  return numbers.length > 0 ? pick(...numbers) : undefined;
}

function typesIn({ type, nullable }: Keywords): string[] | undefined {
  return type === undefined ? undefined : [type, nullable ? "null" : []].flat();
}

/** Generators write `nullable` beside an `enum` that lacks null, and their servers take null. */
function valuesIn(part: Keywords): unknown[] | undefined {
  const values = commonValues("const" in part ? [part.const] : undefined, part.enum);
  return values && part.nullable && !values.includes(null) ? [...values, null] : values;
}

function commonTypes(a: string[] | undefined, b: string[] | undefined): string[] | undefined {
  if (!a || !b) return a ?? b;
  const within = (types: string[]) => (type: string) =>
    types.includes(type) || (type === "integer" && types.includes("number"));
  return [...new Set([...a.filter(within(b)), ...b.filter(within(a))])];
}

function commonValues(a: unknown[] | undefined, b: unknown[] | undefined): unknown[] | undefined {
  return a && b ? a.filter((value) => b.some((other) => sameJson(value, other))) : (a ?? b);
}
