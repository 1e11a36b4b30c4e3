import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { CallToolRequestSchema, ListToolsRequestSchema, McpError } from "@modelcontextprotocol/sdk/types.js";
import { McpServer as McpServer2 } from "@modelcontextprotocol/server";
import { defineContract, encodeMcpResult, renderFault } from "@recourse/contracts";
import { refusal, unknownTool, validate } from "@recourse/validate";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { z as z3 } from "zod/v3";
import { faultIn, withRepairs } from "../index.ts";

const info = { name: "test", version: "1.0.0" };
const failure = (text) => ({ isError: true, content: [{ type: "text", text }] });
const refusalBy = (tool) => failure(`Input validation error: Invalid arguments for tool ${tool}: not so`);
const REFUSAL = refusalBy("a");
const READ = { annotations: { readOnlyHint: true } };
const withField = (size, more) => ({ inputSchema: { type: "object", properties: { size }, ...more } });

async function connect(server, options) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = withRepairs(new Client(info), options);
  await server.connect(far);
  await client.connect(near);
  return (name, input) => client.callTool({ name, arguments: input });
}

/** A server that lists one tool on each page, records its calls, and gives the `answers` in turn. */
async function recording(tools, { answers = [], ...options } = {}) {
  const calls = [];
  const server = new Server(info, { capabilities: { tools: {} } });
  server.setRequestHandler(ListToolsRequestSchema, ({ params }) => {
    const page = Number(params?.cursor ?? 0);
    const listed = Object.entries(tools).map(([name, tool]) => ({ name, ...tool }));
    return { tools: [listed[page]], nextCursor: page + 1 < listed.length ? String(page + 1) : undefined };
  });
  server.setRequestHandler(CallToolRequestSchema, ({ params }) => {
    calls.push(params.arguments);
    const answer = answers.shift() ?? { content: [] };
    if (answer instanceof Error) throw answer;
    return answer;
  });
  return { server, calls, call: await connect(server, options) };
}

describe("a listed schema is only a hint", () => {
  test.each([
    ["Python's \\w", { type: "string", pattern: "^\\w+$" }, "José"],
    ["a time with no zone", { type: "string", format: "date-time" }, "2027-02-09T00:00:00"],
    ["a time with a space", { type: "string", format: "date-time" }, "2027-02-09 00:00:00Z"],
    ["a UUID with no dashes", { type: "string", format: "uuid" }, "3f2b8c1e7a4d4e9b8c550d1e2f3a4b5c"],
    ["nullable beside enum", { type: "string", enum: ["low"], nullable: true }, null],
    ["a null that clears", { type: "integer" }, null],
    ["an empty text", { type: "integer" }, ""],
    ["a dangling $ref", { oneOf: [{ $ref: "#/$defs/A" }, { $ref: "#/$defs/B" }] }, { a: 1 }],
    ["unevaluatedProperties", { properties: { a: {} }, unevaluatedProperties: false }, { b: 1 }],
    ["a number out of range", { type: "integer", maximum: 5 }, 6],
    ["a field that is not really required", { type: "object", required: ["a"] }, {}],
  ])("so %s goes out as it is", async (_kind, schema, size) => {
    for (const hints of [{}, READ]) {
      const { calls, call } = await recording({ a: { ...withField(schema), ...hints } });
      expect(await call("a", { size })).toEqual({ content: [] });
      expect(calls).toEqual([{ size }]);
    }
  });

  test("so a call goes out when there is no list, or the tool is not on it", async () => {
    const { server, calls, call } = await recording({ a: withField({ type: "integer" }) });
    await call("alias", { size: "1" });
    server.setRequestHandler(ListToolsRequestSchema, () => Promise.reject(new Error("Busy")));
    await call("other", { size: "1" });
    expect(calls).toEqual([{ size: "1" }, { size: "1" }]);
  });

  test("so a call goes out as it is when the server refuses its certain repair", async () => {
    const { calls, call } = await recording({ a: withField({ type: "integer" }) }, { answers: [REFUSAL] });
    expect(await call("a", { size: "1" })).toEqual({ content: [] });
    expect(calls).toEqual([{ size: 1 }, { size: "1" }]);
  });

  test("so a wrapper that the server may read for itself is not taken apart", async () => {
    const inputSchema = { type: "object", properties: { url: {}, method: {} } };
    const { calls, call } = await recording({ a: { inputSchema } });
    const result = await call("a", { url: "u", body: { method: "DELETE", id: 1 } });
    expect([result.isError, calls]).toEqual([true, []]);
  });

  test("and nothing is repaired by one that has since changed", async () => {
    const tools = { a: withField({}), b: withField({ type: "integer" }) };
    const repairs = [];
    const { calls, call } = await recording(tools, { onRepair: ({ tool }) => repairs.push(tool) });
    expect((await call("b", { size: "1" })).content).toEqual([
      { type: "text", text: "The call was repaired before it was run: 'size' was changed to 1." },
    ]);
    tools.b = withField({ type: "string" });
    await call("b", { size: "1" });
    expect([calls, repairs]).toEqual([[{ size: 1 }, { size: "1" }], ["b"]]);
  });
});

