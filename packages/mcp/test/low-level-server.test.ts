import {
  CallToolRequestSchema,
  GetPromptRequestSchema,
  ListToolsRequestSchema,
} from "@modelcontextprotocol/sdk/types.js";
import { applyPatch } from "@recourse/validate";
import { describe, expect, test, vi } from "vitest";
import { withFaults } from "../src/index.ts";
import {
  contract,
  errors,
  info,
  inMemory,
  raise,
  rejection,
  SECRET,
  SETUPS,
  sdk1,
  sdk2,
  text,
} from "./support.ts";

const SCHEMAS = {
  "tools/list": ListToolsRequestSchema,
  "tools/call": CallToolRequestSchema,
  "prompts/get": GetPromptRequestSchema,
};
const inputSchema = {
  type: "object",
  properties: {
    name: { type: "string", maxLength: 3 },
    seats: { type: "integer" },
    dryRun: { type: "boolean" },
    answer: { type: "string", writeOnly: true },
  },
  required: ["name"],
};
const TOOLS = [
  { name: "add-seat", inputSchema },
  { name: "find-seat", inputSchema, annotations: { readOnlyHint: true } },
  { name: "count-seats", inputSchema, outputSchema: { type: "object", required: ["count"] } },
];

function build(sdk, handlers, options) {
  const capabilities = { tools: { listChanged: true }, prompts: {} };
  const server = withFaults(new sdk.Server(info, { capabilities }), contract, { onError() {}, ...options });
  for (const [method, handler] of Object.entries({ "tools/list": () => ({ tools: TOOLS }), ...handlers }))
    if (handler) server.setRequestHandler(sdk === sdk1 ? SCHEMAS[method] : method, handler);
  return server;
}
const echo = ({ params }) => text(params.arguments);

describe.each(SETUPS)("$name", ({ sdk, connect }) => {
  async function serve(handler, more, options) {
    const client = await connect(() => build(sdk, { "tools/call": handler, ...more }, options));
    return { client, call: (name, input) => client.callTool({ name, arguments: input }) };
  }

  test("the list and a valid call are unchanged", async () => {
    const { client, call } = await serve(echo);
    expect(await call("add-seat", { name: "a", other: 1 })).toMatchObject(text({ name: "a", other: 1 }));
    expect((await client.listTools()).tools).toEqual(TOOLS);
  });

  test("bad arguments get every issue and a patch from the listed schema, and the handler does not run", async () => {
    const handler = vi.fn(echo);
    const { call } = await serve(handler);
    const { issues } = (await call("add-seat", { seats: true })).structuredContent;
    expect(issues.map(({ pointer }) => pointer).sort()).toEqual(["/name", "/seats"]);
    for (const sent of [{ name: "a", seats: "2", dry_run: true }, '{"name":"a","seats":2,"dryRun":true}']) {
      const { patch } = (await call("add-seat", sent)).structuredContent.remedies.find(
        ({ complete }) => complete,
      );
      expect(applyPatch(sent, patch)).toEqual({ name: "a", seats: 2, dryRun: true });
    }
    expect((await call("add-seat", null)).structuredContent.issues).toMatchObject([{ pointer: "/name" }]);
    expect(handler).not.toHaveBeenCalled();
  });

  test("the listed annotations decide what is auto, and whether a failure may have written", async () => {
    const { call } = await serve(raise(new Error(SECRET)));
    const faults = (input) =>
      Promise.all(["find-seat", "add-seat"].map(async (name) => (await call(name, input)).structuredContent));
    expect((await faults({ name: "a", seats: "" })).map(({ remedies }) => remedies[0].auto)).toEqual([
      true,
      false,
    ]);
    const failures = await faults({ name: "a" });
    expect(failures.map(({ code, outcome }) => [code, outcome])).toEqual([
      ["internal_error", undefined],
      ["internal_error", "unknown"],
    ]);
    expect(JSON.stringify(failures)).not.toContain("hunter2");
  });

  test("a Fault keeps its code, its patch is tried, and it goes in _meta beside an output schema", async () => {
    const { call } = await serve(({ params }) =>
      Promise.reject(errors.name_taken({ free: `${params.arguments.name}-2` })),
    );
    expect((await call("add-seat", { name: "a" })).structuredContent.remedies[0].complete).toBe(true);
    expect((await call("add-seat", { name: "abc" })).structuredContent.remedies[0].complete).toBe(false);
    expect((await call("count-seats", { name: "a" }))._meta["recourse/fault"].code).toBe("name_taken");
  });

  test("a field that the listed schema marks as secret stays out of onError", async () => {
    const onError = vi.fn();
    const { call } = await serve(raise(new Error("No row for swordfish")), {}, { onError });
    await call("add-seat", { name: "a", answer: "swordfish" });
    expect(onError.mock.lastCall[0].cause.message).toBe("No row for [redacted]");
  });

  test("a tool on a later page is found, and an unlisted one is unknown", async () => {
    const list = ({ params }) => (params?.cursor ? { tools: [TOOLS[0]] } : { tools: [], nextCursor: "2" });
    const { call } = await serve(echo, { "tools/list": list });
    expect(await call("add-seat", { name: "a" })).toMatchObject(text({ name: "a" }));
    expect((await rejection(call("add_seat", {}))).data).toMatchObject({
      code: "unknown_tool",
      nearest: "add-seat",
    });
  });

  test("the handler's own error result is left alone, and a result that breaks the protocol is masked", async () => {
    const own = { ...text("No such seat"), isError: true };
    const { call } = await serve(({ params }) => (params.name === "add-seat" ? { content: 5 } : own));
    expect(await call("find-seat", { name: "a" })).toMatchObject(own);
    const { data } = await rejection(call("add-seat", { name: "a" }));
    expect(data).toMatchObject({ code: "internal_error", outcome: "unknown" });
  });

  test("a fallbackRequestHandler is guarded like any other, and its unknown methods stay unknown", async () => {
    const ran = vi.fn(echo);
    const serveWith = (methods) =>
      connect(() => {
        const server = build(sdk, { "tools/list": undefined });
        server.fallbackRequestHandler = async (request) =>
          (methods[request.method] ?? raise(new sdk.ProtocolError(-32601, "No such method")))(request);
        const first = server.fallbackRequestHandler;
        server.fallbackRequestHandler = (...args) => first(...args);
        return server;
      });
    const client = await serveWith({ "tools/list": () => ({ tools: TOOLS }), "tools/call": ran });
    const call = (input) => client.callTool({ name: "add-seat", arguments: input });
    for (const input of [{ name: "too long" }, '{"name":"a"}'])
      expect((await call(input)).structuredContent?.code).toBe("invalid_arguments");
    expect(ran).not.toHaveBeenCalled();
    expect(await call({ name: "a" })).toMatchObject(text({ name: "a" }));
    expect((await rejection(client.getPrompt({ name: "p" }))).code).toBe(-32601);

    const unlisted = await serveWith({
      "tools/call": raise(errors.seat_limit_reached({ seats: 5 })),
      "prompts/get": raise(new sdk.ProtocolError(-32000, SECRET)),
    });
    expect((await unlisted.callTool({ name: "any" })).structuredContent.code).toBe("seat_limit_reached");
    expect((await rejection(unlisted.getPrompt({ name: "p" }))).message).not.toContain("hunter2");
  });

  test("another method's Fault is a protocol error, and its exception is masked", async () => {
    const get = ({ params }) =>
      Promise.reject(params.name === "a" ? errors.seat_limit_reached({ seats: 5 }) : new Error(SECRET));
    const { client } = await serve(echo, { "prompts/get": get });
    expect((await rejection(client.getPrompt({ name: "a" }))).data.code).toBe("seat_limit_reached");
    const { message, data } = await rejection(client.getPrompt({ name: "b" }));
    expect([data.code, data.outcome, message.includes("hunter2")]).toEqual([
      "internal_error",
      undefined,
      false,
    ]);
  });
});

