import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { newCluster } from "./support/cluster.ts";
import { asAdmin, holdLocks, newDatabase, TEST_POOLER_URL } from "./support/database.ts";
import { obtainToken } from "./support/oauth.ts";
import { mcp, publishAll, read, rest, succeed } from "./support/requests.ts";
import { newPage } from "./support/server.ts";

describe.runIf(TEST_POOLER_URL)("behind PgBouncer in transaction mode", () => {
  let database;
  let cluster;
  let a;
  let b;
  beforeAll(async () => {
    database = await newDatabase();
    cluster = await newCluster({ DATABASE_URL: new URL(database.name, TEST_POOLER_URL).href });
    // They meet an empty store together, and so race to migrate it.
    [a, b] = await Promise.all([cluster.start(), cluster.start()]);
  });
  afterAll(async () => {
    await cluster.stop();
    await database.drop();
  });

  test("replicas that migrated together leave no lock behind in a pooled session", async () => {
    const locks = `select from pg_locks join pg_database on oid = database
      where locktype = 'advisory' and datname = '${database.name}'`;
    expect(await asAdmin(locks)).toEqual([]);
  });

  test("signing in, racing writes, publishing and search all work", async () => {
    const { access_token: secret } = await obtainToken(a);
    expect((await mcp(a, "list-my-projects", {}, { secret })).status).toBe(200);
    const page = newPage(a);
    const answers = await Promise.all(
      [a, b, a, b, a, b].map((replica) => rest(replica, "create-page", page)),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409, 409, 409, 409, 409]);
    await publishAll(b);
    const found = await mcp(a, "search-pages", { query: "mezcal" }, { path: "/public/mcp" });
    expect(found.body.result.structuredContent.results).toMatchObject([{ slug: page.path }]);
    expect((await read(fetch(`${b.url}/readyz`))).status).toBe(200);
  });

  test("a blocked read and a blocked write both time out, and neither stays waiting in the database", async () => {
    const lock = await holdLocks(database.env.DATABASE_URL, "lock table pages");
    onTestFinished(lock.release);
    const answers = await Promise.all([
      rest(a, "get-page-content", { project_id: a.project.project_id, path: "any" }),
      rest(b, "create-page", newPage(b)),
    ]);
    expect(answers.map(({ body }) => body.code)).toEqual(["service_unavailable", "service_unavailable"]);
    await expect.poll(lock.waiters, { timeout: 10_000 }).toBe(0);
    await lock.release();
    await succeed(b, "create-page", newPage(b));
  });
});
