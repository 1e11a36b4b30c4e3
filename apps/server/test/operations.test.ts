import { createLog } from "@recourse/host";
import { sweep } from "@recourse/service";
import { afterAll, beforeAll, expect, test } from "vitest";
import { obtainToken } from "./support/oauth.ts";
import { a2a, mcp, read, rest, succeed } from "./support/requests.ts";
import { newPage, startServer } from "./support/server.ts";

let server;
beforeAll(async () => {
  server = await startServer({ env: { METRICS_PORT: "0" } });
});
afterAll(() => server.stop());

test("metrics count errors by surface and code, on a port of their own", async () => {
  for (const _ of [1, 2]) await mcp(server, "create-page", {});
  await a2a(server, []);
  const { text } = await read(fetch(server.metricsUrl));
  expect(text).toContain('recourse_errors_total{surface="mcp",code="ValidationFailed"} 2');
  expect(text).toContain('recourse_errors_total{surface="a2a",code="invalid_arguments"} 1');
  expect(text).toContain('recourse_request_duration_seconds_count{surface="mcp",status="200"} 2');
  expect([new URL(server.metricsUrl).hostname, (await fetch(`${server.url}/metrics`)).status]).toEqual([
    "127.0.0.1",
    404,
  ]);
});

test("a failure is logged under its request id, with no secret and none of the caller's text", async () => {
  const { access_token, refresh_token } = await obtainToken(server);
  const { body } = await rest(server, "create-page", newPage(server, { content: "# Private words" }), {
    secret: access_token,
  });
  await rest(server, "list-my-projects", {}, { secret: `${server.demo.keys.manager}x` });
  expect(server.logs).toContainEqual(
    expect.objectContaining({
      requestId: body.requestId,
      surface: "rest",
      operation: "create-page",
      code: "ValidationFailed",
    }),
  );
  const logged = JSON.stringify(server.logs);
  for (const secret of [
    access_token,
    refresh_token,
    server.demo.keys.manager,
    server.demo.people.manager.password,
    "Private words",
  ])
    expect(logged).not.toContain(secret);
});

test("a driver's error is logged without the values that it carries", () => {
  const lines = [];
  const driverError = Object.assign(new Error("WRONGPASS"), {
    command: { args: ["hunter2"] },
    detail: "Key (email)=(hunter2)",
  });
  createLog("info", { write: (line) => lines.push(line) }).error({
    err: new Error("failed", { cause: driverError }),
  });
  expect([lines[0].includes("WRONGPASS"), lines[0].includes("hunter2")]).toEqual([true, false]);
});

test("the sweep deletes what has expired, and nothing that has not", async () => {
  const { store } = server.service;
  const { access_token: secret } = await obtainToken(server);
  await succeed(server, "create-page", newPage(server), { key: "swept" });
  await succeed(server, "publish", server.project);
  await server.failures.flush();
  const rows = () =>
    Promise.all(
      ["confirmations", "idempotency_keys", "failures"].map(
        async (table) => (await store.selectFrom(table).selectAll().execute()).length > 0,
      ),
    );
  await sweep(store, Date.now());
  expect([await rows(), (await rest(server, "list-my-projects", {}, { secret })).status]).toEqual([
    [true, true, true],
    200,
  ]);
  await sweep(store, Date.now() + 8 * 24 * 3600 * 1000);
  expect([await rows(), (await rest(server, "list-my-projects", {}, { secret })).status]).toEqual([
    [false, false, false],
    401,
  ]);
});
