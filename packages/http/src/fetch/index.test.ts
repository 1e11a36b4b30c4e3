import { defineContract, defineOperation } from "@recourse/contracts";
import { createDispatcher } from "@recourse/validate";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { readJson, restRouter, withFaults } from "./index.ts";

const note = z.object({ text: z.string().optional() });
const add = defineOperation({
  name: "add",
  description: "",
  route: "POST /notes",
  input: note,
  output: note,
  effect: "write",
  deprecated: { since: "2023-07-01", sunset: "2024-06-30", note: "Call add-memo instead." },
});
const contract = defineContract({ name: "acme", operations: [add] });
const dispatch = createDispatcher(contract, { authorize() {}, handlers: { add: (input) => input } });
const options = { authenticate() {}, dispatch, onError() {}, bodyLimit: 1000 };
const rest = restRouter(contract, options);

const JSON_TYPE = { "content-type": "application/json" };
const post = (body, headers = JSON_TYPE, path = "/notes") =>
  new Request(`http://acme.test${path}`, { method: "POST", body, headers, duplex: "half" });
const codeOf = async (response) => (await (await response).json()).code;
const bytesOf = (text) => new TextEncoder().encode(text);

test("a deprecated operation's answers, good or bad, have RFC 9745's and RFC 8594's dates", async () => {
  const headersOf = async (request) => {
    const { status, headers } = await rest(request);
    return [status, headers.get("deprecation"), headers.get("sunset")];
  };
  // The RFC's own example, @1688169599, is the last second of the day before.
  const dates = ["@1688169600", "Sun, 30 Jun 2024 00:00:00 GMT"];
  expect(await headersOf(post("{}"))).toEqual([200, ...dates]);
  expect(await headersOf(post("{"))).toEqual([400, ...dates]);
  expect(await headersOf(new Request("http://acme.test/notes"))).toEqual([405, null, null]);
});

test("a body that arrives byte by byte is read whole", async () => {
  const stream = ReadableStream.from(Array.from(bytesOf('{"text":"café"}'), (byte) => Uint8Array.of(byte)));
  expect(await (await rest(post(stream))).json()).toEqual({ text: "café" });
});

test("a body with no end is read only up to the limit", async () => {
  let sent = 0;
  const stream = new ReadableStream({
    pull(body) {
      sent++;
      body.enqueue(bytesOf(" ".repeat(100)));
    },
  });
  expect(await codeOf(rest(post(stream)))).toBe("payload_too_large");
  expect(sent).toBeLessThan(15);
});

test("a runtime that decompresses with no backpressure is given no more once the limit is passed", async () => {
  let given = 0;
  // As workerd's: it takes every write at once.
  class Eager extends TransformStream {
    constructor() {
      const transform = (chunk, output) => {
        given += chunk.length;
        output.enqueue(new Uint8Array(chunk.length * 1000));
      };
      super({ transform }, undefined, { highWaterMark: Number.POSITIVE_INFINITY });
    }
  }
  vi.stubGlobal("DecompressionStream", Eager);
  onTestFinished(() => vi.unstubAllGlobals());
  const request = post(new Uint8Array(100_000), { ...JSON_TYPE, "content-encoding": "gzip" });
  await expect(readJson(request)).rejects.toMatchObject({ code: "payload_too_large" });
  expect(given).toBe(8192);
});

test("a body that stalls gets request_timeout, and one that breaks off malformed_request", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const stalled = rest(post(new ReadableStream()));
  await vi.advanceTimersByTimeAsync(10_000);
  expect(await codeOf(stalled)).toBe("request_timeout");
  const broken = new ReadableStream({ pull: (body) => body.error(new Error("reset")) });
  expect(await codeOf(rest(post(broken)))).toBe("malformed_request");
});

test("with no media type, an empty stream is no body, and any other is refused", async () => {
  expect((await rest(post(ReadableStream.from([]), {}))).status).toBe(200);
  expect(await codeOf(rest(post(bytesOf('{"text":"a"}'), {})))).toBe("unsupported_media_type");
});

test("a body that the app has already used is the server's failure, not the caller's", async () => {
  const request = post("{}");
  await request.text();
  expect(await codeOf(rest(request))).toBe("internal_error");
});

test("authenticate gets what the runtime passes with the request", async () => {
  const authenticate = vi.fn();
  const request = post("{}");
  await restRouter(contract, { ...options, authenticate })(request, { KEY: "k" });
  expect(authenticate).toHaveBeenCalledWith(request, { KEY: "k" });
});

test("basePath comes before every route", async () => {
  const under = restRouter(contract, { ...options, basePath: "/api/" });
  expect((await under(post("{}", JSON_TYPE, "/api/notes"))).status).toBe(200);
  expect(await codeOf(under(post("{}")))).toBe("route_not_found");
});

test("withFaults passes on the handler's arguments, and a Response that it throws", async () => {
  const handler = withFaults((_request, { to }) => Promise.reject(Response.redirect(to)), contract);
  expect((await handler(post("{}"), { to: "http://acme.test/login" })).status).toBe(302);
});

test("withFaults leaves Next.js its redirect, but masks another error that has a digest", async () => {
  const throwing = (digest) =>
    withFaults(() => Promise.reject(Object.assign(new Error(), { digest })), contract, options)(post("{}"));
  await expect(throwing("NEXT_REDIRECT;replace;/login;307;")).rejects.toHaveProperty("digest");
  expect(await codeOf(throwing("2738495012"))).toBe("internal_error");
});

test.each([
  ["json", '{"password":"hunter2hunter2"}', JSON_TYPE],
  [
    "formData",
    "password=hunter2hunter2&password=other",
    { "content-type": "application/x-www-form-urlencoded" },
  ],
])("a secret that the handler read with request.%s() stays out of the log", async (read, body, headers) => {
  const onError = vi.fn();
  async function handler(request) {
    await request[read]();
    throw new Error("duplicate value 'hunter2hunter2'");
  }
  await withFaults(handler, contract, { onError })(post(body, headers));
  expect(onError.mock.calls[0][0].cause.message).toBe("duplicate value '[redacted]'");
});

test.each([
  ['{"a":1}', { a: 1 }],
  ["", undefined],
])("readJson can be called twice, on %j", async (text, value) => {
  const request = post(text);
  expect([await readJson(request), await readJson(request)]).toEqual([value, value]);
});

test("a call whose body other code has streamed away does not run without it", async () => {
  const request = post('{"text":"a"}');
  await request.body.pipeTo(new WritableStream());
  expect(await codeOf(rest(request))).toBe("internal_error");
});

test("a thrown redirect is passed on where the server has replaced the global Response, as Hono's does", async () => {
  const redirect = Response.redirect("http://acme.test/login");
  vi.stubGlobal("Response", class extends Response {});
  onTestFinished(() => vi.unstubAllGlobals());
  expect(await withFaults(() => Promise.reject(redirect), contract, options)(post("{}"))).toBe(redirect);
});
