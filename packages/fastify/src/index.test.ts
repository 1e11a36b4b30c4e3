import { defineContract } from "@recourse/contracts";
import { applyPatch } from "@recourse/validate";
import Fastify from "fastify";
import { expect, test } from "vitest";
import { z } from "zod";
import { faults } from "./index.ts";

const contract = defineContract({ name: "acme" });
const object = (properties, required = []) => ({ type: "object", properties, required });

/** An app whose one route sends back its body. */
function appWith(route, serverOptions) {
  const app = Fastify(serverOptions).register(faults, { contract });
  return app.post("/:id", { handler: async ({ body }) => body, ...route });
}
const post = (app, payload, rest) => app.inject({ method: "POST", url: "/1", payload, ...rest });
const faultOf = async (...args) => (await post(...args)).json();

test("a request that Fastify accepts is still coerced, filled in and trimmed", async () => {
  const properties = { days: { type: "integer" }, kind: { type: "string", default: "loan" } };
  const app = appWith({ schema: { body: { ...object(properties), additionalProperties: false } } });
  expect((await post(app, { days: "14", extra: 1 })).json()).toEqual({ days: 14, kind: "loan" });
});

test("a patch fits the body as it was sent, not as Ajv left it", async () => {
  const properties = {
    tags: { type: "array", items: { type: "string" } },
    is_urgent: { type: "boolean", default: false },
    sizes: { type: "array", items: { type: "integer" } },
  };
  const app = appWith({ schema: { body: { ...object(properties), additionalProperties: false } } });
  const sent = { tags: "a", isUrgent: true, sizes: "[1, 2]" };
  const { patch } = (await faultOf(app, sent)).remedies.find(({ complete }) => complete);
  expect((await post(app, applyPatch(sent, patch))).json()).toEqual({
    tags: ["a"],
    is_urgent: true,
    sizes: [1, 2],
  });
});

test.each([
  ["a shared schema", object({ box: { $ref: "box#" } })],
  ["a part of a shared schema", object({ box: object({ sizes: { $ref: "box#/properties/sizes" } }) })],
  [
    "a schema per media type",
    { content: { "application/json": { schema: object({ box: { $ref: "box#" } }) } } },
  ],
])("%s gets patches too", async (_name, body) => {
  const app = appWith({ schema: { body } });
  app.addSchema({ $id: "box", ...object({ sizes: { type: "array", items: { type: "integer" } } }) });
  expect((await faultOf(app, { box: { sizes: "[1, 2]" } })).remedies).toMatchObject([
    { complete: true, patch: [{ path: "/box/sizes", value: [1, 2] }] },
  ]);
});

test("so does a zod schema behind the app's own validator compiler", async () => {
  const app = appWith({
    schema: { body: z.object({ days: z.int() }) },
    validatorCompiler:
      ({ schema }) =>
      (data) => ({ error: schema.safeParse(data).error }),
  });
  expect((await faultOf(app, { days: "14" })).remedies).toMatchObject([{ auto: true, complete: true }]);
});

test("a format that only the app's Ajv knows is an issue, and no patch that breaks it is complete", async () => {
  const body = object({
    sizes: { type: "array", items: { type: "integer" } },
    isbn: { type: "string", format: "isbn" },
  });
  const app = appWith({ schema: { body } }, { ajv: { customOptions: { formats: { isbn: /^\d{13}$/ } } } });
  expect((await faultOf(app, { isbn: "1" })).issues).toMatchObject([
    { pointer: "/isbn", problem: 'Must match format "isbn".' },
  ]);
  expect((await faultOf(app, { isbn: "1", sizes: "[1, 2]" })).remedies).toMatchObject([{ complete: false }]);
});

test("a patch is not complete while another part of the request would be refused", async () => {
  const body = object({ sizes: { type: "array", items: { type: "integer" } } });
  const app = appWith({ schema: { body, querystring: object({}, ["team"]) } });
  const isComplete = async (url) => (await faultOf(app, { sizes: "[1, 2]" }, { url })).remedies[0].complete;
  expect([await isComplete("/1"), await isComplete("/1?team=a")]).toEqual([false, true]);
});

