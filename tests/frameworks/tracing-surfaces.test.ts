import { once } from "node:events";
import { SpanKind, SpanStatusCode, trace } from "@opentelemetry/api";
import { standardErrors } from "@recourse/contracts";
import { withFaults } from "@recourse/http/fetch";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { SERVERS } from "./servers.ts";
import { contract, dispatch, options, route } from "./shop.ts";
import { exported, REMOTE, repairsOn, spanNamed, spans, traceparent } from "./traces.ts";

const { UNSET, ERROR } = SpanStatusCode;
const ORDERS = "POST /v1/shops/{shop}/orders";
const order = (count) => ({ shop: "s", item: "private-item", count });

describe.each(Object.keys(SERVERS))("%s", (framework) => {
  let server;
  beforeAll(async () => {
    server = await SERVERS[framework]();
    await once(server.listen(0, "127.0.0.1"), "listening");
  });
  afterAll(() => server.close());

  async function post(path, body, headers = {}) {
    const response = await fetch(`http://127.0.0.1:${server.address().port}${path}`, {
      method: "POST",
      headers: { authorization: "Bearer key", "content-type": "application/json", ...headers },
      body: JSON.stringify(body),
    });
    await response.text();
    return { status: response.status, id: response.headers.get("x-request-id") };
  }
  const rpc = (path, method, params, headers) =>
    post(path, { jsonrpc: "2.0", id: 7, method, params }, headers);

  test("a refusal puts its code and request id on the HTTP span, and leaves the status unset", async () => {
    const { id } = await post("/v1/shops/s/orders", order(3));
    const { attributes, status } = await spanNamed(ORDERS);
    expect(attributes).toMatchObject({
      "error.type": "sold_out",
      "recourse.error.type": "conflict",
      "recourse.request.id": id,
      "recourse.operation": "order",
    });
    expect(status.code).toBe(UNSET);
  });

  test("a call with bad credentials shows its route", async () => {
    await post("/v1/shops/s/orders", order(1), { authorization: "Bearer wrong" });
    expect((await spanNamed(ORDERS)).attributes["error.type"]).toBe("invalid_token");
  });

  test("an exception in the app's own route is an error, and its text stays out", async () => {
    route.run = () => {
      throw new Error("hunter2 is down");
    };
    const { id } = await post("/run", {});
    const { attributes, status } = await spanNamed("POST");
    expect(attributes).toMatchObject({
      "error.type": "internal_error",
      "recourse.request.id": id,
      "recourse.error.outcome": "unknown",
    });
    expect(status.code).toBe(ERROR);
    expect(exported()).not.toContain("hunter2");
  });

  test("a repair is an event that holds no value", async () => {
    await post("/v1/shops/s/orders", { ...order("2"), floor: "8675309" }, { prefer: "handling=lenient" });
    const span = await spanNamed(ORDERS);
    expect(repairsOn(span)).toEqual([["replace /count", "replace /floor"]]);
    expect(span.attributes["error.type"]).toBeUndefined();
    expect(exported()).not.toMatch(/8675309|private-item/);
  });

  describe.each(["2025-11-25", "2026-07-28"])("MCP %s", (version) => {
    const envelope = version === "2026-07-28" && {
      "io.modelcontextprotocol/protocolVersion": version,
      "io.modelcontextprotocol/clientCapabilities": {},
    };
    const call = (name, input, meta, path = "/mcp") =>
      rpc(
        path,
        "tools/call",
        { name, arguments: input, _meta: { ...envelope, ...meta } },
        { "mcp-protocol-version": version, "mcp-method": "tools/call", "mcp-name": name },
      );

    test("a tool's error fails a span of its own, under an HTTP span that is healthy", async () => {
      const { id, status } = await call("order", order(3));
      const [span, http] = [await spanNamed("tools/call order", SpanKind.SERVER), await spanNamed("POST")];
      expect([status, span.status.code, http.status.code]).toEqual([200, ERROR, UNSET]);
      expect(span.attributes).toMatchObject({
        "error.type": "sold_out",
        "recourse.request.id": id,
        "mcp.method.name": "tools/call",
        "mcp.protocol.version": version,
        "gen_ai.operation.name": "execute_tool",
        "gen_ai.tool.name": "order",
        "jsonrpc.request.id": "7",
      });
      expect(span.parentSpanContext.spanId).toBe(http.spanContext().spanId);
      expect(http.attributes["error.type"]).toBeUndefined();
      expect(http.attributes["recourse.request.id"]).toBe(id);
    });

    test("the trace in _meta is the parent, and the HTTP span a link", async () => {
      await call("order", order("1"), { traceparent }, "/mcp?repair=apply");
      const [span, http] = [await spanNamed("tools/call order"), await spanNamed("POST")];
      expect(span.parentSpanContext).toMatchObject(REMOTE);
      expect(span.links.map(({ context }) => context.spanId)).toEqual([http.spanContext().spanId]);
      expect([span.status.code, repairsOn(span)]).toEqual([UNSET, [["replace /count"]]]);
    });

    test("calls at the same time each keep their own parent and their own Fault", async () => {
      const parents = Array.from({ length: 12 }, (_, n) => String(n + 1).padStart(16, "0"));
      const answers = await Promise.all(
        parents.map((id, n) =>
          call("order", order(n % 4), { traceparent: traceparent.replace(REMOTE.spanId, id) }),
        ),
      );
      for (const [n, { id }] of answers.entries()) {
        const { attributes } = spans().find((span) => span.parentSpanContext?.spanId === parents[n]);
        expect([attributes["recourse.request.id"], attributes["error.type"] === "sold_out"]).toEqual([
          id,
          n % 4 === 3,
        ]);
      }
      await expect.poll(() => spans().filter(({ name }) => name === "POST")).toHaveLength(12);
    });

    test("a made-up tool is the caller's error, and names no span", async () => {
      await call("made-up", {});
      const { attributes, status } = await spanNamed("tools/call");
      expect(attributes).toMatchObject({
        "error.type": "unknown_tool",
        "rpc.response.status_code": "-32602",
      });
      expect(status.code).toBe(UNSET);
    });
  });

  test.each([["junk"], [5], [{}]])("a traceparent of %j is ignored", async (junk) => {
    await rpc("/mcp", "tools/list", { _meta: { traceparent: junk, baggage: junk } });
    const [span, http] = [await spanNamed("tools/list"), await spanNamed("POST")];
    expect([span.parentSpanContext.spanId, span.links]).toEqual([http.spanContext().spanId, []]);
  });

  test("a made-up method names no span", async () => {
    await rpc("/mcp", "made/up", {});
    expect((await spanNamed("_OTHER")).attributes["error.type"]).toBe("unknown_method");
  });

  test("an MCP call that is refused with an HTTP status shows on both spans", async () => {
    dispatch.mockResolvedValueOnce({ ok: false, error: standardErrors.invalid_token(), writes: false });
    await rpc("/mcp", "tools/call", { name: "order" });
    for (const name of ["POST", "tools/call order"])
      expect((await spanNamed(name)).attributes["error.type"]).toBe("invalid_token");
  });

  test("an A2A error fails the span of its JSON-RPC method", async () => {
    const parts = [{ data: { operation: "order", input: order(3) } }];
    const message = { messageId: "m", role: "ROLE_USER", parts };
    const { id } = await rpc("/a2a", "SendMessage", { message }, { "a2a-version": "1.0" });
    const { attributes, status } = await spanNamed("SendMessage", SpanKind.SERVER);
    expect(attributes).toMatchObject({
      "error.type": "sold_out",
      "recourse.request.id": id,
      "rpc.system.name": "jsonrpc",
      "rpc.response.status_code": "-32000",
    });
    expect(status.code).toBe(ERROR);
  });
});

test.each(["rest", "oauth"])(
  "with no HTTP instrumentation, a Fault on %s goes on the active span",
  async (surface) => {
    const handler = withFaults(() => Promise.reject(new Error("down")), contract, { ...options, surface });
    await trace.getTracer("app").startActiveSpan("request", async (span) => {
      await handler(new Request("http://shop.test/token"));
      span.end();
    });
    const { attributes, status } = await spanNamed("request");
    expect([attributes["error.type"], status.code]).toEqual(["internal_error", ERROR]);
  },
);
