import { applyPatch } from "@recourse/validate";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { editorWith, newEditor } from "./support/editors.ts";
import { obtainToken } from "./support/oauth.ts";
import { mcp, mcpFault, publishAll } from "./support/requests.ts";
import { newCustomPage, newPage, startServer } from "./support/server.ts";

const MENU = "## Menu\n\n- Tacos\n- Mole\n- Flan\n";
const WITH_ALLERGEN = MENU.replace("Mole", "Mole (contains nuts)");

let server;
let agent;
let person;
beforeAll(async () => {
  server = await startServer();
  [agent, person] = [await newEditor(server, "Agent"), await newEditor(server, "Ana")];
});
afterAll(() => server.stop());

/** A page by a third caller, whom neither of the two has read. */
async function newMenu({ live = true } = {}) {
  const author = editorWith(server, server.demo.keys.manager);
  const draft = await author.call("create-page", newPage(server, { content: MENU }));
  return live ? (await publishAll(server)).find(({ slug }) => slug === draft.slug) : draft;
}

describe("a write that sends no revision", () => {
  test("is refused when someone changed the page after the read, and its patch keeps both edits", async () => {
    const { slug } = await newMenu();
    await agent.read(slug);
    const theirs = await person.write(slug, WITH_ALLERGEN);
    const input = { slug, content: MENU.replace("Tacos", "Sopes") };
    const { status, body } = await agent.send("update-page", input);
    expect([status, body.code, body.reason]).toEqual([409, "revision_conflict", "changed"]);
    expect(body).toMatchObject({ changed_by: { kind: "key", name: "Ana" }, revision: theirs.body.revision });
    expect(body.message).toContain(`by the API key 'Ana' at ${body.changed_at}`);
    expect(body).not.toHaveProperty("merge");
    expect(body.remedies).toMatchObject([
      { kind: "patch", auto: false, complete: true },
      { kind: "call", auto: false, operation: "get-page-content" },
    ]);
    expect((await agent.send("update-page", input)).status).toBe(409);

    const merged = applyPatch(input, body.remedies[0].patch);
    expect(merged.revision).toBe(theirs.body.revision);
    await agent.call("update-page", merged);
    expect((await person.read(slug)).content).toBe(WITH_ALLERGEN.replace("Tacos", "Sopes"));
  });

  test("is offered only the read where the edits overlap, on MCP as on REST", async () => {
    const { slug } = await newMenu();
    const secret = await server.newKey({ role: "editor" });
    const input = { project_id: server.project.project_id, slug };
    await mcp(server, "get-page-content", input, { secret });
    await person.write(slug, WITH_ALLERGEN);
    const edit = { ...input, content: MENU.replace("Mole", "Pipián") };
    const { remedies } = mcpFault(await mcp(server, "update-page", edit, { secret }));
    expect(remedies).toMatchObject([{ kind: "call", operation: "get-page-content" }]);
    await mcp(server, remedies[0].operation, remedies[0].input, { secret });
    expect(mcpFault(await mcp(server, "update-page", edit, { secret }))).toBeUndefined();
  });

  test("is refused when the other change has been published since, but not for a publish alone", async () => {
    const { slug } = await newMenu({ live: false });
    await agent.read(slug);
    await publishAll(server);
    expect((await agent.write(slug, `${MENU}- Churros\n`)).status).toBe(200);
    await person.read(slug);
    await person.write(slug, WITH_ALLERGEN);
    await publishAll(server);
    expect((await agent.write(slug, MENU)).body).toMatchObject({
      reason: "changed",
      changed_by: { name: "Ana" },
    });
  });

  test("may replace a live page that it never read, and then its own draft, without a read", async () => {
    const { slug } = await newMenu();
    for (const content of ["One.", "Two.", "Three."])
      expect((await agent.write(slug, content)).status).toBe(200);
    await agent.call("discard-draft", { path: (await agent.write(slug, "Four.")).body.path });
    expect((await agent.write(slug, "Five.")).status).toBe(200);
  });

  test("may retitle another's unread draft, which gives it no right to replace the text", async () => {
    const { slug } = await newMenu();
    await person.write(slug, WITH_ALLERGEN);
    expect((await agent.write(slug, "Mine.")).body.reason).toBe("unread_draft");
    await agent.call("update-page", { slug, metadata: { title: "A new title for the menu" } });
    expect((await agent.write(slug, "Mine.")).body).toMatchObject({
      reason: "unread_draft",
      changed_by: { name: "Ana" },
    });
    expect((await agent.read(slug)).content).toBe(WITH_ALLERGEN);
    expect((await agent.write(slug, "Mine.")).status).toBe(200);
  });

  test("has not read another's text by following the patch that merged its new title", async () => {
    const { slug } = await newMenu();
    await agent.read(slug);
    await person.write(slug, WITH_ALLERGEN);
    const input = { slug, metadata: { title: "The winter menu" } };
    const { remedies } = (await agent.send("update-page", input)).body;
    await agent.call("update-page", applyPatch(input, remedies[0].patch));
    const edit = { slug, content: MENU.replace("Tacos", "Sopes") };
    const { status, body } = await agent.send("update-page", edit);
    expect(status).toBe(409);
    await agent.call("update-page", applyPatch(edit, body.remedies[0].patch));
    expect((await agent.read(slug)).content).toBe(WITH_ALLERGEN.replace("Tacos", "Sopes"));
  });

  test.each([
    ["deleted", ({ path }) => ["delete-page", { path }]],
    ["moved", ({ path, slug }) => ["update-page", { path, metadata: { slug: `${slug}-old` } }]],
  ])("is refused when the page that it read was %s, and another has its slug", async (_how, freeSlug) => {
    const first = await newMenu();
    const { slug } = first;
    await agent.read(slug);
    await person.call(...freeSlug(first));
    await publishAll(server);
    await person.call("create-page", newPage(server, { metadata: { slug }, content: WITH_ALLERGEN }));
    await publishAll(server);
    expect((await agent.write(slug, `${MENU}- Tea\n`)).body.reason).toBe("another_page");
    await agent.append(slug, "- Tea");
    expect((await agent.read(slug)).content).toContain("nuts");
  });

  test("is refused when the custom page that it wrote was deleted, and uploaded anew by another", async () => {
    const upload = newCustomPage(server);
    const { path } = await agent.call("upload-custom-page", upload);
    await person.call("delete-page", { path });
    await person.call("upload-custom-page", { ...upload, body_source: "<h1>Nuts</h1>" });
    await publishAll(server);
    expect((await agent.send("upload-custom-page", upload)).body.reason).toBe("another_page");
  });

  test("may write to the page that took the slug of one which it deleted itself", async () => {
    const { slug, path } = await newMenu();
    await agent.read(slug);
    await agent.call("delete-page", { path });
    await person.call("create-page", newPage(server, { metadata: { slug } }));
    await publishAll(server);
    expect((await agent.write(slug, MENU)).status).toBe(200);
  });

  test.each(["discard-draft", "delete-page"])(
    "cannot %s a translation by the path that it knows as its own page's",
    async (operation) => {
      const english = newPage(server);
      const { path } = await agent.call("create-page", english);
      await publishAll(server);
      await person.call("create-page", { ...english, metadata: { ...english.metadata, language: "es" } });
      expect((await agent.send(operation, { path })).body.reason).toBe("another_page");
      await agent.call("get-page-content", { path });
      expect((await agent.send(operation, { path })).status).toBe(200);
    },
  );

  test("has not read a draft by reading its live page, nor unread it", async () => {
    const { slug, path } = await newMenu();
    await person.write(slug, WITH_ALLERGEN, { metadata: { title: "The menu, with allergens" } });
    const live = await agent.call("get-page-content", { path });
    expect((await agent.write(slug, `Open daily.\n\n${MENU}`)).body.remedies[0].kind).toBe("patch");
    expect((await agent.send("update-page", { slug, metadata: live.metadata })).status).toBe(409);
    await agent.read(slug);
    await agent.call("get-page-content", { path });
    expect((await agent.write(slug, MENU)).status).toBe(200);
  });

  test.each(["discard-draft", "delete-page"])(
    "%s takes an unread page, but not one that changed after the read",
    async (name) => {
      const { slug, path } = await newMenu();
      await agent.read(slug);
      await person.write(slug, WITH_ALLERGEN);
      const { body } = await agent.send(name, { path });
      expect([body.code, body.remedies.map(({ kind }) => kind)]).toEqual(["revision_conflict", ["call"]]);
      expect((await (await newEditor(server, "Stranger")).send(name, { path })).status).toBe(200);
    },
  );

  test("is told who discarded the draft that it had read", async () => {
    const { slug, path } = await newMenu();
    await agent.write(slug, WITH_ALLERGEN);
    await person.call("discard-draft", { path });
    expect((await agent.write(slug, `${WITH_ALLERGEN}- Churros\n`)).body.changed_by.name).toBe("Ana");
  });

  test("tells apart a person's agents, and names both the person and the agent", async () => {
    const { slug } = await newMenu();
    const connect = async () =>
      editorWith(
        server,
        (await obtainToken(server, { role: "editor", scopes: ["read", "pages:write"] })).access_token,
      );
    const [one, other] = [await connect(), await connect()];
    await one.write(slug, WITH_ALLERGEN);
    expect((await other.write(slug, MENU)).body.changed_by).toEqual({
      kind: "agent",
      name: "Demo editor",
      client: expect.any(String),
    });
  });
});