test("a required field that has a default is not missing", async () => {
  const properties = { kind: { type: "string", default: "loan" }, tags: { type: "object" } };
  const fault = await faultOf(appWith({ schema: { body: object(properties, ["kind"]) } }), { tags: "{}" });
  expect(fault).toMatchObject({ issues: [{ pointer: "/tags" }], remedies: [{ complete: true }] });
});

test.each([
  ["adds a field", { ids: "[1]" }, (body) => ({ ...body, owner: "u1" })],
  ["decodes one", { owner: "u1", ids: "[1]", days: "x" }, (body) => Object.assign(body, { ids: [1] })],
  ["renames one", { user: "u1", ids: "[1]" }, ({ user, ...rest }) => ({ ...rest, owner: user })],
])("where a hook %s, the issue is Ajv's, with no patch", async (_name, sent, change) => {
  const ids = { type: "array", items: { type: "integer" } };
  const body = object({ owner: { type: "string" }, ids, days: { type: "integer" } }, ["owner"]);
  async function preValidation(request) {
    request.body = change(request.body);
  }
  const app = appWith({ schema: { body }, preValidation });
  const { issues, remedies = [] } = await faultOf(app, sent);
  expect([issues.map(({ pointer }) => pointer), remedies]).toEqual([[sent.days ? "/days" : "/ids/0"], []]);
});

test("a body that the app's parser made an instance of a class gets the same Fault", async () => {
  const body = {
    ...object({ dryRun: { type: "boolean" }, days: { type: "integer" } }),
    additionalProperties: false,
  };
  const parse = async (_request, text) => Object.assign(new (class Loan {})(), JSON.parse(text));
  const app = appWith({ schema: { body } });
  const own = appWith({ schema: { body } });
  own.addContentTypeParser("application/json", { parseAs: "string" }, parse);
  const sent = { dry_run: true, days: "many" };
  const { issues, remedies } = await faultOf(app, sent);
  expect(issues).toHaveLength(2);
  expect(await faultOf(own, sent)).toMatchObject({ issues, remedies });
});

test.each([
  ["no hook", true, (route) => appWith(route)],
  ["a route's hook", false, (route, preValidation) => appWith({ ...route, preValidation })],
  ["the app's hook", false, (route, hook) => appWith(route).addHook("preValidation", hook)],
])("with %s, a patch's auto and complete are %s", async (_name, trusted, build) => {
  const body = object({ dryRun: { type: "boolean" } }, ["dryRun"]);
  async function readsText({ body }) {
    if ("dryRun" in body) body.dryRun = body.dryRun === "true";
  }
  const { remedies } = await faultOf(build({ schema: { body } }, readsText), { dry_run: "true" });
  expect(remedies.map(({ auto, complete }) => [auto, complete])).toEqual([[trusted, trusted]]);
});

test.each(["before", "after"])("no patch changes a text that a hook reads, %s the mistake", async (order) => {
  const fields = Object.entries({ dryRun: { type: "boolean" }, where: { type: "object" } });
  const body = object(Object.fromEntries(order === "before" ? fields : fields.reverse()));
  const preValidation = async ({ body }) => void Object.assign(body, { dryRun: body.dryRun === "true" });
  const { issues, remedies = [] } = await faultOf(appWith({ schema: { body }, preValidation }), {
    dryRun: "true",
    where: "{}",
  });
  expect(issues).toMatchObject([{ pointer: "/where" }]);
  expect(remedies.flatMap(({ patch }) => patch)).toEqual(
    order === "before" ? [{ op: "replace", path: "/where", value: {} }] : [],
  );
});

