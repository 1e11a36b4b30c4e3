import { describe, expect, test } from "vitest";
import { withFaults } from "../src/index.ts";
import { contract, info, SETUPS, text } from "./support.ts";

/** Fields whose JSON Schema says more, or less, than zod does, each with a value that zod accepts. */
const fields = (z) => ({
  trimmed: [z.string().trim().max(3), "  abc  "],
  lowered: [
    z
      .string()
      .toLowerCase()
      .regex(/^[a-z]+$/),
    "ABC",
  ],
  flagged: [z.string().regex(/^abc$/i), "ABC"],
  email: [z.string().email(), "a.b+c@example.co.uk"],
  url: [z.string().url(), "http://localhost:3000/é"],
  datetime: [z.string().datetime({ offset: true }), "2027-01-02T10:00:00+01:00"],
  coerced: [z.coerce.boolean(), "yes"],
  caught: [z.enum(["a", "b"]).catch("a"), "c"],
  piped: [z.string().transform(Number).pipe(z.number().int()), "12"],
  nullable: [z.string().nullish(), null],
  anything: [z.any(), { deep: [1, { er: null }] }],
  record: [z.record(z.string(), z.number()), { "a/b": 1, "": 2 }],
  open: [z.object({ dryRun: z.boolean().optional() }).passthrough(), { dry_run: 1 }],
  tuple: [z.tuple([z.string()]).rest(z.number()), ["a", 1, 2]],
  union: [z.union([z.object({ a: z.string() }), z.object({ b: z.coerce.number() })]), { b: "1" }],
  both: [z.intersection(z.object({ a: z.string() }), z.object({ b: z.string() })), { a: "a", b: "b" }],
  renamed: [z.object({ n: z.coerce.number() }).transform(({ n }) => ({ m: n })), { n: "1" }],
  parsed: [z.preprocess((value) => JSON.parse(value), z.object({ a: z.number() })), '{"a":1}'],
  multiple: [z.number().multipleOf(0.01), 1.15],
  emoji: [z.string().min(1).max(2), "😀"],
});

describe.each(SETUPS.slice(0, 3))("$name", ({ sdk, z, connect }) => {
  test.each(Object.entries(fields(z)))(
    "a valid call gives what it gave without the wrapper: %s",
    async (_name, [schema, value]) => {
      const [plain, guarded] = await Promise.all(
        [(server) => server, (server) => withFaults(server, contract)].map(async (wrap) => {
          const client = await connect(() => {
            const server = wrap(new sdk.McpServer(info));
            server.registerTool("t", { inputSchema: { value: schema } }, (input) => text(input));
            return server;
          });
          return client.callTool({ name: "t", arguments: { value } });
        }),
      );
      expect(plain.isError).toBeUndefined();
      expect(guarded).toEqual(plain);
    },
  );
});