describe("a revision that is sent", () => {
  test("keeps agents that share a key from overwriting each other", async () => {
    const { slug } = await newMenu();
    const { revision } = await agent.read(slug);
    const first = await agent.write(slug, WITH_ALLERGEN, { revision });
    expect((await agent.write(slug, "Other.", { revision })).status).toBe(409);
    expect((await person.write(slug, "Other.", { revision: first.body.revision })).status).toBe(200);
  });

  test("can be sent again after a lost answer, and saves once", async () => {
    const { slug, revision } = await newMenu();
    const first = await agent.write(slug, WITH_ALLERGEN, { revision });
    const again = await agent.write(slug, WITH_ALLERGEN, { revision });
    expect([again.status, again.body.revision]).toEqual([200, first.body.revision]);
  });

  test("travels as ETag and If-Match on REST", async () => {
    const { slug, path } = await newMenu();
    const read = await agent.send("get-page-content", { slug });
    expect(read.headers.etag).toBe(`"${read.body.revision}"`);
    const update = (tag, content) =>
      agent.send("update-page", { slug, content }, { headers: { "if-match": tag } });
    const saved = await update(`W/${read.headers.etag}`, "One.");
    expect(saved.headers.etag).toBe(`"${saved.body.revision}"`);
    expect((await update(read.headers.etag, "Two.")).body.code).toBe("revision_conflict");
    expect(
      (await update(`${read.headers.etag}, ${saved.headers.etag}`, "Two.")).body.issues[0].problem,
    ).toContain("If-Match");
    const remove = (tag) => agent.send("delete-page", { path }, { headers: { "if-match": tag } });
    expect((await remove(read.headers.etag)).status).toBe(409);
    expect((await remove("*")).status).toBe(200);
  });

  test("is bound to its page, so a translation that takes the page's old path is safe", async () => {
    const english = newPage(server, { content: MENU });
    const { path, slug, revision } = await agent.call("create-page", english);
    await publishAll(server);
    await person.call("create-page", {
      ...english,
      metadata: { ...english.metadata, language: "es" },
      content: "Carta.",
    });
    for (const change of [{ content: "Menu.", revision }, { metadata: { title: "An English title" } }])
      expect((await agent.send("update-page", { path, ...change })).body).toMatchObject({
        reason: "another_page",
        language: "es",
        remedies: [{ kind: "call" }],
      });
    expect((await agent.write(slug, "Menu.", { revision })).status).toBe(200);
  });
});