test.each([
  ["rejects", async () => Promise.reject(new Error("hunter2"))],
  ["calls back at once", (_request, _reply, _payload, done) => done(new Error("hunter2"))],
])("an onSend hook that always %s with an error does not leak it", async (_name, onSend) => {
  const app = Fastify().register(faults, { contract, onError() {} });
  app.addHook("onSend", onSend).post("/1", async () => "ok");
  const response = await post(app, {});
  expect([response.statusCode, response.json()]).toMatchObject([
    500,
    { code: "internal_error", outcome: "unknown", requestId: response.headers["x-request-id"] },
  ]);
  const missing = await app.inject("/nowhere");
  expect([missing.statusCode, missing.json().code]).toEqual([404, "route_not_found"]);
});

test("a missing header, a bad path parameter and a missing body are issues", async () => {
  const codes = async (schema) => {
    const { code, issues } = await faultOf(appWith({ schema }));
    return [code, issues[0].pointer];
  };
  expect(await codes({ headers: object({}, ["x-team"]) })).toEqual(["invalid_arguments", "/x-team"]);
  expect(await codes({ params: object({ id: { type: "integer", minimum: 5 } }) })).toEqual([
    "invalid_arguments",
    "/id",
  ]);
  expect(await codes({ body: object({}) })).toEqual(["invalid_arguments", ""]);
});

test("a body that is too deep to copy is still refused with an issue", async () => {
  const payload = `{"a":${"[".repeat(100_000)}${"]".repeat(100_000)}}`;
  const app = appWith({ schema: { body: object({}, ["name"]) } });
  const { issues } = await faultOf(app, payload, { headers: { "content-type": "application/json" } });
  expect(issues).toMatchObject([{ pointer: "/name" }]);
});

test("Fastify's own refusals keep their status", async () => {
  const xml = await post(appWith(), "<a/>", { headers: { "content-type": "text/xml" } });
  expect([xml.statusCode, xml.json().code]).toEqual([415, "unsupported_media_type"]);
  const gone = appWith({ handler: (_request, reply) => reply.code(410).send(new Error("row 7")) });
  expect(await faultOf(gone)).toMatchObject({
    code: "http_410",
    message: expect.not.stringContaining("row"),
  });
  const schemaErrorFormatter = () => Object.assign(new Error("Name it."), { statusCode: 422 });
  const strict = appWith({ schema: { body: object({}, ["name"]) }, schemaErrorFormatter });
  expect(await faultOf(strict, {})).toMatchObject({ code: "http_422", message: "Name it." });
});

test("a route's schema for its error responses does not trim the Fault", async () => {
  const schema = { body: object({}, ["name"]), response: { "4xx": object({ error: { type: "string" } }) } };
  expect((await faultOf(appWith({ schema }), {})).code).toBe("invalid_arguments");
});

test("every response has a request id, which is the caller's only if the app says so", async () => {
  const idFrom = async (serverOptions) =>
    (await post(appWith({}, serverOptions), {}, { headers: { "x-request-id": "from-a-proxy" } })).headers[
      "x-request-id"
    ];
  expect(await idFrom()).toMatch(/^[\da-f-]{36}$/);
  expect(await idFrom({ requestIdHeader: "x-request-id" })).toBe("from-a-proxy");
});

test("a server failure goes to the app's logger, which ties the request id to Fastify's", async () => {
  const lines = [];
  const logger = { stream: { write: (line) => lines.push(JSON.parse(line)) } };
  const app = appWith({ handler: () => Promise.reject(new Error("disk full")) }, { logger });
  const { requestId } = await faultOf(app);
  expect(lines.filter((line) => line.requestId === requestId)).toMatchObject([
    { msg: "internal_error", err: { message: "disk full" } },
    { reqId: "req-1", msg: "request completed" },
  ]);
});

test("a Fault goes out as it was written, whatever serializer the route had set", async () => {
  const app = appWith({
    handler(_request, reply) {
      reply.serializer((payload) => `<xml>${payload}</xml>`);
      throw new Error("lost");
    },
  });
  const answer = await post(app, {}, { headers: { accept: "application/problem+json" } });
  expect([answer.headers["content-type"], answer.json().code]).toEqual([
    "application/problem+json",
    "internal_error",
  ]);
});
