import { afterAll, beforeAll, expect, test } from "vitest";
import { newCluster } from "./support/cluster.ts";
import { TEST_DATABASE_URL, TEST_REDIS_URL } from "./support/database.ts";
import { obtainToken, postForm } from "./support/oauth.ts";
import { mcp, mcpFault, publishAll, rest, succeed } from "./support/requests.ts";
import { newPage } from "./support/server.ts";

let cluster;
let a;
let b;
let project_id;
beforeAll(async () => {
  cluster = await newCluster();
  // They meet an empty store together, and so race to migrate it and to make the demo.
  [a] = await Promise.all([cluster.start(), cluster.start("api"), cluster.start("oauth")]);
  b = await cluster.start("server", { PUBLIC_URL: a.url });
  project_id = a.demo.project.id;
});
afterAll(() => cluster.stop());

/** Sends so many calls at once, over both replicas and both surfaces, and counts each code. */
async function race(calls, name, inputFor, options) {
  const codes = await Promise.all(
    Array.from({ length: calls }, async (_, index) => {
      const send = [index % 2 ? a : b, name, inputFor(index), options];
      return (index % 4 < 2 ? (await rest(...send)).body.code : mcpFault(await mcp(...send))?.code) ?? "ok";
    }),
  );
  return codes.reduce((counts, code) => Object.assign(counts, { [code]: (counts[code] ?? 0) + 1 }), {});
}

test("of 50 racing create-page calls, and then of 50 publish-confirm calls, one wins", async () => {
  const page = newPage(a);
  expect(await race(50, "create-page", () => page)).toEqual({ ok: 1, path_exists: 49 });
  const { confirmation_token } = await succeed(a, "publish", a.project);
  expect(await race(50, "publish-confirm", () => ({ ...a.project, confirmation_token }))).toEqual({
    ok: 1,
    invalid_confirmation_token: 49,
  });
  const found = await mcp(b, "search-pages", { query: "mezcal" }, { path: "/public/mcp" });
  expect(found.body.result.structuredContent.results).toMatchObject([{ slug: page.path }]);
});

test("racing repeats under one idempotency key all get the one answer", async () => {
  const page = newPage(a);
  const headers = { "idempotency-key": "race" };
  const answers = await Promise.all(
    Array.from({ length: 20 }, (_, index) => rest(index % 2 ? a : b, "create-page", page, { headers })),
  );
  expect(new Set(answers.map(({ status, body }) => `${status} ${body.path}`))).toEqual(
    new Set([`201 ${page.path}`]),
  );
});

test("racing price changes pass neither ceiling", async () => {
  const place = { project_id, location_id: a.demo.locations.assigned };
  const priceNow = async () => (await succeed(b, "get-menu", place)).items[0];
  const { item_id, price_cents } = await priceNow();
  const steps = await race(50, "set-item-price", (index) => ({
    ...place,
    item_id,
    price_cents: price_cents + (index + 1) * 12,
  }));
  expect(steps).toEqual({ ok: 20, CEILING_PRICE_CHANGE: 30 });
  expect((await priceNow()).price_cents).toBeLessThanOrEqual(price_cents * 1.2);

  const totals = { ok: 0, CEILING_DAILY_CHANGES: 0 };
  for (let round = 0; round < 5; round++) {
    const cheaper = (index) => ({ ...place, item_id, price_cents: price_cents - 1 - round * 45 - index });
    for (const [code, count] of Object.entries(
      await race(45, "set-item-price", cheaper, { secret: a.demo.keys.editor }),
    ))
      totals[code] += count;
  }
  expect(totals).toEqual({ ok: 200, CEILING_DAILY_CHANGES: 25 });
});

test("an edit that races a publish is either published or still a draft", async () => {
  const { slug } = await succeed(a, "create-page", newPage(a));
  for (let round = 0; round < 20; round++) {
    await succeed(a, "update-page", { project_id, slug, content: `Reviewed ${round}.` });
    const { confirmation_token, manifest } = await succeed(a, "publish", a.project);
    const calls = [
      () => rest(a, "publish-confirm", { ...a.project, confirmation_token }),
      () => succeed(b, "update-page", { project_id, slug, content: `Raced ${round}.` }),
    ];
    const [confirmed] =
      round % 2
        ? await Promise.all(calls.map((call) => call()))
        : (await Promise.all(calls.reverse().map((call) => call()))).reverse();
    expect(await succeed(b, "get-page-content", { project_id, slug })).toMatchObject({
      status: "draft",
      content: `Raced ${round}.`,
    });
    const site = await (await fetch(manifest.pages.find((page) => page.slug === slug).url)).text();
    expect(site).not.toContain(`Raced ${round}.`);
    expect(confirmed.body.code).toBe(site.includes(`Reviewed ${round}.`) ? undefined : "manifest_changed");
  }
  await publishAll(b);
});

test("a token from one replica works on the other, and its revocation holds there at once", async () => {
  const { access_token: secret, client_id } = await obtainToken(a);
  expect((await mcp(b, "list-my-projects", {}, { secret })).status).toBe(200);
  await postForm(a, "/oauth/revoke", { token: secret, client_id });
  expect((await mcp(b, "list-my-projects", {}, { secret })).status).toBe(401);
});

test.runIf(TEST_DATABASE_URL).each([
  ["PostgreSQL", {}, "viewer"],
  ["Redis", { REDIS_URL: TEST_REDIS_URL }, "editor"],
])("with the counters in %s, call 121 is refused across two replicas", async (_place, env, role) => {
  const replicas = await Promise.all(
    [0, 1].map(() => cluster.start("mcp", { ...env, MCP_CALLS_PER_MINUTE: "" })),
  );
  const call = (index) => mcp(replicas[index % 2], "list-my-projects", {}, { secret: a.demo.keys[role] });
  const answers = await Promise.all(Array.from({ length: 130 }, (_, index) => call(index)));
  expect(answers.filter(({ status }) => status === 200)).toHaveLength(120);
  for (const index of [0, 1])
    expect((await call(index)).body).toMatchObject({ code: "RATE_LIMITED", limit: 120 });
});
