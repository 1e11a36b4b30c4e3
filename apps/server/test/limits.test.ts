import { gzipSync } from "node:zlib";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { obtainToken } from "./support/oauth.ts";
import { head, raw } from "./support/raw.ts";
import { a2a, bearer, mcp, post, read, rest, rpc } from "./support/requests.ts";
import { startServer } from "./support/server.ts";

let server;
let now = Date.now();
beforeAll(async () => {
  server = await startServer({ limits: true });
});
beforeEach(() => {
  // Each test starts after every window of the one before has closed.
  now += 3 * 3600 * 1000;
  vi.useFakeTimers({ toFake: ["Date"], now });
});
afterEach(() => vi.useRealTimers());
afterAll(() => server.stop());

const wait = (seconds) => vi.advanceTimersByTime(seconds * 1000);
const toolCall = (secret) => mcp(server, "list-my-projects", {}, { secret });
const ping = (headers) => post(`${server.url}/public/mcp`, rpc("ping"), headers);

/** How many of so many calls were not refused by a limit. */
async function admitted(calls, send) {
  let passed = 0;
  for (let sent = 0; sent < calls; sent += 20) {
    const answers = await Promise.all(
      Array.from({ length: Math.min(20, calls - sent) }, (_, index) => send(sent + index)),
    );
    passed += answers.filter(({ status }) => status !== 429).length;
  }
  return passed;
}

async function expectTrueWait(send, seconds) {
  const { status, headers, body } = await send();
  expect([status, headers["retry-after"], body.code, body.retryAfter]).toEqual([
    429,
    String(seconds),
    "RATE_LIMITED",
    seconds,
  ]);
  wait(seconds - 1);
  expect((await send()).body.retryAfter).toBe(1);
  wait(1);
  expect((await send()).status).not.toBe(429);
}

test("tool call 120 passes and 121 waits, while other methods, other keys and REST go on", async () => {
  expect(await admitted(120, () => toolCall())).toBe(120);
  wait(17);
  expect((await post(`${server.url}/mcp`, rpc("tools/list"), bearer(server.demo.keys.manager))).status).toBe(
    200,
  );
  expect([
    (await toolCall(server.demo.keys.editor)).status,
    (await rest(server, "list-my-projects")).status,
  ]).toEqual([200, 200]);
  await expectTrueWait(toolCall, 43);
});

test("tool call 2,000 passes and 2,001 waits for the hour, however many were refused before", async () => {
  for (let minute = 0; minute < 16; minute++) {
    expect(await admitted(123, () => toolCall())).toBe(120);
    wait(60);
  }
  expect(await admitted(80, () => toolCall())).toBe(80);
  await expectTrueWait(toolCall, 44 * 60);
});

test("a token is counted per person and client, and other methods have a limit of their own", async () => {
  const [first, second] = [
    await obtainToken(server, { role: "viewer", scopes: ["read"] }),
    await obtainToken(server, { role: "viewer", scopes: ["read"] }),
  ];
  expect(await admitted(121, () => toolCall(first.access_token))).toBe(120);
  expect(await admitted(121, () => post(`${server.url}/mcp`, rpc("ping"), bearer(second.access_token)))).toBe(
    120,
  );
  expect((await toolCall(second.access_token)).status).toBe(200);
});

test("REST takes 600 calls a minute from a caller", async () => {
  const send = () => rest(server, "get-doc-template", { id: "none" });
  expect(await admitted(600, send)).toBe(600);
  await expectTrueWait(send, 60);
});

test("OAuth takes 60 calls a minute from an address", async () => {
  const send = () =>
    read(
      fetch(`${server.url}/oauth/token`, {
        method: "POST",
        body: new URLSearchParams({ grant_type: "none" }),
      }),
    );
  expect(await admitted(60, send)).toBe(60);
  await expectTrueWait(send, 60);
});

test("the public endpoints take 120 calls a minute from an address, whatever X-Forwarded-For claims", async () => {
  expect(await admitted(120, (index) => ping({ "x-forwarded-for": `203.0.113.${index}` }))).toBe(120);
  expect((await ping({ "x-forwarded-for": "198.51.100.1" })).status).toBe(429);
  await expectTrueWait(() => a2a(server, [{ text: "hours" }]), 60);
});

test("behind a trusted proxy the address is the one that the proxy added, and its request id is kept", async () => {
  const proxied = await startServer({ env: { TRUST_PROXY: "127.0.0.1", PUBLIC_CALLS_PER_MINUTE: "1" } });
  const from = async (forwarded) =>
    (await post(`${proxied.url}/public/mcp`, rpc("ping"), { "x-forwarded-for": forwarded })).status;
  expect([
    await from("203.0.113.1"),
    await from("203.0.113.2"),
    await from("198.51.100.9, 203.0.113.1"),
  ]).toEqual([200, 200, 429]);
  expect([
    await from("2001:db8::1"),
    await from("2001:0db8:0:0:5::2"),
    await from("2001:db8:0:1::1"),
  ]).toEqual([200, 429, 200]);
  const idFrom = async ({ url }, id) =>
    (await read(fetch(`${url}/nope`, { headers: { "x-request-id": id } }))).body.requestId;
  expect(await idFrom(proxied, "proxy-id-12345")).toBe("proxy-id-12345");
  expect(await idFrom(proxied, "not <an> id at all")).not.toContain("<an>");
  expect(await idFrom(server, "proxy-id-12345")).not.toBe("proxy-id-12345");
  await proxied.stop();
});

test.each(["/public/mcp", "/a2a"])(
  "%s takes 16,384 bytes and not one more: plain, chunked or compressed",
  async (path) => {
    const url = server.url + path;
    const ways = [
      (body) => post(url, body),
      (body) => post(url, gzipSync(body), { "content-encoding": "gzip" }),
      (body) =>
        read(
          fetch(url, {
            method: "POST",
            duplex: "half",
            body: new Blob([body]).stream(),
            headers: { "content-type": "application/json" },
          }),
        ),
    ];
    for (const send of ways) {
      const sized = (bytes) => send(JSON.stringify(rpc("ping")).padEnd(bytes));
      expect((await sized(16_384)).status).toBe(200);
      expect(await sized(16_385)).toMatchObject({
        status: 413,
        body: { code: "payload_too_large", limit_bytes: 16_384 },
      });
    }
    const endless = `${head("POST", path, { "content-type": "application/json", "transfer-encoding": "chunked" })}5000\r\n${" ".repeat(0x5000)}\r\n`;
    expect((await raw(server, endless)).status).toBe(413);
  },
);

test("behind credentials a body may have 16 MiB, and is not read before they are checked", async () => {
  const limit = 16 * 1024 * 1024;
  const key = bearer(server.demo.keys.manager);
  expect((await post(`${server.url}/mcp`, JSON.stringify(rpc("ping")).padEnd(limit), key)).status).toBe(200);
  for (const path of ["/mcp", `/v1/projects/${server.demo.project.id}/pages`]) {
    const announced = { "content-type": "application/json", "content-length": limit + 1 };
    expect((await raw(server, head("POST", path, { ...announced, ...key }))).status).toBe(413);
    expect((await raw(server, head("POST", path, announced))).status).toBe(401);
  }
});
