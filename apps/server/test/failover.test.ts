import { execFileSync } from "node:child_process";
import { describe, expect, onTestFinished, test } from "vitest";
import { asAdmin, newDatabase, TEST_DATABASE_URL } from "./support/database.ts";
import { linkTo } from "./support/link.ts";
import { freePort, runProgram } from "./support/programs.ts";
import { read, rest } from "./support/requests.ts";
import { newPage, startServer } from "./support/server.ts";

async function startRedis() {
  const port = String(await freePort());
  await runProgram("redis-server", ["--port", port, "--bind", "127.0.0.1", "--save", ""], {
    ready: "Ready to accept connections",
  });
  return {
    port,
    url: `redis://127.0.0.1:${port}`,
    send: (...command) => execFileSync("redis-cli", ["-p", port, ...command], { encoding: "utf8" }),
  };
}

async function serverWith(env) {
  const server = await startServer({ env });
  onTestFinished(server.stop);
  return server;
}

const readiness = async (server) => (await read(fetch(`${server.url}/readyz`))).status;
const write = async (server) => (await rest(server, "create-page", newPage(server))).status;
const soon = (look) => expect.poll(look, { timeout: 15_000 });

describe.runIf(TEST_DATABASE_URL)("a store that takes no writes", () => {
  test.each([
    ["a call", write, 201],
    ["/readyz", readiness, 200],
  ])(
    "after a Redis failover, %s fails on the replica and then finds the new primary",
    async (_name, ask, ok) => {
      const [former, next] = await Promise.all([startRedis(), startRedis()]);
      const address = await linkTo(former.url);
      onTestFinished(address.close);
      const server = await serverWith({ REDIS_URL: address.url });
      expect(await ask(server)).toBe(ok);

      former.send("replicaof", "127.0.0.1", next.port);
      expect(await ask(server)).toBe(503);
      await soon(() => former.send("info", "clients")).toContain("connected_clients:2");
      expect(await ask(server)).toBe(503);

      address.moveTo(next.url);
      await soon(() => ask(server)).toBe(ok);
    },
  );

  test("a Redis that is out of memory shows in /readyz", async () => {
    const redis = await startRedis();
    const server = await serverWith({ REDIS_URL: redis.url });
    redis.send("config", "set", "maxmemory", "1");
    expect([await readiness(server), await write(server)]).toEqual([503, 503]);
    redis.send("config", "set", "maxmemory", "0");
    expect([await readiness(server), await write(server)]).toEqual([200, 201]);
  });

  test("a read-only PostgreSQL shows in /readyz, and one refused write replaces every connection", async () => {
    const { name, env, drop } = await newDatabase();
    onTestFinished(drop);
    const redis = await startRedis();
    const server = await serverWith({ ...env, REDIS_URL: redis.url });
    const list = async () => (await rest(server, "list-my-projects")).status;

    // Like a standby's, a session that begins under this setting stays read-only.
    await asAdmin(`alter database ${name} set default_transaction_read_only = on`);
    await asAdmin(`select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${name}'`);
    await soon(list).toBe(200);
    expect(await readiness(server)).toBe(503);
    const { body } = await rest(server, "create-page", newPage(server));
    expect([body.code, body.outcome]).toEqual(["service_unavailable", undefined]);
    await server.failures.flush();
    expect(new Set(await Promise.all(Array.from({ length: 30 }, list)))).toEqual(new Set([200]));

    await asAdmin(`alter database ${name} reset default_transaction_read_only`);
    expect([await write(server), await write(server)]).toEqual([503, 201]);
    await soon(() => readiness(server)).toBe(200);
  });
});
