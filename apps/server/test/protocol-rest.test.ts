import { brotliCompressSync, gzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, test } from "vitest";
import { head, raw } from "./support/raw.ts";
import { bearer, post, read, rest, succeed } from "./support/requests.ts";
import { newPage, startServer } from "./support/server.ts";

let server;
let key;
let pages;
beforeAll(async () => {
  server = await startServer();
  key = bearer(server.demo.keys.manager);
  pages = `${server.url}/v1/projects/${server.demo.project.id}/pages`;
});
afterAll(() => server.stop());

test("every response has a request id of its own, successes included", async () => {
  const paths = [
    "/healthz",
    "/readyz",
    "/openapi.json",
    "/v1/projects",
    "/sites/casa-demo",
    "/sites/none",
    "/panel",
    "/errors",
    "/.well-known/agent-card.json",
    "/.well-known/oauth-authorization-server",
    "/.well-known/oauth-protected-resource/mcp",
  ];
  const responses = await Promise.all([
    ...paths.map((path) => read(fetch(server.url + path, { headers: key, redirect: "manual" }))),
    post(`${server.url}/mcp`, { jsonrpc: "2.0", method: "notifications/initialized" }, key),
    ...["/v1/projects", "/openapi.json", "/oauth/token", "/mcp"].map((path) =>
      read(fetch(server.url + path, { method: "OPTIONS" })),
    ),
  ]);
  const ids = responses.map(({ headers }) => headers["x-request-id"]);
  expect(new Set(ids.filter(Boolean)).size).toBe(responses.length);
});

test.each([
  ["bytes that are not HTTP", "\x16\x03\x01 hello\r\n\r\n", "malformed_request"],
  ["a space in a header's name", head("GET", "/v1/projects", { "bad name": "x" }), "malformed_request"],
  [
    "two ways to frame a body",
    head("POST", "/mcp", { "content-length": 1, "transfer-encoding": "chunked" }),
    "malformed_request",
  ],
  [
    "a broken chunk",
    `${head("POST", "/a2a", { "content-type": "application/json", "transfer-encoding": "chunked" })}zz\r\n`,
    "malformed_request",
  ],
  ["no Host", "GET /v1/projects HTTP/1.1\r\n\r\n", "malformed_request"],
  ["an Expect that nobody knows", head("GET", "/v1/projects", { expect: "magic" }), "malformed_request"],
  ["CONNECT", head("CONNECT", "localhost:1"), "malformed_request"],
  ["a target that is no path", head("OPTIONS", "*"), "invalid_url"],
  ["an absolute target that is no URL", head("GET", "http://[::/v1/projects"), "invalid_url"],
  ["an upgrade", head("GET", "/nowhere", { connection: "upgrade", upgrade: "websocket" }), "route_not_found"],
])("%s gets a Fault with a request id", async (_name, request, code) => {
  const { headers, body } = await raw(server, request);
  expect(body).toMatchObject({ code, requestId: headers["x-request-id"] });
});

test("a broken escape in a parameter or the query is refused, not replaced", async () => {
  for (const path of ["/v1/templates/%FF", `/v1/projects/${server.demo.project.id}/page?slug=caf%E9`]) {
    expect((await raw(server, head("GET", path, key))).body.code).toBe("invalid_url");
  }
});

test("path, query and body make one input, in which two values for a name are an issue", async () => {
  const { path, ...page } = newPage(server);
  expect((await post(`${pages}?path=${path}`, page, key)).status).toBe(201);
  for (const [query, body, field] of [
    ["?path=other", newPage(server), "path"],
    ["", newPage(server, { project_id: "prj_other" }), "project_id"],
  ]) {
    expect((await post(pages + query, body, key)).body).toMatchObject({
      code: "ValidationFailed",
      issues: [{ field, problem: expect.stringContaining("different values") }],
    });
  }
});

test("a query's numbers are read as numbers, and its unknown names are issues", async () => {
  const state = (query) =>
    rest(server, "get-project-state", { project_id: server.demo.project.id, ...query });
  expect((await state({ limit: 1 })).body.next_cursor).toBeDefined();
  expect((await state({ limit: "1e1", sort: "x" })).body.issues.map(({ field }) => field).sort()).toEqual([
    "limit",
    "sort",
  ]);
});

test("a body that is no object is an issue of the whole input", async () => {
  expect((await post(pages, [newPage(server)], key)).body.issues[0]).toMatchObject({
    pointer: "",
    problem: expect.stringContaining("array"),
  });
});

test.each([
  [
    "a BOM and CRLF",
    (json) => `\ufeff${json.replaceAll(",", ",\r\n")}\r\n`.replace("each,\r\n", "each,"),
    {},
  ],
  ["a charset", (json) => json, { "content-type": 'Application/JSON; charset="UTF-8"' }],
  [
    "Latin-1 that says so",
    (json) => Buffer.from(json, "latin1"),
    { "content-type": "application/json; charset=iso-8859-1" },
  ],
  [
    "UTF-16 that says so",
    (json) => Buffer.from(`\ufeff${json}`, "utf16le"),
    { "content-type": "application/json; charset=utf-16" },
  ],
  ["gzip", gzipSync, { "content-encoding": "gzip" }],
  ["brotli", brotliCompressSync, { "content-encoding": "br" }],
])("a body with %s is read as a clean one is", async (_name, write, headers) => {
  const page = newPage(server, { content: "Jalapeño à la crème" });
  expect((await post(pages, write(JSON.stringify(page)), { ...key, ...headers })).status).toBe(201);
  expect(
    (await succeed(server, "get-page-content", { project_id: page.project_id, path: page.path })).content,
  ).toBe(page.content);
});

test("bytes that are not UTF-8, or not the gzip that they claim to be, are refused with the cause", async () => {
  const latin1 = Buffer.from(JSON.stringify(newPage(server, { content: "Jalapeño" })), "latin1");
  expect((await post(pages, latin1, key)).body).toMatchObject({
    code: "invalid_json",
    message: expect.stringContaining("not valid utf-8"),
  });
  expect((await post(pages, "{}", { ...key, "content-encoding": "gzip" })).body.code).toBe(
    "malformed_request",
  );
  expect((await post(pages, "{}", { ...key, "content-encoding": "zip" })).body.message).toContain(
    "Content-Encoding",
  );
});

test("a caller who asks for problem details gets the same facts as RFC 9457", async () => {
  const { headers, body } = await rest(
    server,
    "get-doc-template",
    { id: "blog" },
    { headers: { accept: "application/problem+json" } },
  );
  expect(headers["content-type"]).toBe("application/problem+json");
  expect(body).toMatchObject({
    type: `${server.url}/errors/invalid_arguments`,
    status: 400,
    detail: expect.any(String),
    issues: [{ field: "id" }],
  });
});

test("whatever the input, a Fault stays within 32 KB", async () => {
  const junk = Object.fromEntries(
    Array.from({ length: 3000 }, (_, index) => [`${index}${"🌮".repeat(500)}`, index]),
  );
  const { text, body } = await rest(server, "create-page", newPage(server, junk));
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(32_000);
  expect([body.code, body.omitted_issues > 0]).toEqual(["ValidationFailed", true]);
});