describe("a call is sent again", () => {
  const tools = { get_a: { ...withField({ type: "integer" }), ...READ } };

  test.each([
    failure("MCP error -32602: Input validation error: Invalid arguments for tool get_a: size"),
    new McpError(-32602, "Invalid arguments for tool get_a: []"),
    failure("Input validation error: None is not of type 'integer'"),
    failure(
      "Error executing tool get_a: 1 validation error for get_aArguments\nsize\n  Input should be a valid integer",
    ),
    failure("1 validation error for call[get_a]\nsize\n  Input should be a valid integer"),
  ])("after a refusal in an SDK's words (%#)", async (answer) => {
    const { calls, call } = await recording(tools, { answers: [answer] });
    expect((await call("get_a", { size: null })).content[0].text).toContain("'size' was left out");
    expect(calls).toEqual([{ size: null }, {}]);
  });

  test.each([
    failure("size must be an integer"),
    failure("MCP error -32602: Output validation error: Invalid structured content for tool get_a"),
    failure("MCP error -32602: Input validation error: Invalid arguments for tool downstream: id"),
    failure("Error executing tool get_a: 1 validation error for Row\nid\n  Field required"),
    new McpError(-32602, "Invalid tools/call result: content"),
    new McpError(-32602, "Invalid request parameters"),
  ])("never after an error that the tool may have raised as it ran (%#)", async (answer) => {
    const { calls, call } = await recording(tools, { answers: [answer] });
    const result = await call("get_a", { size: null }).catch((thrown) => thrown);
    expect(calls).toEqual([{ size: null }]);
    if (answer instanceof Error) return expect(result.code).toBe(-32602);
    expect(result.content).toMatchObject([
      answer.content[0],
      { text: expect.stringContaining("- size: Is null") },
    ]);
  });

  test.each([
    ["a certain repair", "1", 1],
    ["a repair that follows a refusal", "", ""],
  ])(
    "never if it writes and the refusal names no tool, which the tool may have passed on: %s",
    async (_name, size, sent) => {
      const answers = [failure("Input validation error: 'id' is a required property")];
      const add = { ...withField({ type: "integer" }), annotations: { destructiveHint: false } };
      const { calls, call } = await recording({ add }, { answers, approve: () => true });
      const { remedies } = await faultIn(await call("add", { size }));
      expect(calls).toEqual([{ size: sent }]);
      expect(remedies).toMatchObject([{ kind: "patch", auto: false, complete: true }]);
    },
  );

  test("after a validation Fault only if it is about the arguments, since a tool can throw one too", async () => {
    const about = (name, sent) => {
      const { findings } = validate(sent, { schema: z.object({ [name]: z.int() }) });
      return encodeMcpResult(renderFault(defineContract({ name: "other" }), refusal(findings), "r1"));
    };
    for (const [answer, size, expected] of [
      [about("size", { size: null }), null, [{ size: null }, {}]],
      [about("row", { row: "5" }), null, [{ size: null }]],
      [about("row", { row: "5" }), "1", [{ size: 1 }]],
    ]) {
      const { calls, call } = await recording(tools, { answers: [answer] });
      await call("get_a", { size });
      expect(calls).toEqual(expected);
    }
  });

  test("under a near name only by the caller, who is told of it once", async () => {
    const unknown = unknownTool("delete_pgae", ["delete_page"]);
    const answers = [encodeMcpResult(renderFault(defineContract({ name: "other" }), unknown, "r1"))];
    const { calls, call } = await recording({ delete_page: withField({ type: "integer" }) }, { answers });
    const result = await call("delete_pgae", { size: 1 });
    expect(result.content[0].text.match(/^Unknown tool/gm)).toHaveLength(1);
    expect((await faultIn(result)).remedies).toMatchObject([{ auto: false, operation: "delete_page" }]);
    expect(calls).toHaveLength(1);
  });

  test("with a guess only when that is approved", async () => {
    const approvals = [false, true];
    const { calls, call } = await recording(
      { a: withField({ enum: ["large", "small"] }) },
      { answers: [REFUSAL, REFUSAL], approve: () => approvals.shift() },
    );
    const refused = await call("a", { size: "lrage" });
    expect(refused.content[0].text).toMatch(
      /^Input validation error: .*not so\nInvalid arguments .*\n- size: /,
    );
    expect((await faultIn(refused)).remedies).toMatchObject([{ auto: false, complete: true }]);
    await call("a", { size: "lrage" });
    expect(calls).toEqual([{ size: "lrage" }, { size: "lrage" }, { size: "large" }]);
  });

  test("by the rules of a destructive call if the tool issues a confirmation token", async () => {
    const outputSchema = { type: "object", properties: { confirmation_token: { type: "string" } } };
    const { calls, call } = await recording(
      { plan: { ...tools.get_a, outputSchema } },
      { answers: [refusalBy("plan")] },
    );
    expect((await call("plan", { size: "" })).isError).toBe(true);
    expect(calls).toHaveLength(1);
  });
});

