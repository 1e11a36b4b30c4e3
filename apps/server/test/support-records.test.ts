import { readSettings, start } from "@recourse/host";
import { mcp as mcpApp } from "@recourse/mcp-server";
import { findAnyFailure, MAX_FAILURES, recordFailures } from "@recourse/service";
import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { obtainToken } from "./support/oauth.ts";
import { newProject, secretOn, signedIn, wordsOn } from "./support/panel.ts";
import { mcp, mcpFault, rest } from "./support/requests.ts";
import { newPage, startServer } from "./support/server.ts";

const NOT_FOUND = "This project has no failure with that id";
let server;
let manager;
let project_id;
beforeAll(async () => {
  server = await startServer();
  manager = await signedIn(server, "manager");
  project_id = server.demo.project.id;
});
afterAll(() => server.stop());
afterEach(() => vi.useRealTimers());

const lookUp = async (id, project = project_id) =>
  wordsOn(await manager.send(`/panel/projects/${project}/support`, "look-up", { pasted: id }));
const failOnce = async (options) =>
  (await rest(server, "get-page-content", { project_id, path: "none" }, options)).body.requestId;
const stored = () => server.service.store.selectFrom("failures").selectAll().execute();

test("a request id, however it is pasted, shows the time, surface, operation, caller and code", async () => {
  const { access_token: secret } = await obtainToken(server, {
    role: "editor",
    metadata: { client_name: "Sous-chef" },
  });
  const fault = mcpFault(await mcp(server, "publish", server.project, { secret }));
  const answer = JSON.stringify({ jsonrpc: "2.0", id: crypto.randomUUID(), error: { data: fault } });
  const pastes = [
    fault.requestId,
    ` "${fault.requestId.toUpperCase()}",\n`,
    answer,
    JSON.stringify(answer),
    `${"A line of a log.\n".repeat(20_000)}X-Request-Id: ${fault.requestId}`,
  ];
  for (const pasted of pastes) {
    expect(await lookUp(pasted)).toMatch(
      /MISSING_PERMISSION.*Time\d+ \w+ \d{4}.*UTCSurfaceMCP OperationpublishCallerDemo editor, through Sous-chef/,
    );
  }
});

test("the chart counts failures by code", async () => {
  for (let times = 0; times < 3; times++) await failOnce();
  expect(await lookUp("")).toContain("Errors by codepage_not_found3MISSING_PERMISSION1");
});

test("a valid key's wrong path or method is its project's failure, and a wrong key's is nobody's", async () => {
  const idOf = async (method, path, key) =>
    (await (await fetch(server.url + path, { method, headers: { "x-api-key": key } })).json()).requestId;
  const key = secretOn(await manager.send(`/panel/projects/${project_id}/keys`, "create", { name: "Till" }));
  expect(await lookUp(await idOf("GET", "/v1/nothing", key))).toMatch(/route_not_found.*CallerTill/);
  expect(await lookUp(await idOf("DELETE", "/v1/projects", key))).toMatch(/method_not_allowed.*CallerTill/);
  expect(await lookUp(await idOf("GET", `/v1/projects/${project_id}/nothing`, "wrong"))).toContain(NOT_FOUND);
});

test("a record holds nothing that the caller sent", async () => {
  const input = newPage(server, { path: "private/words", content: "# private words" });
  const { body } = await rest(server, "create-page", input);
  await rest(server, "get-project-state", { project_id: "private-words" }, { secret: "private-words" });
  await mcp(server, "private-words", {});
  expect(await lookUp(body.requestId)).toContain("Demo manager key (API key)");
  expect(JSON.stringify(await stored())).not.toMatch(/private|rcs_/);
});

test("nobody plants a record in a project that is not theirs, and a manager sees only their project's", async () => {
  const at = await newProject(manager, { name: "Neighbour" });
  const foreignKey = secretOn(await manager.send(`${at}/keys`, "create", { name: "Theirs" }));
  const neighbour = at.split("/").at(-1);
  const byKey = await failOnce({ secret: foreignKey });
  const anonymous = await failOnce({ secret: null });
  const { access_token: secret } = await obtainToken(server, { role: "viewer" });
  const byOutsider = (await rest(server, "list-locations", { project_id: neighbour }, { secret })).body
    .requestId;

  for (const id of [byKey, anonymous, byOutsider]) expect(await lookUp(id)).toContain(NOT_FOUND);
  for (const id of [anonymous, byOutsider, await failOnce()])
    expect(await lookUp(id, neighbour)).toContain(NOT_FOUND);
  expect(await lookUp(byKey, neighbour)).toContain("Theirs (API key)");
  expect(await findAnyFailure(server.service.store, anonymous, Date.now())).toMatchObject([
    { projectId: null },
  ]);
});

test("an app in a process of its own records its failures too, by the time that it stops", async () => {
  const settings = { ...server.settings, ...readSettings({ PORT: "0", LOG_LEVEL: "silent" }) };
  const { dataDir, databaseUrl } = server.settings;
  const alone = await start([mcpApp], { settings: { ...settings, dataDir, databaseUrl } });
  const fault = mcpFault(
    await mcp({ ...server, url: alone.url }, "get-menu", { project_id, location_id: "none" }),
  );
  await alone.stop();
  expect(await lookUp(fault.requestId)).toContain("Operationget-menu");
});

test("a record is written without anyone asking for it", async () => {
  const id = await failOnce();
  await expect.poll(async () => JSON.stringify(await stored()), { timeout: 20_000 }).toContain(id);
});

test("anonymous noise is capped, oldest first, and pushes out no project's records", async () => {
  const id = await failOnce();
  await lookUp("");
  const at = Date.now() + 1;
  const noise = Array.from({ length: MAX_FAILURES + 5 }, (_, index) => ({
    requestId: `noise-${index}`,
    at,
    caller: { kind: "public" },
    surface: "rest",
    code: "invalid_token",
    projectId: project_id,
  }));
  await recordFailures(server.service.store, noise, at);
  const kept = (await stored()).filter((row) => row.project_id === null).map((row) => row.request_id);
  expect([kept.length, kept.includes("noise-4"), kept.includes("noise-5")]).toEqual([
    MAX_FAILURES,
    false,
    true,
  ]);
  expect(await lookUp(id)).not.toContain(NOT_FOUND);
});

test("records last 7 days", async () => {
  const id = await failOnce();
  await lookUp("");
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 7 * 86_400_000 - 60_000 });
  expect(await lookUp(id)).not.toContain(NOT_FOUND);
  vi.setSystemTime(Date.now() + 120_000);
  expect(await lookUp(id)).toContain(NOT_FOUND);
  await lookUp(await failOnce());
  expect(await stored()).toHaveLength(1);
});
