import { describe, expect, test } from "vitest";
import { z } from "zod";
import { z as mini } from "zod/mini";
import { applyPatch, isValid, LIMITS, validate, validateAsync } from "../src/index.ts";
import { field, outcome, pointers } from "./support.ts";

describe("one pass", () => {
  test("gives every issue, each with what to send", () => {
    const schema = z.object({
      name: z
        .string()
        .min(4)
        .max(9)
        .meta({ examples: ["Heron"] }),
      rig: z.enum(["sloop", "ketch"]),
      crew: z.array(z.object({ age: z.int().min(16).max(90), email: z.email() })),
      flags: z.array(z.string()),
      port: z.string(),
    });
    const sent = { name: "Ab", rig: 7, crew: [{ age: 9, email: "x" }], flags: '["a","b"]', oars: 2 };
    expect(outcome(schema, sent).issues).toMatchObject([
      { field: "oars", supported_values: ["name", "rig", "crew", "flags", "port"] },
      {
        field: "name",
        fix: "Add at least 2 characters.",
        expected_range: { min: 4, max: 9 },
        valid_examples: ["Heron"],
      },
      { field: "rig", supported_values: ["sloop", "ketch"] },
      { field: "crew.0.age", pointer: "/crew/0/age", expected_range: { min: 16, max: 90 } },
      { field: "crew.0.email", valid_examples: ["name@example.com"] },
      { field: "flags", fix: 'Send ["a","b"].' },
      { field: "port", fix: "Add it, as a string." },
    ]);
  });

  test("checks inside a wrong wrapping, and points into the input as it was sent", () => {
    const schema = z.object({ deck: z.object({ plank_count: z.int().min(3), wood: z.string().min(3) }) });
    const result = outcome(schema, { params: { deck: '{"plankCount":1}' }, wood: "x" });
    expect(pointers(result).sort()).toEqual([
      "/params",
      "/params/deck",
      "/params/deck/plankCount",
      "/params/deck/plankCount",
      "/wood",
      "/wood",
    ]);
  });

  test.each([
    [z.array(z.string()), 5],
    [z.string().min(3), { length: 1e9, toString: 1, toJSON: 1 }],
    [z.email().min(1), ""],
    [z.enum(["aa", "bb"]).nullable(), 5],
    [z.union([z.int(), z.array(z.int())]), true],
    [z.object({ a: z.int(), b: z.int() }), "{broken"],
  ])("tells one mistake once (%#)", (schema, sent) => {
    expect(pointers(field(schema, sent))).toEqual(["/x"]);
  });

  const cargo = z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("crate"), count: z.int() }),
    z.object({ kind: z.literal("barrel"), litres: z.number() }),
  ]);

  test("reports a union by the branch that was meant, or else by its tag", () => {
    expect(pointers(field(cargo, { kind: "barrel" }))).toEqual(["/x/litres"]);
    for (const sent of [{ kind: "sack", count: 1 }, { count: 1 }])
      expect(field(cargo, sent).issues).toMatchObject([
        { pointer: "/x/kind", supported_values: ["crate", "barrel"] },
      ]);
  });

  test("drops no key that a later branch of a union has", () => {
    const tree = z.lazy(() =>
      z.union([z.object({ a: z.int() }), z.object({ a: z.int(), next: tree.optional() })]),
    );
    const x = { a: 1, next: { a: 2, next: { a: 3 } } };
    expect(field(tree, x).valid).toEqual({ x });
  });

  test.each([{ a: "x\0" }, { a: ["\ud83c"] }, { "k\0": 1 }, { "\udf2e": 1 }])(
    "refuses NUL and lone surrogates anywhere (%#)",
    (sent) => {
      const { issues, patches } = outcome(z.record(z.string(), z.unknown()), sent);
      expect([issues.length, patches]).toEqual([1, []]);
    },
  );

  test("finds NUL inside JSON text, and shows no value that has it", () => {
    const { issues, auto } = field(z.array(z.string()), '["a\\u0000"]');
    expect(auto).toBeUndefined();
    expect(issues).toMatchObject([
      { fix: "Send the value itself, not its JSON text." },
      { pointer: "/x/0", offset: 1 },
    ]);
  });

  test("refuses a key that zod would drop from a record", () => {
    expect(pointers(field(z.record(z.string(), z.int()), JSON.parse('{"__proto__":1}')))).toEqual([
      "/x/__proto__",
    ]);
  });
});

