import { expect, test } from "vitest";
import { validate } from "../src/index.ts";
import { MAX_SHAPES } from "../src/schemas/compile.ts";
import { outcome, pointers } from "./support.ts";

const closed = (name) => ({ properties: { [name]: {} }, additionalProperties: false });

test.each([
  [
    "additionalProperties in allOf",
    { allOf: [closed("a"), { properties: { b: {} } }] },
    { a: 1 },
    { a: 1, b: 1 },
    "/b",
  ],
  [
    "additionalProperties beside anyOf",
    { ...closed("a"), anyOf: [{ properties: { b: {} } }] },
    { a: 1 },
    { b: 1 },
    "/b",
  ],
  [
    "unevaluatedProperties in allOf",
    { properties: { b: {} }, allOf: [{ properties: { a: {} }, unevaluatedProperties: false }] },
    { a: 1 },
    { a: 1, b: 1 },
    "/b",
  ],
  [
    "two patterns for one key",
    { patternProperties: { "^a": { minimum: 1 }, b$: { maximum: 5 } } },
    { ab: 5 },
    { ab: 6 },
    "/ab",
  ],
  [
    "unevaluatedItems beside contains",
    { contains: { type: "string" }, unevaluatedItems: false },
    ["a"],
    ["a", 1],
    "/1",
  ],
  ["contains, twice", { allOf: [{ contains: { const: 1 } }, { contains: { const: 2 } }] }, [1, 2], [1], ""],
  ["const beside enum", { properties: { a: { const: 1, enum: [2] } } }, {}, { a: 1 }, "/a"],
  [
    "a closed part under not",
    { not: { allOf: [closed("a"), { properties: { b: {} } }] } },
    { b: 1 },
    { a: 1 },
    "",
  ],
])(
  "a plain JSON Schema's verdict is that of the specification: %s",
  (_name, schema, valid, invalid, pointer) => {
    expect(outcome(schema, valid).valid).toEqual(valid);
    expect(pointers(outcome(schema, invalid))).toEqual([pointer]);
  },
);

test("such a schema still gets repairs, and none is complete that it would refuse", () => {
  const schema = { type: "object", patternProperties: { "^a": { type: "integer" }, b$: { maximum: 5 } } };
  expect(outcome(schema, { ab: "5" }).auto).toEqual({ ab: 5 });
  expect(outcome(schema, { ab: "6" }).auto).toBeUndefined();
});

test("a key that seems meant for a field is still an issue under such a schema", () => {
  const labels = { patternProperties: { a: {}, b: {} } };
  const schema = { type: "object", properties: { dryRun: { type: "boolean" }, labels } };
  const { auto } = outcome(schema, { dry_run: true, labels: {} }, { nearKeys: true });
  expect(auto).toEqual({ dryRun: true, labels: {} });
});

test("a schema with more nodes than there may be shapes refuses at the last of them too", () => {
  const each = (value) => Array.from({ length: MAX_SHAPES }, value);
  const schema = { prefixItems: each(() => ({ type: "null" })) };
  expect(validate(each(() => null).with(-1, true), { schema }).ok).toBe(false);
});

test("a recursive union under unevaluatedProperties is checked at any depth", () => {
  const branch = (name) => ({ properties: { next: { $ref: "#" }, [name]: {} } });
  const schema = { anyOf: [branch("a"), branch("b")], unevaluatedProperties: false };
  const nested = (length, last) => Array.from({ length }).reduce((next) => ({ next }), last);
  expect([nested(40, { a: 1 }), nested(3, { c: 1 })].map((input) => validate(input, { schema }).ok)).toEqual([
    true,
    false,
  ]);
});

const withChild = { properties: { child: { $ref: "#" } } };

test.each([
  ["if", { if: { required: ["kind"], ...withChild }, else: withChild }],
  ["not", { ...withChild, not: { required: ["kind"], ...withChild } }],
])("a recursive %s whose required field is missing is checked at any depth", (_keyword, schema) => {
  const input = Array.from({ length: 60 }).reduce((child) => ({ child }), {});
  expect(validate(input, { schema: { type: "object", ...schema } }).ok).toBe(true);
});

test("variants that lack a field do not use up the search for the one that was meant", () => {
  const anyOf = Array.from({ length: 12 }, (_, n) => ({
    type: "object",
    properties: { data: { type: "array", items: { type: "number" } }, [`f${n}`]: { type: "integer" } },
    required: ["data", `f${n}`],
    additionalProperties: false,
  }));
  const { patches } = validate({ data: Array(300_000).fill(1), f0: "5" }, { schema: { anyOf } });
  expect(patches).toMatchObject([{ auto: true, complete: true, patch: [{ path: "/f0", value: 5 }] }]);
});

test.each([
  ["a URL that is trimmed", { allOf: [{ format: "uri" }, { minLength: 15 }] }, `http://a.b${" ".repeat(40)}`],
  ["a character of two units", { minLength: 2 }, "😀"],
])("%s is too short, however long it was sent", (_kind, schema, text) => {
  expect(validate(text, { schema: { type: "string", ...schema } }).ok).toBe(false);
});
