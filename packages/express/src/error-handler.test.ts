import { once } from "node:events";
import { gzipSync } from "node:zlib";
import { defineContract, defineErrors, oauthErrors, remedy } from "@recourse/contracts";
import { httpStatusErrors } from "@recourse/contracts/foreign";
import express5 from "express";
import express4 from "express-4";
import createError from "http-errors";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { z } from "zod";
import * as mini from "zod/mini";
import { z as z3 } from "zod/v3";
import { errorHandler, notFound } from "./index.ts";

const billing = defineErrors({
  seat_limit_reached: {
    type: "forbidden",
    when: "The plan has no free seat.",
    data: z.object({ seats: z.int() }),
    message: ({ seats }) => `All ${seats} seats are taken.`,
    fix: "Ask an owner to add seats.",
    remedies: () => [remedy.escalate({ to: "owner" })],
    example: { seats: 5 },
  },
});
const contract = defineContract({
  name: "acme",
  docs: "https://acme.test/errors",
  errors: [billing, httpStatusErrors],
});
class SeatError extends Error {}
const SECRET = "postgres://app:hunter2@db";

const form = (zod) =>
  zod
    .object({
      name: zod.string(),
      id: zod.union([zod.number(), zod.object({ sku: zod.string() })]),
      zip: zod.string().length(5),
      site: zod.string().startsWith("https:"),
      email: zod.string().email(),
      age: zod.number().min(18),
      plan: zod.enum(["free", "team"]),
      tags: zod.array(zod.string().max(3)),
      code: zod.string().refine((code) => code.length === 4, "Must have four digits."),
    })
    .strict();