describe("a zod schema's own code", () => {
  const voyage = z
    .object({ from: z.int(), to: z.int(), skipper: z.string() })
    .refine(({ from, to }) => from < to, { error: "from must come before to", path: ["from"] })
    .refine(({ skipper }) => skipper !== undefined && skipper.length > 2, "needs a skipper");

  test("runs beside a wrong type, unless it reads the broken field", () => {
    const { issues } = field(voyage, { from: 5, to: "1", skipper: null });
    expect(issues.map(({ pointer }) => pointer)).toEqual(["/x/to", "/x/skipper", "/x/from"]);
    expect(issues[2].problem).toBe("from must come before to");
  });

  test("may be async, and decides whether a patch is complete", async () => {
    const schema = z
      .object({ name: z.string(), crew: z.int() })
      .refine(async ({ name }) => name !== "Tern", "is taken");
    expect((await validateAsync({ name: "Tern", crew: {} }, { schema })).findings).toMatchObject([
      { path: ["crew"] },
      { problem: "is taken" },
    ]);
    expect((await validateAsync({ name: "Gull", crew: "2" }, { schema })).patches).toMatchObject([
      { complete: true },
    ]);
    expect(() => validate({ name: "Gull", crew: 2 }, { schema })).toThrow(/async/i);
  });

  test("may be joined by an async rule", async () => {
    const rules = [
      async ({ crew }) => (crew > 1 ? [{ path: ["crew"], problem: "Is too many.", fix: "Send 1." }] : []),
    ];
    const { findings } = await validateAsync({ crew: "2" }, { schema: z.object({ crew: z.int() }), rules });
    expect(findings.map(({ fix }) => fix)).toEqual(["Send 2.", "Send 1."]);
  });

  test("keeps accepting what zod accepts", () => {
    const schema = mini.object({
      a: z.coerce.number(),
      b: z.string().catch("b"),
      c: z.preprocess((text) => JSON.parse(text), z.array(z.int())),
      d: z.string().trim().max(1).regex(/^d$/i),
      e: z.int().default(5),
    });
    expect(outcome(schema, { a: "1", c: "[3]", d: " D " }).valid).toEqual({
      a: 1,
      b: "b",
      c: [3],
      d: "D",
      e: 5,
    });
  });
});

