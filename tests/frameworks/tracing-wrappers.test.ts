import { DefaultExecutionEventBus } from "@a2a-js/sdk/server";
import { Client as Client2 } from "@modelcontextprotocol/client";
import { Client as Client1 } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { McpServer as Server1 } from "@modelcontextprotocol/sdk/server/mcp.js";
import { McpServer as Server2 } from "@modelcontextprotocol/server";
import { context, propagation, SpanKind, SpanStatusCode, trace } from "@opentelemetry/api";
import { guardExecutor } from "@recourse/a2a";
import { withRepairs } from "@recourse/client";
import { withToolRepairs } from "@recourse/client/ai";
import { withFaults } from "@recourse/mcp";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { contract, errors, options, order } from "./shop.ts";
import { exported, REMOTE, repairsOn, spanNamed, spans, traceparent } from "./traces.ts";

const { UNSET, ERROR } = SpanStatusCode;
const { SERVER, CLIENT } = SpanKind;
const info = { name: "shop", version: "1" };
const tracer = trace.getTracer("app");
const ordering = (count, more) => ({ name: "order", arguments: { item: "private-item", count }, ...more });

async function connect(server, client, tool = () => {}) {
  withFaults(server, contract, options).registerTool("order", { inputSchema: order }, async ({ count }) => {
    if (count > 2) throw errors.sold_out({ left: 2 });
    return (await tool()) ?? { content: [] };
  });
  const [near, far] = InMemoryTransport.createLinkedPair();
  await Promise.all([server.connect(far), client.connect(near)]);
  return client;
}

describe.each([
  ["1.x", Server1, Client1],
  ["2.x", Server2, Client2],
])("the %s SDK", (_line, Server, Client) => {
  const start = (tool) => connect(new Server(info), new Client(info), tool);

  test.each([
    [3, "sold_out"],
    ["many", "invalid_arguments"],
  ])("withFaults fails the span of a call with a count of %s as %s", async (count, code) => {
    const { structuredContent } = await (await start()).callTool(ordering(count));
    const { attributes, status } = await spanNamed("tools/call order", SERVER);
    expect(attributes).toMatchObject({
      "error.type": code,
      "recourse.request.id": structuredContent.requestId,
    });
    expect(status.code).toBe(ERROR);
    expect(exported()).not.toMatch(/private-item|many/);
  });

  test("an error result of the app's own is a tool_error", async () => {
    await (await start(() => ({ isError: true, content: [] }))).callTool(ordering(1));
    expect((await spanNamed("tools/call order")).attributes["error.type"]).toBe("tool_error");
  });

  test("a tool's own spans join the trace in _meta", async () => {
    const client = await start(() => tracer.startSpan("query").end());
    await client.callTool(ordering(1, { _meta: { traceparent } }));
    const span = await spanNamed("tools/call order");
    expect([span.parentSpanContext.spanId, span.status.code]).toEqual([REMOTE.spanId, UNSET]);
    expect((await spanNamed("query")).parentSpanContext.spanId).toBe(span.spanContext().spanId);
  });

  test("a closed connection ends the spans of its calls", async () => {
    const tool = vi.fn(() => new Promise(() => {}));
    const client = await start(tool);
    const call = client.callTool(ordering(1)).catch(() => {});
    await expect.poll(() => tool).toHaveBeenCalled();
    await client.close().then(() => call);
    expect((await spanNamed("tools/call")).attributes["error.type"]).toBe("connection_closed");
  });

  test("withRepairs records its repair and the server's Fault, and passes the trace on", async () => {
    const { structuredContent } = await withRepairs(await start()).callTool(ordering("3"));
    const [client, server] = [
      await spanNamed("tools/call order", CLIENT),
      await spanNamed("tools/call order", SERVER),
    ];
    expect(repairsOn(client)).toEqual([["replace /count"]]);
    expect(client.attributes).toMatchObject({
      "error.type": "sold_out",
      "recourse.request.id": structuredContent.requestId,
    });
    expect(server.parentSpanContext).toMatchObject({ spanId: client.spanContext().spanId, isRemote: true });
  });
});