describe.each([
  ["Express 5", express5],
  ["Express 4", express4],
])("%s", (_name, express) => {
  const onError = vi.fn();
  let server;
  let route;

  beforeAll(async () => {
    const app = express();
    const run = (request, response) => route(request, response);
    const keep = ({ fault, status, thrown }) => ({
      error: thrown?.message ?? fault.message,
      statusCode: status,
    });
    app.use(express.json({ limit: 1000 }));
    app.all(["/", "/items/:id", "/legacy", "/strict", "/oauth/token"], run);
    app.use(notFound());
    app.use("/legacy", errorHandler(contract, { keep, onError }));
    app.use("/strict", errorHandler(contract, { zodErrors: "internal", onError }));
    app.use("/oauth", errorHandler(contract, { surface: "oauth", onError }));
    const map = (thrown) =>
      thrown instanceof SeatError ? billing.seat_limit_reached({ seats: 3 }) : undefined;
    app.use(errorHandler(contract, { map, onError }));
    server = app.listen(0, "127.0.0.1");
    await once(server, "listening");
  });
  afterAll(() => server.close());

  async function send(path, init) {
    const response = await fetch(`http://127.0.0.1:${server.address().port}${path}`, init);
    const text = await response.text();
    return { status: response.status, headers: response.headers, text, body: JSON.parse(text) };
  }
  function throwing(thrown, path = "/", method = "GET") {
    route = () => {
      throw thrown;
    };
    return send(path, { method });
  }
  const post = (body, headers) =>
    send("/", { method: "POST", body, headers: { "content-type": "application/json", ...headers } });

  test("a Fault is answered with its status, data, remedy and request id", async () => {
    const { status, headers, body } = await throwing(billing.seat_limit_reached({ seats: 5 }));
    expect(status).toBe(403);
    expect(body).toEqual({
      type: "forbidden",
      code: "seat_limit_reached",
      requestId: headers.get("x-request-id"),
      message: "All 5 seats are taken.",
      fix: "Ask an owner to add seats.",
      remedies: [{ kind: "escalate", auto: false, to: "owner" }],
      docs: "https://acme.test/errors/seat_limit_reached",
      seats: 5,
    });
  });

  test("map turns a team's own error into a Fault", async () => {
    expect((await throwing(new SeatError(SECRET))).body).toMatchObject({
      code: "seat_limit_reached",
      seats: 3,
    });
  });

  test.each([
    ["an Error", new Error(SECRET)],
    ["a string", SECRET],
    ["an http-errors 500", createError(500, SECRET)],
    ["an HTTP client's error", Object.assign(new Error(SECRET), { status: 401, response: {} })],
    [
      "an API client's error",
      Object.assign(new Error(SECRET), { status: 429, headers: { "x-key": SECRET } }),
    ],
    ["an exit status", Object.assign(new Error(SECRET), { status: 1 })],
  ])("%s is masked, and reaches only onError", async (_what, thrown) => {
    const { status, text, body, headers } = await throwing(thrown);
    expect([status, body.code, body.outcome]).toEqual([500, "internal_error", undefined]);
    expect(text + [...headers]).not.toContain("hunter2");
    expect(onError.mock.lastCall[0]).toMatchObject({ cause: thrown, fault: { requestId: body.requestId } });
  });

  test("a server failure in a write says that its outcome is unknown, and a refusal does not", async () => {
    expect((await throwing(new Error(SECRET), "/", "POST")).body.outcome).toBe("unknown");
    const timeout = await throwing(createError(503, SECRET), "/", "POST");
    expect(timeout.body).toMatchObject({ outcome: "unknown", remedies: [{ kind: "wait", auto: false }] });
    expect((await throwing(createError(409), "/", "POST")).body.outcome).toBeUndefined();
  });

  test.each([400, 401, 404, 410, 418, 422, 451, 501, 502, 503])(
    "http-errors keeps status %i",
    async (status) => {
      const answer = await throwing(createError(status, "Their words"));
      expect([answer.status, answer.body.code]).toEqual([status, `http_${status}`]);
      expect(answer.text.includes("Their words")).toBe(status < 500);
    },
  );

  test("expose decides whether the message is shown", async () => {
    expect((await throwing(createError(404, SECRET, { expose: false }))).text).not.toContain("hunter2");
    expect((await throwing(createError(500, "Disk full", { expose: true }))).body.message).toBe("Disk full");
    const bare = await throwing(Object.assign(new Error(SECRET), { status: 404 }));
    expect([bare.status, bare.text.includes("hunter2")]).toEqual([404, false]);
  });

  test("an http-error's headers are sent, and Retry-After becomes a wait", async () => {
    const challenge = { "WWW-Authenticate": 'Basic realm="acme"' };
    const refused = await throwing(createError(401, { headers: challenge }));
    expect(refused.headers.get("www-authenticate")).toBe('Basic realm="acme"');
    const limited = await throwing(createError(429, { headers: { "Retry-After": "42", "X-Quota": 7 } }));
    expect([limited.headers.get("retry-after"), limited.headers.get("x-quota")]).toEqual(["42", "7"]);
    expect(limited.body).toMatchObject({ retryAfter: 42, remedies: [{ kind: "wait", seconds: 42 }] });
  });

  test.each([
    ["zod 4", z],
    ["zod 3", z3],
  ])("an error of %s lists every issue with a specific fix", async (_version, zod) => {
    route = (request) => form(zod).parse(request.body);
    const { status, body } = await post(
      '{"id":{},"zip":"1","site":"x","email":"x","age":3,"plan":"pro","tags":["long"],"code":"1","x":1}',
    );
    expect([status, body.code]).toEqual([400, "invalid_arguments"]);
    expect(Object.fromEntries(body.issues.map(({ pointer, fix }) => [pointer, fix]))).toEqual({
      "/name": "Add it, as a string.",
      "/id": "Send a number. Or: In sku: Add it, as a string.",
      "/zip": "Send exactly 5 characters.",
      "/site": "Send a string that starts with 'https:'.",
      "/email": "Send a valid email.",
      "/age": "Send a number that is at least 18.",
      "/plan": 'Send one of ["free","team"].',
      "/tags/0": "Send at most 3 characters.",
      "/code": "Change it to meet this rule: Must have four digits.",
      "/x": "Remove it.",
    });
  });

  test.each([z, z3])("a zod error about the server's own data is masked, and logged", async (zod) => {
    const row = zod.object({ id: zod.string(), passwordHash: zod.string() });
    route = () => row.parse({ passwordHash: null });
    const { text, body } = await post('{"name":"a"}');
    expect([body.code, body.outcome]).toEqual(["internal_error", "unknown"]);
    expect(text).not.toContain("passwordHash");
    expect(onError.mock.lastCall[0].cause.name).toBe("ZodError");
    expect((await post('{"user":{"password_hash":null}}')).body.code).toBe("invalid_arguments");
  });

  test("a zod error about a path, a query or a missing field stays the caller's", async () => {
    for (const parse of [
      ({ params }) => z.object({ userId: z.uuid() }).parse({ userId: params.id }),
      ({ params }) => z.object({ page: z.coerce.number().int() }).parse({ page: params.id }),
      ({ query }) => z.object({ tag: z.string() }).parse(query),
      ({ query }) => z.object({ needle: z.string() }).parse(query),
    ]) {
      route = parse;
      expect((await send("/items/1.5?tag=a&tag=b")).body.code).toBe("invalid_arguments");
    }
  });

  test("with zodErrors: internal, none is the caller's", async () => {
    const { error } = z.object({ code: z.string() }).safeParse({});
    expect((await throwing(error, "/strict")).body.code).toBe("internal_error");
  });

  test("an error of zod/mini is read too", async () => {
    route = (request) => mini.parse(mini.object({ n: mini.number() }), request.body);
    expect((await post('{"n":"1"}')).body.issues).toMatchObject([{ field: "n", fix: "Send a number." }]);
  });

  test.each([
    ["invalid_json", 400, '{"password": hunter2}', {}],
    ["payload_too_large", 413, JSON.stringify({ text: "x".repeat(2000) }), {}],
    ["unsupported_media_type", 415, "{}", { "content-type": "application/json; charset=latin9" }],
    ["unsupported_media_type", 415, "{}", { "content-encoding": "lzma" }],
    ["malformed_request", 400, gzipSync("{}").subarray(3), { "content-encoding": "gzip" }],
  ])("body-parser's refusal becomes %s, without the body's text", async (code, status, body, headers) => {
    const answer = await post(body, headers);
    expect([answer.body.code, answer.status]).toEqual([code, status]);
    expect(answer.text).not.toContain("hunter2");
  });

  test("an unknown path and a broken escape get JSON", async () => {
    expect((await send("/nowhere")).body.code).toBe("route_not_found");
    expect((await send("/items/%E0")).body.code).toBe("invalid_url");
  });

  test("keep adds the members that clients read, and is never given a failure's text", async () => {
    const { body } = await throwing(createError(404, "No such order"), "/legacy");
    expect(body).toMatchObject({ error: "No such order", statusCode: 404, code: "http_404" });
    expect((await throwing(new Error(SECRET), "/legacy")).text).not.toContain("hunter2");
  });

  test("OAuth routes get RFC 6749 bodies", async () => {
    const grant = await throwing(oauthErrors.invalid_grant(), "/oauth/token", "POST");
    expect([grant.status, grant.body.error]).toEqual([400, "invalid_grant"]);
    expect(grant.headers.get("cache-control")).toBe("no-store");
    const client = await throwing(createError(401, 'Client "café" is unknown'), "/oauth/token", "POST");
    expect(client.body.error).toBe("invalid_client");
    expect(client.body.error_description).toMatch(/^Client 'cafe' is unknown\. Send/);
    const { error } = z.object({ code: z.string() }).safeParse({});
    const invalid = await throwing(error, "/oauth/token", "POST");
    expect(invalid.body).toMatchObject({
      error: "invalid_request",
      error_description: expect.stringMatching(/code: .*Add it/),
    });
    const crash = await throwing(new Error(SECRET), "/oauth/token", "POST");
    expect([crash.body.error, crash.text.includes("hunter2")]).toEqual(["server_error", false]);
  });

  test("headers that were meant for the success are dropped", async () => {
    route = (_request, response) => {
      response.attachment("a.csv").set({ "content-encoding": "gzip", "cache-control": "max-age=600" });
      throw createError(404);
    };
    const { headers, body } = await send("/");
    expect(body.code).toBe("http_404");
    expect([headers.get("content-disposition"), headers.get("cache-control")]).toEqual([null, "no-store"]);
  });

  test("half an answer is broken off, and a whole one is left alone", async () => {
    route = (_request, response) => {
      response.write('{"items":[');
      throw new Error(SECRET);
    };
    await expect(send("/")).rejects.toThrow(/terminated|fetch failed/);
    route = (_request, response) => {
      response.json({ done: true });
      throw new Error(SECRET);
    };
    expect((await send("/")).body).toEqual({ done: true });
  });
});
