import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { newDatabase, TEST_DATABASE_URL, TEST_REDIS_URL } from "./support/database.ts";
import { linkTo } from "./support/link.ts";
import { obtainToken, refresh } from "./support/oauth.ts";
import { head, raw } from "./support/raw.ts";
import { a2a, bearer, mcp, mcpFault, read, rest } from "./support/requests.ts";
import { newPage, startServer } from "./support/server.ts";

describe.runIf(TEST_DATABASE_URL)("on PostgreSQL and Redis", () => {
  let database;
  let links;
  let server;
  beforeAll(async () => {
    database = await newDatabase();
    links = { PostgreSQL: await linkTo(database.env.DATABASE_URL), Redis: await linkTo(TEST_REDIS_URL) };
    server = await startServer({ env: { DATABASE_URL: links.PostgreSQL.url, REDIS_URL: links.Redis.url } });
  });
  afterAll(async () => {
    await server.stop();
    for (const link of Object.values(links)) link.close();
    await database.drop();
  });

  const statusOf = async (path) => (await read(fetch(server.url + path))).status;
  const recovered = () => expect.poll(() => statusOf("/readyz"), { timeout: 15_000 }).toBe(200);
  const isStored = async ({ project_id, path }) =>
    (await rest(server, "get-page-content", { project_id, path })).status === 200;

  test.each([
    ["PostgreSQL", "cut"],
    ["PostgreSQL", "stall"],
    ["Redis", "cut"],
    ["Redis", "stall"],
  ])(
    "with %s %s, every surface says unavailable, nobody gets in or is turned out, and it recovers by itself",
    async (name, how) => {
      const tokens = await obtainToken(server);
      const page = newPage(server);
      links[name][how]();
      const [withToken, write, onMcp, onA2a, onOAuth, stranger, ready, alive] = await Promise.all([
        rest(server, "list-my-projects", {}, { secret: tokens.access_token }),
        rest(server, "create-page", page),
        mcp(server, "create-page", page),
        a2a(server, [{ text: "hours" }]),
        refresh(server, tokens),
        rest(server, "list-my-projects", {}, { secret: "made-up" }),
        statusOf("/readyz"),
        statusOf("/healthz"),
      ]);
      for (const fault of [withToken.body, write.body, mcpFault(onMcp), onA2a.body.error.data.at(-1)]) {
        expect(fault).toMatchObject({ type: "unavailable", retryAfter: 2 });
        expect(fault).not.toHaveProperty("outcome");
      }
      for (const { status } of [withToken, write, onMcp, onOAuth]) expect(status).toBe(503);
      for (const { headers } of [withToken, write, onMcp, onA2a, onOAuth])
        expect(headers["retry-after"]).toBe("2");
      expect([onOAuth.body.error, stranger.status, ready, alive]).toEqual([
        "temporarily_unavailable",
        name === "Redis" ? 401 : 503,
        503,
        200,
      ]);

      links[name].restore();
      await recovered();
      expect([await isStored(page), (await refresh(server, tokens)).status]).toEqual([false, 200]);
    },
  );

  test("with Redis cut, the sites are still served", async () => {
    links.Redis.cut();
    expect([await statusOf("/readyz"), await statusOf("/sites/casa-demo/en/welcome")]).toEqual([503, 200]);
    links.Redis.restore();
    await recovered();
  });

  test("a write that broke before its commit says that nothing changed", async () => {
    const page = newPage(server);
    links.PostgreSQL.loseAnswerTo('insert into "pages"');
    const { body } = await rest(server, "create-page", page);
    expect([body.code, body.outcome, await isStored(page)]).toEqual([
      "service_unavailable",
      undefined,
      false,
    ]);
  });

  test("a write whose commit went unanswered says so, and its idempotency key makes the repeat safe", async () => {
    const page = newPage(server);
    const send = () => rest(server, "create-page", page, { headers: { "idempotency-key": "unanswered" } });
    await server.failures.flush();
    links.PostgreSQL.loseAnswerTo("commit\0");
    expect((await send()).body).toMatchObject({
      code: "service_unavailable",
      outcome: "unknown",
      remedies: [{ kind: "wait", auto: false }],
    });
    expect([await isStored(page), (await send()).status]).toEqual([true, 201]);
  });

  test("a database or a Redis that is away at start gets one line, without its password", async () => {
    const away = await linkTo(TEST_REDIS_URL);
    away.close();
    const { port } = new URL(away.url);
    for (const [name, scheme] of [
      ["DATABASE_URL", "postgres"],
      ["REDIS_URL", "redis"],
    ]) {
      const { message } = await startServer({
        env: { [name]: `${scheme}://me:hunter2@127.0.0.1:${port}/0` },
      }).catch((error) => error);
      expect(message).toMatch(new RegExp(`^[^\\n]*${name} cannot be opened: .*ECONNREFUSED[^\\n]*$`));
      expect(message).not.toContain("hunter2");
    }
  });
});

test("an upload that stalls is given up, on every surface", async () => {
  const server = await startServer();
  const headers = {
    ...bearer(server.demo.keys.manager),
    "content-type": "application/json",
    "content-length": 100,
  };
  const paths = [`/v1/projects/${server.demo.project.id}/pages`, "/mcp", "/a2a", "/oauth/register"];
  const answers = await Promise.all(
    paths.map((path) => raw(server, `${head("POST", path, headers)}{"half":`)),
  );
  expect(answers.map(({ status, headers }) => [status, headers.connection])).toEqual(
    paths.map(() => [408, "close"]),
  );
  await server.stop();
});