describe("a JSON Schema", () => {
  const int = { type: "integer" };
  test.each([
    [
      {
        $ref: "#/definitions/n",
        definitions: { n: { type: "array", items: { anyOf: [int, { $ref: "#/definitions/n" }] } } },
      },
      [1, [2]],
      [1, [true]],
    ],
    [{ $ref: "#n", $defs: { n: { $anchor: "n", ...int } } }, 1, "a"],
    [{ type: "array", items: [int], additionalItems: false }, [1], [1, 2]],
    [{ prefixItems: [int], items: { type: "null" } }, [1, null], [1, 2]],
    [
      { allOf: [{ properties: { a: int } }, { required: ["a"] }], unevaluatedProperties: false },
      { a: 1 },
      { a: 1, b: 1 },
    ],
    [{ oneOf: [{ required: ["a"] }, { required: ["b"] }] }, { a: 1 }, { a: 1, b: 1 }],
    [
      JSON.parse('{"if":{"required":["a"]},"then":{"required":["b"]},"else":{"required":["c"]}}'),
      { c: 1 },
      { a: 1, c: 1 },
    ],
    [{ dependencies: { a: ["b"] } }, {}, { a: 1 }],
    [{ patternProperties: { "^x-": int }, additionalProperties: false }, { "x-a": 1 }, { y: 1 }],
    [{ propertyNames: { maxLength: 2 }, minProperties: 1 }, { ab: 1 }, { abc: 1 }],
    [
      { uniqueItems: true },
      [{ a: 1 }, { a: 2 }],
      [
        { a: 1, b: 2 },
        { b: 2, a: 1 },
      ],
    ],
    [{ contains: int }, ["a", 1], ["a"]],
    [{ not: { const: "a" } }, "b", "a"],
    [{ type: "string", nullable: true, format: "date" }, null, "2027-13-01"],
    [{ minLength: 1, pattern: "^.$" }, "🌮", "ab"],
    [{ exclusiveMinimum: 0, multipleOf: 0.01 }, 0.07, 0],
    [{ minimum: 5 }, "any text", 3],
    [{ type: "string", enum: ["low"], nullable: true }, null, "mid"],
    [
      {
        anyOf: [
          { properties: { a: int }, required: ["a"] },
          { properties: { b: int }, required: ["b"] },
        ],
        unevaluatedProperties: false,
      },
      { a: 1, b: 2 },
      { a: 1, zz: 2 },
    ],
    [{ prefixItems: [int], unevaluatedItems: false }, [1], [1, 2]],
  ])("is held to its keywords (%#)", (schema, valid, invalid) => {
    expect(isValid(valid, { schema })).toBe(true);
    const { issues, auto } = outcome(schema, invalid);
    expect([issues.length, auto]).toEqual([1, undefined]);
  });

  test.each([{ $ref: "#/$defs/Gone" }, { $ref: "https://other.test/a.json" }, { $dynamicRef: "#a" }])(
    "with a reference that leads nowhere is the author's mistake, whatever the input (%j)",
    (node) =>
      expect(() => validate({}, { schema: { properties: { a: node } } })).toThrow(/cannot be resolved/),
  );

  test("names each field that would do, where one of several is required", () => {
    const schema = { type: "object", anyOf: [{ required: ["id"] }, { required: ["slug"] }] };
    expect(outcome(schema, {}).issues).toMatchObject([{ fix: "Add one of id, slug." }]);
  });

  const open = {
    type: "object",
    properties: { filePath: { type: "string" }, dryRun: { type: "boolean" } },
    required: ["filePath"],
  };

  test("that is open keeps other keys, and moves one only when a field is missing or nearKeys is set", () => {
    const sent = { filePath: "a", dry_run: true, extra: 1 };
    const meant = { filePath: "a", dryRun: true, extra: 1 };
    expect(outcome(open, sent).valid).toBe(sent);
    expect(outcome(open, sent, { nearKeys: true }).auto).toEqual(meant);
    expect(outcome(open, { file_path: "a", dry_run: true, extra: 1 }).auto).toEqual(meant);
  });
});

describe("a huge input", () => {
  const schema = z.object({ x: z.unknown().optional(), title: z.string().normalize().max(60).optional() });

  test.each([
    [{ x: JSON.parse("[".repeat(100_000) + "]".repeat(100_000)) }, { max: LIMITS.depth, unit: "levels" }],
    [{ x: Array(LIMITS.values).fill(0) }, { max: LIMITS.values, unit: "values" }],
    [{ ["k".repeat(5000)]: 1 }, { max: LIMITS.keyLength }],
    [{ title: "\u0301\u0323".repeat(500_000) }, { max: 60 }],
  ])("is refused with the limit that it passes (%#)", (sent, expected_range) => {
    expect(outcome(schema, sent)).toMatchObject({ issues: [{ expected_range }], patches: [] });
  });

  test("has its issues counted to the end", () => {
    const sent = Object.fromEntries(Array.from({ length: 20_000 }, (_, index) => [`k${index}`, 1]));
    const { issues, omitted_issues } = outcome(schema, { ...sent, title: {} });
    expect([issues.length, omitted_issues]).toEqual([50, 19_951]);
  });

  test("cannot get past the limit on depth as text", () => {
    const deep = "[".repeat(64) + "]".repeat(64);
    expect(field(z.array(z.unknown()), deep).issues).toMatchObject([{ expected_range: { unit: "levels" } }]);
  });

  test("ends its search through a union that holds itself in every branch", () => {
    const chain = z.lazy(() =>
      z.union(["a", "b", "c"].map((name) => z.object({ next: chain.optional(), [name]: z.int() }))),
    );
    const sent = Array(50)
      .fill(0)
      .reduce((next) => ({ next, a: 1 }), { a: "x" });
    expect(pointers(field(chain, sent))).toEqual(["/x"]);
  });
});