describe.each([
  ["1.x", sdk1],
  ["2.x", sdk2],
])("%s, on one connection", (_line, sdk) => {
  const valid = { name: "add-seat", arguments: { name: "a" } };

  test("the tools are listed once, and again when they change or before a refusal", async () => {
    let tools = TOOLS;
    const list = vi.fn(() => ({ tools }));
    const server = build(sdk, { "tools/list": list, "tools/call": echo });
    const client = await inMemory(server);
    await client.callTool(valid);
    await client.callTool(valid);
    expect(list).toHaveBeenCalledTimes(1);
    tools = [{ name: "add-seat", inputSchema: { type: "object" } }];
    expect(await client.callTool({ name: "add-seat", arguments: {} })).toMatchObject(text({}));
    tools = [];
    await server.sendToolListChanged();
    expect((await rejection(client.callTool(valid))).data.code).toBe("unknown_tool");
  });

  test("if the list fails, the call does not run, and the failure is reported once", async () => {
    const [handler, onError, cause] = [vi.fn(), vi.fn(), new Error("No database")];
    const client = await inMemory(
      build(sdk, { "tools/list": raise(cause), "tools/call": handler }, { onError }),
    );
    const { code, outcome } = (await client.callTool(valid)).structuredContent;
    expect([code, outcome]).toEqual(["internal_error", undefined]);
    expect(onError.mock.calls).toMatchObject([[{ cause }]]);
    expect(handler).not.toHaveBeenCalled();
  });

  test("a server that lists nothing still serves calls whose arguments are an object", async () => {
    const client = await inMemory(build(sdk, { "tools/list": undefined, "tools/call": echo }));
    expect(await client.callTool(valid)).toMatchObject(text({ name: "a" }));
    expect((await client.callTool({ name: "add-seat", arguments: 5 })).structuredContent.code).toBe(
      "invalid_arguments",
    );
  });

  test("a call is checked by its own arguments, even if another has the same id", async () => {
    const handler = vi.fn(echo);
    const { transport } = await inMemory(build(sdk, { "tools/call": handler }));
    const answers = [];
    transport.onmessage = (answer) => answers.push(answer);
    for (const name of ["too long", "a"])
      transport.send({
        jsonrpc: "2.0",
        id: 7,
        method: "tools/call",
        params: { ...valid, arguments: { name } },
      });
    await expect.poll(() => answers).toHaveLength(2);
    expect(handler.mock.calls.map(([{ params }]) => params.arguments.name)).not.toContain("too long");
  });

  test("a server that already handles calls is refused", () => {
    const { server } = new sdk.McpServer(info, { capabilities: { tools: {} } });
    expect(() => withFaults(server, contract)).toThrow("Wrap it, then set its handlers");
  });
});