describe.each([
  ["1.x on zod 3", McpServer, z3],
  ["1.x on zod 4", McpServer, z],
  ["2.x", McpServer2, z],
])("against the SDK's own server, %s,", (_line, Sdk, zod) => {
  async function serve(options) {
    const runs = [];
    const server = new Sdk(info);
    const inputSchema = zod.object({
      table: zod.string(),
      note: zod.string().optional(),
      dryRun: zod.boolean().optional(),
    });
    for (const [name, readOnlyHint] of [
      ["drop_table", false],
      ["show_table", true],
    ])
      server.registerTool(name, { inputSchema, annotations: { readOnlyHint } }, (input) => {
        runs.push([name, input]);
        return { content: [] };
      });
    return { runs, call: await connect(server, options) };
  }

  test("what the server would silently drop holds a write back", async () => {
    const { runs, call } = await serve();
    const swallowed = `t</table><${"parameter"} name="dryRun">true`;
    const lossy = [
      { table: swallowed },
      { table: "t", preview: { dryRun: true } },
      { table: "t", dryRn: true },
    ];
    // Only zod 3 lists a schema as closed and then strips the key.
    for (const input of zod === z3 ? [...lossy, { table: "t", preview_only: true }] : lossy)
      expect((await call("drop_table", input)).content[0].text).toMatch(/^The call was not sent/);
    expect(runs).toEqual([]);
  });

  test("a read is repaired in its place", async () => {
    const { runs, call } = await serve();
    await call("show_table", { table: "t", dryRn: true });
    await call("show_table", "t");
    await call("show_table", { table: "t", note: null });
    expect(runs.map(([, input]) => input)).toEqual([
      { table: "t", dryRun: true },
      { table: "t" },
      { table: "t" },
    ]);
  });

  test("nulls are dropped from a write only as a strict-mode host sends them", async () => {
    const { runs, call } = await serve();
    expect((await call("drop_table", { table: "t", note: null })).isError).toBe(true);
    await call("drop_table", { table: "u", note: null, dryRun: null });
    expect(runs).toEqual([["drop_table", { table: "u" }]]);
  });

  test("another server's prefix is taken off a read, and only offered for a write", async () => {
    const { runs, call } = await serve();
    const { content } = await call("mcp__other__show_table", { table: "t" });
    expect(content[0].text).toContain("so 'show_table' was called");
    expect((await faultIn(await call("mcp__other__drop_table", { table: "t" }))).remedies).toEqual([
      { kind: "patch", auto: false, complete: true, patch: [], operation: "drop_table" },
    ]);
    await call("mcp__test__drop-table", { table: "u" });
    expect(runs).toEqual([
      ["show_table", { table: "t" }],
      ["drop_table", { table: "u" }],
    ]);
  });

  test("a secret is repaired and not repeated", async () => {
    const runs = [];
    const server = new Sdk(info);
    server.registerTool(
      "log_in",
      { inputSchema: zod.object({ pin: zod.string() }) },
      (input) => runs.push(input) && { content: [] },
    );
    const result = await (await connect(server))("log_in", { pin: 73519 });
    expect(runs).toEqual([{ pin: "73519" }]);
    expect(JSON.stringify(result)).not.toContain("73519");
  });
});

test("NaN is not dropped as if it were an empty field", async () => {
  const { call } = await recording({ a: withField({ type: "integer" }) });
  await expect(call("a", { size: Number.NaN })).rejects.toThrow("'size' is NaN");
});
