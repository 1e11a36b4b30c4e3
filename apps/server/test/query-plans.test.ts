import { expect, onTestFinished, test, vi } from "vitest";
import { TEST_DATABASE_URL } from "./support/database.ts";
import { publishAll, read, succeed } from "./support/requests.ts";
import { newPage, startServer } from "./support/server.ts";

const NAMES_PAGES = /^select.* from "pages".*"(?:page_id|slug)" (?:=|in)/;

// SQLite has no statistics here, so its plans are the same for 10 pages as for 50,000.
test.skipIf(TEST_DATABASE_URL)(
  "a query that names its pages does not read through the project's",
  async () => {
    const server = await startServer();
    onTestFinished(() => server.stop());
    const { store } = server.service;
    const { project_id } = server.project;
    const compiled = vi.spyOn(Object.getPrototypeOf(store.getExecutor()), "compileQuery");

    const { slug } = await succeed(server, "create-page", newPage(server));
    await publishAll(server);
    await read(fetch(`${server.url}/sites/casa-demo/en/${slug}`));
    await succeed(server, "get-page-content", { project_id, slug });
    await succeed(server, "update-page", { project_id, slug, content: "Changed." });
    const [live] = await publishAll(server);
    const draft = await succeed(server, "update-page", { project_id, slug, content: "Changed again." });
    await succeed(server, "get-project-state", { project_id });
    await succeed(server, "discard-draft", { ...server.project, path: draft.path });
    await succeed(server, "delete-page", { ...server.project, path: live.path });

    const queries = compiled.mock.results
      .map(({ value }) => value)
      .filter(({ sql }) => NAMES_PAGES.test(sql));
    const slow = new Set();
    for (const query of queries) {
      const { rows } = await store.executeQuery({ ...query, sql: `explain query plan ${query.sql}` });
      const steps = rows.map(({ detail }) => detail).filter((step) => /^\w+ pages /.test(step));
      if (steps.some((step) => !/\b(?:page_id|slug|path)=/.test(step))) slow.add(query.sql);
    }
    expect(queries.length).toBeGreaterThan(10);
    expect([...slow]).toEqual([]);
  },
);

test("get-page-content waits for no further query once it holds a page's text", async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const { slug } = await succeed(server, "create-page", newPage(server));
  await publishAll(server);
  const compiled = vi.spyOn(Object.getPrototypeOf(server.service.store.getExecutor()), "compileQuery");
  await succeed(server, "get-page-content", { project_id: server.project.project_id, slug });
  const ofPages = compiled.mock.results
    .map(({ value }) => value.sql)
    .filter((sql) => sql.includes('from "pages"'));
  expect(ofPages.at(-1)).toContain('"body"');
});