describe("a custom page", () => {
  const HTML = '<h1><T key="title">Terrace</T></h1>\n<p>Open</p>\n<p><T key="note">Note</T></p>\n';

  test("merges its HTML, strings and metadata", async () => {
    const page = newCustomPage(server, { body_source: HTML });
    await agent.call("upload-custom-page", page);
    await person.read(page.metadata.slug);
    const metadata = { ...page.metadata, order: 3 };
    await person.call("upload-custom-page", {
      ...page,
      metadata,
      body_source: HTML.replace("Open", "Shut"),
      strings: { note: "Nuts" },
    });
    const ours = { ...page, body_source: `${HTML}<hr>\n` };
    const { remedies } = (await agent.send("upload-custom-page", ours)).body;
    await agent.call("upload-custom-page", applyPatch(ours, remedies[0].patch));
    expect(await person.read(page.metadata.slug)).toMatchObject({
      metadata,
      body_source: `${HTML.replace("Open", "Shut")}<hr>\n`,
      strings: { note: "Nuts" },
    });
  });

  test("is not brought back by an upload that has not heard of its deletion", async () => {
    const page = newCustomPage(server);
    const { path, slug, revision } = await agent.call("upload-custom-page", page);
    await person.call("delete-page", { path });
    expect((await agent.send("upload-custom-page", page)).body).toMatchObject({
      reason: "deleted",
      changed_by: { name: "Ana" },
    });
    expect((await agent.send("get-page-content", { slug })).status).toBe(404);
    expect((await agent.send("upload-custom-page", { ...page, revision })).status).toBe(409);
    expect((await agent.send("upload-custom-page", page)).status).toBe(200);
  });

  test("is not created by an upload that means to replace one", async () => {
    const { body } = await agent.send("upload-custom-page", newCustomPage(server), {
      headers: { "if-match": "*" },
    });
    expect(body.code).toBe("page_not_found");
  });
});