describe("applyPatch", () => {
  test("changes neither the input nor the patch", () => {
    const input = { a: { b: [1] } };
    const patch = [
      { op: "add", path: "/c", value: {} },
      { op: "move", from: "/a/b/0", path: "/c/d" },
    ];
    expect(applyPatch(input, patch)).toEqual({ a: { b: [] }, c: { d: 1 } });
    expect([input, patch[0].value]).toEqual([{ a: { b: [1] } }, {}]);
  });

  test.each([
    { op: "add", path: "/__proto__/polluted", value: 1 },
    { op: "add", path: "/constructor/prototype/polluted", value: 1 },
    { op: "replace", path: "/list/length", value: 0 },
    { op: "remove", path: "/list/-" },
    { op: "remove", path: "list" },
    { op: "move", from: "/list", path: "/list/0" },
    { op: "splice", path: "/text", offset: 1, delete: 2, insert: "" },
    { op: "copy", from: "/text", path: "/text" },
  ])("refuses a step that does not fit (%#)", (step) => {
    expect(() => applyPatch({ list: [1], text: "ab" }, [step])).toThrow(RangeError);
    expect({}.polluted).toBeUndefined();
  });
});

test.each([
  ["a list of items", { items: { type: "array", items: { type: "object" } } }, 1],
  ["a number, beside a list", { items: { type: "integer" }, tags: { type: "array" } }, ["a", "b"]],
])("an open object of 20,000 keys that lacks %s gets its one issue", (_kind, properties, value) => {
  const sent = Object.fromEntries(Array.from({ length: 20_000 }, (_, index) => [`k${index}`, value]));
  expect(pointers(outcome({ type: "object", required: ["items"], properties }, sent))).toEqual(["/items"]);
});

test("what an object only inherits is neither a field nor an unknown key", () => {
  const schema = { type: "object", properties: { a: {} }, required: ["a"], additionalProperties: false };
  expect(isValid(Object.assign(Object.create({ b: 1 }), { a: 1 }), { schema })).toBe(true);
  expect(pointers(outcome(schema, Object.create({ a: 1 })))).toEqual(["/a"]);
});

describe("an unknown key", () => {
  const dish = z.object({ name: z.string(), available: z.boolean() });

  test("that holds a flag is not guessed to be another flag, whose opposite it may be", () => {
    const { issues, auto, guess } = outcome(dish, { name: "Flan", sold_out: true }, { effect: "read" });
    expect(pointers({ issues })).toEqual(["/sold_out", "/available"]);
    expect(auto ?? guess).toBeUndefined();
  });

  test("that the operation explains is neither moved nor removed, and a field's spelling still is", () => {
    const explainKey = () => ({ problem: "Dishes have none.", fix: "Tell the person." });
    const { issues, patches } = outcome(dish, { notes: "Nuts", Available: true }, { explainKey });
    expect(issues).toMatchObject([
      { field: "Available" },
      { field: "notes", ...explainKey() },
      { field: "name" },
    ]);
    expect(patches.flatMap(({ patch }) => patch)).toEqual([
      { op: "move", from: "/Available", path: "/available" },
    ]);
  });

  test("of a table that was sent for a list is not reported as an item's", () => {
    const prices = z.array(z.object({ id: z.string(), price: z.int() }));
    expect(pointers(field(prices, { Flan: 500, Mole: 1500 }))).toEqual(["/x"]);
    expect(field(prices, { dish: "Flan", cost: 500 }).guess).toEqual({ x: [{ id: "Flan", price: 500 }] });
  });
});

test("a hole in a sparse list is reported at its own place", () => {
  const sizes = Object.assign([], { 0: 1, 2: 3 });
  const { findings } = validate({ sizes }, { schema: z.object({ sizes: z.array(z.number()) }) });
  expect(findings.map(({ path }) => path)).toEqual([["sizes", 1]]);
});
