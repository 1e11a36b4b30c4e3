import { afterAll, beforeAll, expect, test } from "vitest";
import { a2a, mcp, publishAll, succeed } from "./support/requests.ts";
import { newPage, startServer } from "./support/server.ts";

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

const open = async (name, input) =>
  (await mcp(server, name, input, { path: "/public/mcp", secret: null })).body.result.structuredContent;
const search = async (query, more) =>
  (await open("search-pages", { query, ...more })).results.map(({ slug }) => slug);
const ask = async (text) => (await a2a(server, [{ text }])).body.result.message.parts[0].text;

test.each([
  ["When are you open?", "Tuesday to Sunday"],
  ["What time does Casa Demo close on Sundays?", "noon to 11 pm"],
  ["¿A qué hora abren?", "martes a domingo"],
  ["is there PARKING", "free parking"],
  ["Do you have vegan food?", "can be made vegan"],
  ["Can I book a table for dinner?", "make a reservation"],
  ["How much are the fish tacos?", "Fish tacos, 14.00 EUR"],
  ["What is on the menu at Harbour?", "Prawn ceviche, 15.00 EUR"],
  ["Where are you?", "12 Market Square"],
  ["What is the cheapest dish?", "14.00 EUR"],
  ["What businesses do you know?", "Casa Demo"],
  ["Are llamas allowed?", "I found nothing"],
  ["Tell me about Casa Demo", "3 Lighthouse Quay"],
  ["How do I publish a page?", "publish-confirm"],
  ["What does slug_in_use mean?", "Another live page has that slug"],
  ["I got ceiling_price_change.", "manager"],
])("the agent answers %j from what is published", async (question, passage) => {
  expect(await ask(question)).toContain(passage);
});

test.each([
  "What is the capital of Mongolia?",
  "Do you repair bicycles?",
  "Does Casa Demo sell lawn mowers?",
  "???",
])("the agent says that it has no answer to %j", async (question) => {
  expect(await ask(question)).toMatch(/^I found nothing published/);
});

test("the agent explains every code", async () => {
  for (const { code, when } of server.service.contract.errors.values())
    expect(await ask(`Explain ${code}, please`)).toContain(when);
});

test("search ranks a title above a mention, and keeps to a language when asked", async () => {
  expect((await search("visit"))[0]).toBe("plan-your-visit");
  expect((await open("search-pages", { query: "Harbour", language: "es" })).results).toMatchObject([
    { language: "es", business: "casa-demo" },
  ]);
});

test("search follows each publish and deletion at once, in any script, case or composition", async () => {
  const page = newPage(server, { content: "Jalapen\u0303os. 毎週木曜日は寿司の夜です。 Пельмени." });
  const { slug } = page.metadata;
  await succeed(server, "create-page", page);
  expect(await search("jalapeños")).toEqual([]);
  await publishAll(server);
  for (const query of ["JALAPEÑOS", "jalapeno", "寿司", "пельмени"])
    expect(await search(query)).toEqual([slug]);

  await succeed(server, "update-page", { project_id: page.project_id, slug, content: "Habaneros." });
  const [{ path }] = await publishAll(server);
  expect([await search("jalapeños"), await search("habaneros")]).toEqual([[], [slug]]);
  await succeed(server, "delete-page", { ...server.project, path });
  expect(await search("habaneros")).toEqual([]);
});

test("a slip in a slug or a guide's id gets near matches, which are never automatic", async () => {
  for (const [name, input, meant] of [
    ["get-business", { slug: "casa-dmeo" }, "casa-demo"],
    ["get-guide", { id: "publish" }, "publishing"],
  ]) {
    expect((await open(name, input)).remedies[0]).toMatchObject({
      kind: "patch",
      auto: false,
      complete: true,
      patch: [{ value: meant }],
    });
  }
});

test("every listed guide and every listed page can be read", async () => {
  const { guides } = await open("list-guides", {});
  const { pages } = await open("get-business", { slug: "Casa-Demo" });
  expect([guides.length, pages.length]).toEqual([5, 4]);
  for (const guide of guides)
    expect(await open("get-guide", { id: guide.id })).toMatchObject({
      ...guide,
      content: expect.stringContaining("## "),
    });
  for (const { url } of pages) expect((await fetch(url)).status).toBe(200);
});

test("a question in bold comes with its answer, in any spelling of wifi and for any region", async () => {
  const page = newPage(server, { content: "Welcome.\n\n**Is there wifi?**\n\nYes, on the terrace." });
  await succeed(server, "create-page", page);
  await publishAll(server);
  expect(await ask("Is there Wi-Fi?")).toContain("Is there wifi? Yes, on the terrace.");
  expect(await search("wifi", { language: "en-US" })).toEqual([page.path]);
  expect(await search("wifi", { language: "es" })).toEqual([]);
});

test("the manifest names the address that a moved page leaves", async () => {
  const page = newPage(server);
  await succeed(server, "create-page", page);
  const [{ url }] = await publishAll(server);
  const movesFrom = async (metadata) => {
    await succeed(server, "update-page", { project_id: page.project_id, slug: page.path, metadata });
    return (await succeed(server, "publish", server.project)).manifest.pages[0].moves_from;
  };
  expect(await movesFrom({ order: 1 })).toBeUndefined();
  expect(await movesFrom({ language: "es" })).toBe(url);
});

test("a question goes to the business that it names, not to one whose name is part of that", async () => {
  const { store, call } = server.service;
  const manager = await server.person("manager");
  const project = { project_id: server.demo.otherProject.id, project_name: "Casa" };
  const { project_id } = project;
  await store.updateTable("projects").set({ name: "Casa" }).where("id", "=", project_id).execute();
  await store
    .insertInto("members")
    .values({ project_id, person_id: manager.personId, role: "manager" })
    .execute();
  await call("create-page", newPage(server, { project_id }), manager);
  const { confirmation_token } = await call("publish", project, manager);
  await call("publish-confirm", { ...project, confirmation_token }, manager);
  expect(await ask("Where is Casa Demo?")).toContain("12 Market Square");
  expect(await ask("Where is Casa?")).toContain("Calle del Molino");
});
