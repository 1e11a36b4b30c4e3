import { once } from "node:events";
import { createServer } from "node:http";
import { faultIn, toFault } from "@recourse/client";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { a2aClient, a2aMessage, MCP_LINES, mcpClient } from "./support/clients.ts";
import { rest } from "./support/requests.ts";
import { startServer } from "./support/server.ts";

let server;
let contract;
let other;
let answer;
beforeAll(async () => {
  server = await startServer();
  contract = server.service.contract;
  other = createServer((request, response) => answer(response, request)).listen(0, "127.0.0.1");
  await once(other, "listening");
  other.url = `http://127.0.0.1:${other.address().port}`;
});
afterAll(() => {
  other.close().closeAllConnections();
  return server.stop();
});

const read = async (pending, options) =>
  toFault(await pending.catch((thrown) => thrown), { contract, ...options });
const reply = (status, body, headers) => (response) =>
  response
    .writeHead(status, { "content-type": "application/json", ...headers })
    .end(typeof body === "string" ? body : JSON.stringify(body));
const rpcError = (code) => reply(200, { jsonrpc: "2.0", id: 1, error: { code, message: "No." } });
const badGateway = reply(502, "<html><h1>502 Bad Gateway</h1></html>", { "content-type": "text/html" });
const unknown = { outcome: "unknown" };

test.each([
  [
    "RFC 9457",
    reply(403, { type: "https://a.test/credit", title: "No credit", balance: 30 }),
    { type: "forbidden", message: "No credit", balance: 30 },
  ],
  [
    "a proxy's page",
    badGateway,
    {
      type: "unavailable",
      message: "The server answered HTTP 502.",
      remedies: [{ auto: false }],
      ...unknown,
    },
  ],
  [
    "a plain 429",
    reply(429, "Slow down", { "retry-after": "7" }),
    { retryAfter: 7, remedies: [{ kind: "wait", seconds: 7 }] },
  ],
  [
    "a framework's 404",
    reply(404, { error: "Not Found", message: "No\nroute" }),
    { type: "not_found", message: "No\\nroute" },
  ],
  ["a 500 that only resembles a Fault", reply(500, { type: "internal", message: "Oops" }), unknown],
  ["a known code without its data", reply(409, { code: "path_exists" }), { reported_code: "path_exists" }],
  ["a JSON-RPC refusal", rpcError(-32602), { type: "validation", rpc_code: -32602 }],
  ["a JSON-RPC failure", rpcError(-32000), { type: "internal", ...unknown }],
  ["a dropped connection", (response) => response.destroy(), { code: "network_error", ...unknown }],
  [
    "an endless error body",
    (response) => response.writeHead(500).write("x".repeat(400_000)),
    { type: "internal", ...unknown },
  ],
])("%s becomes a Fault with a truthful outcome", async (_what, respond, expected) => {
  answer = respond;
  const fault = await read(fetch(other.url));
  expect(fault).toMatchObject(expected);
  expect(fault.outcome).toBe(expected.outcome);
  expect((await read(fetch(other.url), { writes: false })).outcome).toBeUndefined();
});

test("a timeout leaves a write in doubt, and a refused connection does not", async () => {
  answer = () => {};
  expect(await read(fetch(other.url, { signal: AbortSignal.timeout(20) }))).toMatchObject({
    code: "timed_out",
    ...unknown,
  });
  const closed = createServer().listen(0, "127.0.0.1");
  await once(closed, "listening");
  const { port } = closed.address();
  await once(closed.close(), "close");
  const fault = await read(fetch(`http://127.0.0.1:${port}`));
  expect([fault.reason, fault.outcome]).toEqual(["ECONNREFUSED", undefined]);
});

test("a success holds no Fault, and its body can still be read", async () => {
  answer = reply(200, { error: "none" });
  const response = await fetch(other.url);
  expect([await faultIn(response), await response.json()]).toEqual([undefined, { error: "none" }]);
});

test("a tool's error is no success, however long it is", async () => {
  const content = [{ type: "text", text: "x".repeat(600_000) }];
  answer = reply(200, { jsonrpc: "2.0", id: 1, result: { isError: true, content } });
  expect(await faultIn(await fetch(other.url))).toMatchObject({ type: "internal" });
});

test("an OAuth redirect and a failed task give their Faults", async () => {
  expect(await faultIn("https://app.test/back?error=access_denied&state=1", { contract })).toMatchObject({
    code: "access_denied",
    remedies: [{ kind: "escalate" }],
  });
  const { body: fault } = await rest(server, "get-doc-template", { id: "none" });
  const task = (state, part) => ({ status: { state, message: { parts: [part] } } });
  expect(await faultIn(task(4, { content: { $case: "data", value: fault } }))).toEqual(fault);
  expect(
    await faultIn({ jsonrpc: "2.0", result: { task: task("TASK_STATE_FAILED", { data: fault }) } }),
  ).toEqual(fault);
  expect(await faultIn(task("failed", { text: "Broke." }))).toMatchObject({ message: "Broke.", ...unknown });
  expect(await faultIn(task("completed", { data: fault }))).toBeUndefined();
});

describe.each([...Object.keys(MCP_LINES), "A2A"])("through the %s client", (line) => {
  let call;
  let diverted = false;
  beforeAll(async () => {
    const divert = (url, init) => fetch(diverted ? other.url : url, init);
    if (line === "A2A") {
      const { ClientFactory, JsonRpcTransportFactory } = await import("@a2a-js/sdk/client");
      const agent = await new ClientFactory({
        transports: [new JsonRpcTransportFactory({ fetchImpl: divert })],
      }).createFromUrl(server.url);
      call = (input) =>
        agent.sendMessage(a2aMessage({ $case: "data", value: { operation: "get-business", input } }));
    } else {
      const client = await mcpClient(`${server.url}/public/mcp`, { line, fetch: divert });
      const options = line === "1.x" ? [undefined, { timeout: 1500 }] : [{ timeout: 1500 }];
      call = (input) => client.callTool({ name: "get-business", arguments: input }, ...options);
    }
  });

  test("the server's Faults arrive whole, from inside an HTTP refusal too", async () => {
    expect(await read(call({}))).toMatchObject({ code: "invalid_arguments", issues: [{ field: "slug" }] });
    expect(await read(call({ slug: "casa-dmeo" }))).toMatchObject({ near_matches: ["casa-demo"] });
    expect(await read(call({ slug: "x".repeat(20_000) }))).toMatchObject({
      code: "payload_too_large",
      limit_bytes: 16_384,
    });
  });

  test("another server's failures are read", async () => {
    diverted = true;
    for (const [status, type] of [
      [401, "unauthorized"],
      [403, "forbidden"],
      [429, "rate_limited"],
    ]) {
      answer = reply(status, "No.");
      const fault = await read(call({}));
      expect([fault.type, fault.outcome]).toEqual([type, undefined]);
    }
    answer = badGateway;
    expect(await read(call({}))).toMatchObject({ type: "unavailable", ...unknown });
    if (line === "A2A") return;
    answer = () => {};
    expect(await read(call({}))).toMatchObject({ code: "timed_out", ...unknown });
    answer = async (response, request) => {
      const { id } = await new Response(request).json();
      reply(200, {
        jsonrpc: "2.0",
        id,
        result: { resultType: "complete", content: [], structuredContent: {} },
      })(response);
    };
    expect(await read(call({}))).toMatchObject({ code: "unexpected_response", ...unknown });
  });
});

test("the A2A client's own error classes keep the Fault", async () => {
  expect(await read((await a2aClient(server)).getTask({ id: "t" }))).toMatchObject({
    code: "task_not_found",
  });
});
