import {
  isJsonObject,
  type JsonObject,
  type Patch,
  type Schema,
  setMember,
  toPointer,
  valueAt,
} from "@recourse/contracts/internal";
import { LIMITS } from "./limits.ts";
import { samePath } from "./paths.ts";
import { applyPatch } from "./repair/apply-patch.ts";
import { exactNumber } from "./repair/text/numbers.ts";
import { prepare } from "./schemas/prepare.ts";
import { admitsTypeOf, itemShape, memberShape, type Shape, sole, variantsOf } from "./schemas/shape.ts";
import { validate } from "./validate.ts";

/** Node's query parser, and so Express 5 and Fastify, give an object with no prototype. JSON.parse never does. */
export function isParsedQuery(input: unknown): boolean {
  if (input instanceof URLSearchParams) return true;
  if (!isJsonObject(input) || typeof input.hasOwnProperty === "function") return false;
  return Object.values(input).every((value) => [value].flat().every((each) => typeof each === "string"));
}

/** Gives a URL's texts the types that the schema wants: 5 for "5", `["a"]` for "a". In a URL, text is no mistake. */
export function fromUrl(sent: unknown, schema: Schema): unknown {
  const input = sent instanceof URLSearchParams ? membersOf(sent) : sent;
  const { shape, hasJsonSchema } = prepare(schema);
  return hasJsonSchema ? typedByShape(input, shape, 0) : typedByTrial(input, schema);
}

/** The same for the text of one field. */
export function fieldFromUrl(name: string, text: string, schema: Schema): unknown {
  const { shape, hasJsonSchema } = prepare(schema);
  return hasJsonSchema
    ? typedByShape(text, fieldOf(shape, name), 1)
    : valueAt(typedByTrial({ [name]: text }, schema), [name]);
}

/** The fields of a query or a form, as an object. A name that is repeated gives a list. */
export function membersOf(fields: Iterable<[string, unknown]>): JsonObject {
  const lists = new Map<string, unknown[]>();
  for (const [name, value] of fields) (lists.get(name) ?? lists.set(name, []).get(name))?.push(value);
  return Object.fromEntries(
    Array.from(lists, ([name, values]) => [name, values.length === 1 ? values[0] : values]),
  );
}

function plainValue(text: unknown): unknown {
  if (text === "true" || text === "false") return text === "true";
  return typeof text === "string" && /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/.test(text)
    ? exactNumber(text)
    : undefined;
}

/** A field's shape, in the first variant of the object that has it. */
function fieldOf(shape: Shape, key: string): Shape | undefined {
  const object = sole(shape, "object");
  if (object) return memberShape(object, key);
  return variantsOf(shape).flatMap((variant) => memberShape(variant, key) ?? [])[0];
}

function typedByShape(value: unknown, shape: Shape | undefined, depth: number): unknown {
  if (!shape || depth > LIMITS.depth) return value;
  // Text where any text will do, as most of a URL is.
  if (typeof value === "string" && !shape.branches && !shape.values && admitsTypeOf(shape, value))
    return value;
  const list = sole(shape, "array");
  if (Array.isArray(value))
    return value.map((item, index) => typedByShape(item, list && itemShape(list, index), depth + 1));
  if (isJsonObject(value)) {
    const members: JsonObject = {};
    for (const key of Object.keys(value))
      setMember(members, key, typedByShape(value[key], fieldOf(shape, key), depth + 1));
    return members;
  }
  const variants = variantsOf(shape);
  const takes = (each: unknown): boolean =>
    variants.some(
      (variant) => admitsTypeOf(variant, each) && (!variant.values || variant.values.includes(each)),
    );
  if (typeof value !== "string" || takes(value)) return value;
  const plain = plainValue(value);
  // 12.00 for a whole number of cents is more likely dollars.
  const losesFraction = value.includes(".") && !variants.some(({ types }) => types?.includes("number"));
  if (plain !== undefined && !losesFraction && variants.some((variant) => admitsTypeOf(variant, plain)))
    return plain;
  return list ? [typedByShape(value, itemShape(list, 0), depth + 1)] : value;
}

/** With no JSON Schema, each refused text is tried as a number or a boolean, and kept so where that passes. */
function typedByTrial(input: unknown, schema: Schema): unknown {
  const refusedIn = (value: unknown) => {
    const checked = validate(value, { schema });
    return checked.ok ? [] : checked.findings;
  };
  const tried = refusedIn(input).filter(({ path }) => plainValue(valueAt(input, path)) !== undefined);
  const patchOf = (findings: typeof tried): Patch =>
    findings.map(({ path }) => ({
      op: "replace",
      path: toPointer(path),
      value: plainValue(valueAt(input, path)),
    }));
  if (tried.length === 0) return input;
  const left = refusedIn(applyPatch(input, patchOf(tried)));
  return applyPatch(
    input,
    patchOf(tried.filter(({ path }) => !left.some((each) => samePath(each.path, path)))),
  );
}
