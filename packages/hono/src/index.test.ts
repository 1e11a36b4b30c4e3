import { defineContract } from "@recourse/contracts";
import { Hono } from "hono";
import { basicAuth } from "hono/basic-auth";
import { bodyLimit } from "hono/body-limit";
import { cors } from "hono/cors";
import { HTTPException } from "hono/http-exception";
import { requestId } from "hono/request-id";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { errorHandler, notFound, validator } from "./index.ts";

const contract = defineContract({ name: "acme" });
const onError = vi.fn();
const create = () => new Hono().onError(errorHandler(contract, { onError })).notFound(notFound(contract));
const post = (app, body, type = "application/json") =>
  app.request("/", { method: "POST", body, headers: { "content-type": type } });
const loan = z.object({ days: z.int() });

test("Hono's own middleware keeps its status and its challenge", async () => {
  const locked = await create()
    .use(basicAuth({ username: "a", password: "b" }))
    .request("/");
  expect([locked.status, locked.headers.get("www-authenticate")]).toEqual([401, 'Basic realm="Secure Area"']);
  expect((await locked.json()).code).toBe("http_401");
  const limited = create().post("/", bodyLimit({ maxSize: 1 }), async (c) => c.json(await c.req.json()));
  expect((await (await post(limited, "{}")).json()).code).toBe("http_413");
});

test.each(["/", "/nowhere"])(
  "the error for %s has the headers of cors, and Hono's request id",
  async (path) => {
    const app = create().use(cors(), requestId({ generator: () => "hono-made-this" }));
    const response = await app.get("/", () => Promise.reject(new Error())).request(path);
    expect(response.headers.get("access-control-allow-origin")).toBe("*");
    expect((await response.json()).requestId).toBe("hono-made-this");
  },
);

test("middleware that fails after the route leaves none of the success's headers or lifetime", async () => {
  const app = create().use((_c, next) => next().then(() => Promise.reject(new Error())));
  app.get("/", (c) => c.text("ok", 200, { "content-length": "2", "cache-control": "max-age=60" }));
  const { status, headers } = await app.request("/");
  expect([status, headers.get("content-length"), headers.get("cache-control")]).toEqual([
    500,
    null,
    "no-store",
  ]);
});

test("an exception that redirects is not an error", async () => {
  const res = new Response(null, { headers: { location: "/login" } });
  const app = create().get("/", () => Promise.reject(new HTTPException(302, { res })));
  const response = await app.request("/");
  expect([response.status, response.headers.get("location")]).toEqual([302, "/login"]);
});

test("a form's password is kept out of the log", async () => {
  const app = create().post("/", async (c) => {
    throw new Error(`refused ${(await c.req.parseBody()).password}`);
  });
  await post(app, "password=hunter2hunter2", "application/x-www-form-urlencoded");
  expect(onError.mock.lastCall[0].cause.message).toBe("refused [redacted]");
});

test.each(["application/x-www-form-urlencoded", "Application/X-WWW-FORM-URLENCODED"])(
  "each value of a repeated field is kept out of the log, as %s",
  async (type) => {
    const app = create().post("/", async (c) => {
      throw new Error(`refused ${(await c.req.formData()).get("password")}`);
    });
    await post(app, "password=hunter2hunter2&password=other", type);
    expect(onError.mock.lastCall[0].cause.message).toBe("refused [redacted]");
  },
);

test("other code can read the body before the validator, and after it", async () => {
  const readFirst = (c, next) => c.req.json().then(() => next());
  const route = async (c) => c.json([c.req.valid("json"), await c.req.json()]);
  for (const before of [[], [readFirst]]) {
    const app = create().post("/", ...before, validator("json", loan), route);
    expect(await (await post(app, '{"days":1}')).json()).toEqual([{ days: 1 }, { days: 1 }]);
  }
});

test("a body of another media type is refused, not taken for an empty one", async () => {
  const app = create().post("/", validator("json", loan.partial()), (c) => c.text("ok"));
  expect((await post(app, '{"days":1}', "text/plain")).status).toBe(415);
});

test("the validator takes an async refinement, and an effect in place of the method's", async () => {
  const schema = z.object({
    days: z
      .int()
      .refine(async (days) => days < 9, "Is too long.")
      .optional(),
  });
  const app = create().post("/", validator("json", schema, { effect: "destructive" }), (c) => c.text("ok"));
  expect((await (await post(app, '{"days":9}')).json()).issues).toMatchObject([{ pointer: "/days" }]);
  expect((await (await post(app, '{"days":""}')).json()).remedies).toMatchObject([{ auto: false }]);
});

test("path parameters and a query get the types of their schemas", async () => {
  const app = create().get(
    "/:days",
    validator("param", loan),
    validator("query", z.object({ ids: z.array(z.int()) })),
    (c) => c.json({ ...c.req.valid("param"), ...c.req.valid("query") }),
  );
  expect(await (await app.request("/7?ids=1&ids=2")).json()).toEqual({ days: 7, ids: [1, 2] });
});

test("a broken multipart body is the caller's mistake, and a route's second read of the raw body is not", async () => {
  const form = create().post("/", async (c) => c.json(await c.req.parseBody()));
  const broken = await post(form, "--x\r\nbroken", "multipart/form-data; boundary=x");
  expect([broken.status, (await broken.json()).code]).toEqual([400, "malformed_request"]);
  const twice = create().post("/", async (c) => c.json([await c.req.raw.text(), await c.req.json()]));
  expect((await post(twice, "{}")).status).toBe(500);
});

test("an error does not keep the Location of the success that it replaced", async () => {
  const app = create().use((_c, next) => next().then(() => Promise.reject(new Error())));
  app.post("/", (c) => c.json({}, 201, { location: "/loans/1" }));
  expect((await post(app, "{}")).headers.has("location")).toBe(false);
});