test("withRepairs keeps the app's baggage from the server, unless the call itself names some", async () => {
  const bare = await connect(new Server1(info), new Client1(info));
  const sent = vi.spyOn(bare.transport, "send");
  const baggage = propagation.createBaggage({ "user.email": { value: "ada@example.com" } });
  await context.with(propagation.setBaggage(context.active(), baggage), async () => {
    for (const _meta of [undefined, { baggage: "plan=free" }])
      await withRepairs(bare).callTool(ordering(1, { _meta }));
  });
  const calls = sent.mock.calls.filter(([{ method }]) => method === "tools/call");
  expect(calls.map(([{ params }]) => params._meta)).toEqual([
    { traceparent: expect.any(String) },
    { traceparent: expect.any(String), baggage: "plan=free" },
  ]);
});

describe("where the 2.x SDK traces by itself", () => {
  const start = () =>
    connect(new Server2(info, { openTelemetry: true }), new Client2(info, { openTelemetry: true }));

  test("withFaults adds the code to the SDK's span, and makes none", async () => {
    const { structuredContent } = await (await start()).callTool(ordering(3));
    const { attributes, instrumentationScope } = await spanNamed("tools/call order", SERVER);
    expect(instrumentationScope.name).toBe("@modelcontextprotocol/server");
    expect(attributes).toMatchObject({
      "recourse.error.code": "sold_out",
      "recourse.request.id": structuredContent.requestId,
    });
  });

  test("a Fault that is made after the SDK's span has ended goes under it", async () => {
    await (await start()).callTool(ordering("many"));
    const { attributes, parentSpanContext } = await spanNamed("explain_error");
    expect(attributes["error.type"]).toBe("invalid_arguments");
    expect(parentSpanContext.spanId).toBe((await spanNamed("tools/call order", SERVER)).spanContext().spanId);
  });

  test("withRepairs makes no second client span", async () => {
    await withRepairs(await start()).callTool(ordering("1"));
    const tool = await spanNamed("execute_tool order");
    expect(repairsOn(tool)).toEqual([["replace /count"]]);
    expect((await spanNamed("tools/call order", CLIENT)).parentSpanContext.spanId).toBe(
      tool.spanContext().spanId,
    );
  });
});

test("withRepairs uses the span that an agent framework has made for the tool", async () => {
  const client = withRepairs(await connect(new Server1(info), new Client1(info)));
  await tracer.startActiveSpan("theirs", { attributes: { "gen_ai.tool.name": "order" } }, async (span) => {
    await client.callTool(ordering("3"));
    span.end();
  });
  const span = await spanNamed("theirs");
  expect([span.attributes["error.type"], span.status.code, repairsOn(span)]).toEqual([
    "sold_out",
    ERROR,
    [["replace /count"]],
  ]);
  expect(spans().filter(({ kind }) => kind === CLIENT)).toEqual([]);
});

describe("an agent framework's hook", () => {
  const tools = { tally: { inputSchema: z.object({ votes: z.record(z.string(), z.int()) }) } };
  const check = (toolName, input) =>
    tracer.startActiveSpan("agent", async (span) => {
      const settings = withToolRepairs({ tools });
      await settings.repairToolCall({
        toolCall: { toolName, input: JSON.stringify(input) },
        tools,
        error: {},
      });
      span.end();
    });

  test("records a repair without the keys that are the caller's data", async () => {
    await check("Tally", { votes: { "ada@example.com": "8675309" } });
    expect(repairsOn(await spanNamed("check_tool_call tally"))).toEqual([["rename", "replace /votes/{}"]]);
    expect(exported()).not.toMatch(/ada@|8675309/);
  });

  test("records a refusal, and leaves the agent's span healthy", async () => {
    await check("tally", {});
    const { attributes, status } = await spanNamed("check_tool_call tally");
    expect([attributes["error.type"], status.code]).toEqual(["invalid_arguments", ERROR]);
    expect((await spanNamed("agent")).attributes).toEqual({});
  });
});

test("guardExecutor fails the span of a task, with the id that its caller gets", async () => {
  const executor = { execute: () => Promise.reject(errors.sold_out({ left: 2 })) };
  const bus = new DefaultExecutionEventBus();
  const events = [];
  bus.on("event", (event) => events.push(event));
  await guardExecutor(executor, contract, options).execute(
    { taskId: "t", contextId: "c", userMessage: { parts: [] } },
    bus,
  );
  const { requestId } = events.at(-1).data.status.message.parts[1].content.value;
  const { attributes, status } = await spanNamed("invoke_agent");
  expect(attributes).toMatchObject({ "error.type": "sold_out", "recourse.request.id": requestId });
  expect(status.code).toBe(ERROR);
});
