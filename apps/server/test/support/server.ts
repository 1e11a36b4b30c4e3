import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { errorsOf } from "@recourse/contracts/internal";
import { createLog, readSettings, start } from "@recourse/host";
import { createApiKey } from "@recourse/service";
import { expect } from "vitest";
import { apps } from "../../src/index.ts";
import { newDatabase } from "./database.ts";

export const NO_LIMITS = Object.fromEntries(
  [
    "MCP_CALLS_PER_MINUTE",
    "MCP_CALLS_PER_HOUR",
    "API_CALLS_PER_MINUTE",
    "OAUTH_CALLS_PER_MINUTE",
    "PUBLIC_CALLS_PER_MINUTE",
    "SITE_CALLS_PER_MINUTE",
  ].map((name) => [name, "1000000"]),
);

/** The whole product on a free port and a new store. Rate limits are out of the way unless `limits` is set. */
export async function startServer({ env = {}, limits = false, ...options } = {}) {
  const dataDir = mkdtempSync(join(tmpdir(), "recourse-"));
  const logs = [];
  const log = createLog("info", { write: (line) => logs.push(JSON.parse(line)) });
  const database = await newDatabase();
  const settings = readSettings({
    PORT: "0",
    DATA_DIR: dataDir,
    ...database.env,
    ...(limits ? {} : NO_LIMITS),
    ...env,
  });
  const running = await start(apps, { settings, log, ...options });
  const demo = JSON.parse(readFileSync(join(settings.dataDir, "demo.json"), "utf8"));
  const { service } = running.runtime;
  return {
    url: running.url,
    metricsUrl: running.metricsUrl,
    settings,
    failures: running.runtime.failures,
    limits: running.runtime.limits,
    service,
    demo,
    /** The two members that name the demo project in a call. */
    project: { project_id: demo.project.id, project_name: demo.project.name },
    dataDir: settings.dataDir,
    logs,
    /** A further key of the demo project, with counters of its own. */
    async newKey(members) {
      const key = { projectId: demo.project.id, name: "Test key", locationIds: [], ...members };
      return (await createApiKey(service.store, key, Date.now())).secret;
    },
    /** A demo person as a caller, working by hand. */
    async person(role) {
      const { id } = await service.store
        .selectFrom("people")
        .select("id")
        .where("email", "=", demo.people[role].email)
        .executeTakeFirst();
      return { kind: "person", personId: id };
    },
    async stop() {
      await running.stop();
      await database.drop();
      rmSync(dataDir, { recursive: true, force: true });
      expect(undeclared(service.contract, logs)).toEqual([]);
    },
  };
}

/** Whatever a test was about, it fails if an operation raised a code that the operation does not declare. */
function undeclared(contract, logs) {
  const raised = logs.filter(({ operation, code }) => code && contract.operations.has(operation));
  return raised.filter(
    ({ operation, surface, code }) =>
      !errorsOf(contract.operations.get(operation), surface).some((entry) => entry.code === code),
  );
}

let pages = 0;

/** A valid input for create-page, under a path and slug of its own. */
export function newPage(server, { metadata = {}, ...rest } = {}) {
  const name = `page-${++pages}`;
  return {
    project_id: server.demo.project.id,
    path: name,
    metadata: {
      title: "Winter tasting evenings",
      description: "Six small courses and a glass of mezcal with each, on Thursdays in January.",
      slug: name,
      ...metadata,
    },
    content: "## Thursdays\n\nWe start at seven.",
    ...rest,
  };
}

/** A valid input for upload-custom-page, under a slug of its own. */
export function newCustomPage(server, { metadata, ...rest } = {}) {
  return {
    ...server.project,
    metadata: newPage(server, { metadata }).metadata,
    body_source: "<h1>Terrace</h1>",
    ...rest,
  };
}
