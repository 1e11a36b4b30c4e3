import { createApiKey, setUpProject } from "@recourse/service";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { holdLocks, TEST_DATABASE_URL } from "./support/database.ts";
import { read, rest } from "./support/requests.ts";
import { newPage, startServer } from "./support/server.ts";

describe.runIf(TEST_DATABASE_URL)("while another replica holds a project's lock", () => {
  let server;
  /** Twelve projects, each with a manager's key. */
  const projects = [];
  beforeAll(async () => {
    server = await startServer();
    const { store } = server.service;
    const manager = { email: server.demo.people.manager.email, name: "Manager", existingAccount: true };
    for (let index = 0; index < 12; index++) {
      const project = { name: `Café ${index}`, slug: `cafe-${index}`, languages: "en", currency: "EUR" };
      const { id } = (await setUpProject(store, { manager, project }, undefined, Date.now())).project;
      const key = { projectId: id, name: "Key", role: "manager", locationIds: [] };
      projects.push({ id, secret: (await createApiKey(store, key, Date.now())).secret });
    }
  });
  afterAll(() => server.stop());

  const write = async ({ id, secret }) =>
    (await rest(server, "create-page", newPage(server, { project_id: id }), { secret })).status;
  const readiness = async () => (await read(fetch(`${server.url}/readyz`))).status;
  async function lock(...locked) {
    const ids = locked.map(({ id }) => `'${id}'`).join();
    const held = await holdLocks(
      server.settings.databaseUrl,
      `update projects set written_at = 0 where id in (${ids})`,
    );
    onTestFinished(held.release);
    return held;
  }

  test("its 12 writes wait on one connection, and /readyz and other projects go ahead of them", async () => {
    const [busy, other] = projects;
    const held = await lock(busy);
    const waiting = Promise.all(Array(12).fill(busy).map(write));
    await expect.poll(held.waiters, { timeout: 10_000 }).toBeGreaterThan(0);
    expect([await readiness(), await write(other), await held.waiters()]).toEqual([200, 201, 1]);
    await held.release();
    expect(await waiting).toEqual(Array(12).fill(201));
  });

  test("when the first of them times out, so do the rest, and the next write passes", async () => {
    const held = await lock(projects[0]);
    // One timeout after another would take longer than a test may.
    expect(await Promise.all(Array(40).fill(projects[0]).map(write))).toEqual(Array(40).fill(503));
    await held.release();
    expect(await write(projects[0])).toBe(201);
  });

  test("writes to 12 locked projects leave connections for /readyz and for reads", async () => {
    const held = await lock(...projects);
    const waiting = Promise.all(projects.map(write));
    await expect.poll(held.waiters, { timeout: 10_000 }).toBeGreaterThanOrEqual(7);
    const listed = await rest(server, "list-my-projects");
    expect([await readiness(), listed.status, await held.waiters()]).toEqual([200, 200, 7]);
    await held.release();
    expect(await waiting).toEqual(Array(12).fill(201));
  });
});