test("a merge keeps a title that changed, unless both changed it", async () => {
  const { slug } = await newMenu();
  const { metadata } = await agent.read(slug);
  await person.call("update-page", { slug, metadata: { title: "The title that Ana chose" } });
  const rival = await agent.send("update-page", { slug, metadata: { title: "The title of the agent" } });
  expect(rival.body.remedies.map(({ kind }) => kind)).toEqual(["call"]);
  const input = { slug, metadata, content: "New." };
  await agent.call(
    "update-page",
    applyPatch(input, (await agent.send("update-page", input)).body.remedies[0].patch),
  );
  expect(await agent.read(slug)).toMatchObject({
    content: "New.",
    metadata: { title: "The title that Ana chose" },
  });
});

test.each([
  ["from Windows, with a byte order mark", `\ufeff${MENU.replaceAll("\n", "\r\n")}`, ""],
  [
    "long enough to be compared in a worker",
    MENU,
    Array.from({ length: 9000 }, (_, n) => `Dish ${n} of the day, with rice.\n`).join(""),
  ],
])(
  "text %s is counted and merged as any other",
  async (_name, text, rest) => {
    const { slug } = await agent.call("create-page", newPage(server, { content: text + rest }));
    await person.read(slug);
    const theirs = await person.write(slug, WITH_ALLERGEN + rest);
    expect(theirs.body).toMatchObject({ added: { lines: 1, characters: 16 }, removed: { lines: 1 } });
    const input = { slug, content: text.replace("Menu", "Carta") + rest };
    const { remedies } = (await agent.send("update-page", input)).body;
    await agent.call("update-page", applyPatch(input, remedies[0].patch));
    expect((await agent.read(slug)).content).toBe(input.content.replace("Mole", "Mole (contains nuts)"));
  },
  60_000,
);

test("a merge too large for an error is not promised", async () => {
  const { slug } = await newMenu();
  await agent.read(slug);
  await person.write(slug, MENU + "A long story.\n\n".repeat(3000));
  const { fix, remedies } = (await agent.write(slug, MENU.replace("Tacos", "Sopes"))).body;
  expect([fix.includes("patch"), remedies.map(({ kind }) => kind)]).toEqual([false, ["call"]]);
});

test("the answer and the manifest say how much was added and removed, and the manifest by whom", async () => {
  const { slug } = await newMenu();
  expect((await person.write(slug, WITH_ALLERGEN)).body).toMatchObject({
    added: { lines: 1, characters: " (contains nuts)".length },
    removed: { lines: 1, characters: 0 },
  });
  await agent.read(slug);
  expect((await agent.write(slug, "Closed")).body).toMatchObject({
    added: { lines: 1 },
    removed: { lines: 5 },
  });
  const { manifest } = await agent.call("publish");
  expect(manifest.pages.find((page) => page.slug === slug)).toMatchObject({
    added: { lines: 1, characters: 6 },
    removed: { lines: 5, characters: MENU.length - 1 },
    authors: [{ name: "Agent" }, { name: "Ana" }],
  });
});

test("a read is answered while the store cannot be written to, and is remembered once it can", async () => {
  const { slug, page_id } = await newMenu();
  const { store } = server.service;
  await store.schema.alterTable("page_reads").renameTo("away").execute();
  const answer = await agent.send("get-page-content", { slug });
  await store.schema.alterTable("away").renameTo("page_reads").execute();
  expect(answer.status).toBe(200);
  const stored = store.selectFrom("page_reads").select("revision").where("page_id", "=", page_id);
  await expect.poll(() => stored.execute(), { timeout: 5000 }).toHaveLength(2);
});

test.each([
  ["its role", (db) => db.updateTable("api_keys").set({ role: "viewer" }), "MISSING_PERMISSION"],
  ["its key", (db) => db.deleteFrom("api_keys"), "invalid_api_key"],
])("a write that loses %s while it waits for the project's lock is refused", async (name, change, code) => {
  const { slug } = await newMenu();
  const { service } = server;
  const caller = await service.authenticate({ apiKey: await server.newKey({ role: "editor", name }) });
  const input = { project_id: server.project.project_id, slug, content: "Too late." };
  let outcome;
  await service.store.transaction().execute(async (db) => {
    await db.updateTable("projects").set({ written_at: 0 }).execute();
    await change(db).where("name", "=", name).execute();
    // The write has passed its first check of the role once it asks for a transaction of its own.
    const waiting = vi.spyOn(Object.getPrototypeOf(service.store), "transaction");
    outcome = service.call("update-page", input, caller).catch((error) => error.code);
    await expect.poll(() => waiting).toHaveBeenCalled();
    waiting.mockRestore();
  });
  expect(await outcome).toBe(code);
  expect((await agent.read(slug)).content).toBe(MENU);
});
