import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout } from "node:timers/promises";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { defineContract, defineOperation } from "@recourse/contracts";
import { applyPatch, createDispatcher } from "@recourse/validate";
import { afterAll, expect, test } from "vitest";
import { z } from "zod";
import * as onFetch from "../src/endpoint/fetch.ts";
import { mcpEndpoint } from "../src/endpoint/index.ts";

const greet = defineOperation({
  name: "greet",
  description: "Greets a person.",
  input: z.object({ name: z.string().meta({ "x-mcp-header": "Name" }) }),
  output: z.object({ text: z.string() }),
  effect: "read",
  deprecated: { since: "2023-06-30", note: "Call welcome instead." },
});
const echo = defineOperation({
  name: "echo",
  description: "Repeats a number, after that many milliseconds.",
  input: z.object({ ms: z.int() }),
  output: z.object({ ms: z.int() }),
  effect: "write",
});
let echoes = 0;
const contract = defineContract({ name: "acme", operations: [greet, echo] });
const dispatch = createDispatcher(contract, {
  authorize: () => ({}),
  handlers: {
    greet: ({ name }) => ({ text: `Hello ${name}` }),
    echo({ ms }) {
      echoes++;
      return setTimeout(ms, { ms });
    },
  },
});
const server = createServer(mcpEndpoint(contract, { authenticate: () => "anyone", dispatch }));
await once(server.listen(0, "127.0.0.1"), "listening");
afterAll(() => void server.close().closeAllConnections());

function post(method, params, headers) {
  return fetch(`http://127.0.0.1:${server.address().port}/`, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }),
  });
}

const send = async (...request) => (await post(...request)).json();

test.each([
  ["2025", "2026-07-28", "2025-11-25"],
  ["2026", "2025-11-25", "2026-07-28"],
])("an endpoint for the %s revisions alone refuses %s, and names its own", async (year, asked, served) => {
  const serve = onFetch.mcpEndpoint(contract, { authenticate: () => "anyone", dispatch, revisions: [year] });
  const headers = { "content-type": "application/json", "mcp-protocol-version": asked };
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" });
  const { error } = await (
    await serve(new Request("http://localhost/", { method: "POST", headers, body }))
  ).json();
  expect(error.data).toMatchObject({ code: "unsupported_protocol_version", requested: asked });
  expect(error.data.supported).toContain(served);
  expect(error.data.supported).not.toContain(asked);
});

test("a deprecated tool's description opens with what to call instead", async () => {
  const [tool] = (await send("tools/list")).result.tools;
  expect(tool.description).toBe("Deprecated since 2023-06-30. Call welcome instead. Greets a person.");
});

test.each([
  {},
  { _meta: null },
  { _meta: { progressToken: null, "io.modelcontextprotocol/related-task": 5 } },
  { task: { ttl: 1000 } },
])("a call with %j, which the endpoint has no use for, is served normally", async (unused) => {
  const { result } = await send("tools/call", { name: "greet", arguments: { name: "Ada" }, ...unused });
  expect(result.structuredContent).toEqual({ text: "Hello Ada" });
});

test.each([
  ["ping", { _meta: 5 }, "/_meta"],
  [
    "initialize",
    { protocolVersion: "x", capabilities: { roots: 5 }, clientInfo: { name: "t", version: "1" } },
    "/capabilities/roots",
  ],
])("%s with %j, which the SDK would drop or refuse, gets its issue", async (method, params, pointer) => {
  expect((await send(method, params)).error).toMatchObject({
    code: -32602,
    data: { code: "invalid_arguments", issues: [{ pointer }] },
  });
});

test.each([{ sent: '{"name":"Ada"}' }, { sent: [{ name: "Ada" }] }])(
  "the arguments $sent, which are no object, get their patch",
  async ({ sent }) => {
    const { result } = await send("tools/call", { name: "greet", arguments: sent });
    const { patch } = result.structuredContent.remedies.find(({ complete }) => complete);
    expect(applyPatch(sent, patch)).toEqual({ name: "Ada" });
  },
);

test("on 2026-07-28, a call is refused when its Mcp-Param header is missing or contradicts the body", async () => {
  let change = (_headers) => {};
  const gateway = (url, init) => {
    const headers = new Headers(init.headers);
    change(headers);
    return fetch(url, { ...init, headers });
  };
  const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode: "auto" } });
  const url = new URL(`http://127.0.0.1:${server.address().port}/`);
  await client.connect(new StreamableHTTPClientTransport(url, { fetch: gateway }));
  await client.listTools();
  const call = (name) => client.callTool({ name: "greet", arguments: { name } });
  expect((await call("Añil")).structuredContent).toEqual({ text: "Hello Añil" });
  expect((await call(7)).structuredContent.code).toBe("invalid_arguments");

  for (change of [
    (headers) => headers.set("mcp-param-name", "Eve"),
    (headers) => headers.delete("mcp-param-name"),
  ])
    await expect(call("Ada")).rejects.toMatchObject({ code: -32020, data: { code: "header_mismatch" } });
  await client.close();
});

const ENVELOPE = {
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientCapabilities": {},
};
const HEADERS = { "mcp-protocol-version": "2026-07-28", "mcp-method": "tools/call", "mcp-name": "echo" };

test.each([
  ["2025", {}, {}],
  ["2026", { _meta: ENVELOPE }, HEADERS],
])("on %s, callers who use the same id at once each get their own answer", async (_year, params, headers) => {
  const waits = [30, 0, 20, 10];
  const call = (ms) => send("tools/call", { name: "echo", arguments: { ms }, ...params }, headers);
  for (const _round of ["new servers", "kept servers"]) {
    const answers = await Promise.all(waits.map(call));
    expect(answers.map(({ result }) => result.structuredContent.ms)).toEqual(waits);
  }
});

test.each([
  { runs: 1 },
  { runs: 0, params: { arguments: { ms: "soon" } } },
  { runs: 1, params: { requestState: 5, inputResponses: [], task: {} } },
  { runs: 1, meta: { progressToken: 1, "io.modelcontextprotocol/logLevel": "debug" } },
  { runs: 0, meta: { progressToken: null } },
  { runs: 0, meta: { "io.modelcontextprotocol/logLevel": "loud" } },
  { runs: 0, meta: { "io.modelcontextprotocol/clientInfo": { name: 5 } } },
  { runs: 0, meta: { "io.modelcontextprotocol/clientCapabilities": undefined } },
  { runs: 0, meta: { "io.modelcontextprotocol/protocolVersion": "2027-01-01" } },
  { runs: 0, headers: { "mcp-protocol-version": "2025-11-25" } },
  { runs: 0, headers: { "mcp-method": "tools/list" } },
])(
  "on 2026-07-28, a kept Server and the SDK's HTTP handler agree on %j",
  async ({ runs, params, meta, headers }) => {
    async function answerWith(name) {
      const before = echoes;
      const call = { name: "echo", arguments: { ms: 0 }, _meta: { ...ENVELOPE, ...meta }, ...params };
      const response = await post("tools/call", call, { ...HEADERS, ...headers, "mcp-name": name });
      const body = (await response.text()).replaceAll(response.headers.get("x-request-id"), "");
      expect(echoes - before).toBe(runs);
      return { status: response.status, body: JSON.parse(body) };
    }
    // Only the HTTP handler reads a name in Base64.
    expect(await answerWith("echo")).toEqual(await answerWith(`=?base64?${btoa("echo")}?=`));
  },
);
