import { once } from "node:events";
import { request } from "node:http";
import { setTimeout } from "node:timers/promises";
import { afterEach, beforeEach, expect, test } from "vitest";
import { newCluster } from "./support/cluster.ts";
import { bearer, publishAll, succeed } from "./support/requests.ts";
import { newPage } from "./support/server.ts";

let cluster;
beforeEach(async () => {
  cluster = await newCluster();
});
afterEach(() => cluster.stop());

const PAGES = 4;

test("after each of 20 kills in mid-write, every acknowledged write is there and no publish is half done", {
  timeout: 240_000,
}, async () => {
  let server = await cluster.start("api");
  const { project_id } = server.project;
  const slugs = [];
  for (let page = 0; page < PAGES; page++)
    slugs.push((await succeed(server, "create-page", newPage(server, { metadata: { order: 0 } }))).slug);
  await publishAll(server);

  // Each edition edits every page, then publishes them together. A page's `order` is its edition.
  const acknowledged = { edits: Object.fromEntries(slugs.map((slug) => [slug, 0])), live: 0, created: [] };
  let edition = 0;
  async function publishEdition() {
    const order = ++edition;
    for (const slug of slugs) {
      await succeed(server, "update-page", {
        project_id,
        slug,
        metadata: { order },
        content: `${order} `.repeat(20_000),
      });
      acknowledged.edits[slug] = order;
    }
    await publishAll(server);
    acknowledged.live = order;
    acknowledged.created.push((await succeed(server, "create-page", newPage(server))).slug);
  }
  async function keepPublishing() {
    for (;;) await publishEdition();
  }

  // The kills are spread over the time that an edition takes here, so that some meet its publish on any machine.
  await publishEdition();
  const began = performance.now();
  await publishEdition();
  const editionMs = performance.now() - began;

  for (let kill = 0; kill < 20; kill++) {
    // A first long page starts the worker thread, which would otherwise take all the time before the kill.
    await succeed(server, "create-page", newPage(server, { content: "long ".repeat(20_000) }));
    const writing = keepPublishing().catch((error) => error);
    await setTimeout((editionMs * (kill + 1)) / 12);
    await server.stop("SIGKILL");
    expect(await writing).toBeInstanceOf(TypeError);
    server = await cluster.start("api");

    const state = await succeed(server, "get-project-state", { project_id, limit: 1000 });
    expect([...state.live_pages, ...state.draft_pages].map(({ slug }) => slug)).toEqual(
      expect.arrayContaining(acknowledged.created),
    );
    const live = [];
    for (const slug of slugs) {
      const latest = await succeed(server, "get-page-content", { project_id, slug });
      expect(latest.metadata.order).toBeGreaterThanOrEqual(acknowledged.edits[slug]);
      if (latest.metadata.order > 0)
        expect(latest.content === `${latest.metadata.order} `.repeat(20_000)).toBe(true);
      const { path } = state.live_pages.find((page) => page.slug === slug);
      live.push((await succeed(server, "get-page-content", { project_id, path })).metadata.order);
    }
    expect(live).toEqual(Array(PAGES).fill(live[0]));
    expect(live[0]).toBeGreaterThanOrEqual(acknowledged.live);
  }
});

test("SIGTERM lets an upload under way finish, and takes no new ones", async () => {
  const server = await cluster.start("api");
  const headers = {
    ...bearer(server.demo.keys.editor),
    "content-type": "application/json",
    expect: "100-continue",
  };
  const upload = request(`${server.url}/v1/projects/${server.demo.project.id}/pages`, {
    method: "POST",
    headers,
  });
  await once(upload, "continue");
  const exited = server.stop("SIGTERM");
  await expect
    .poll(() =>
      fetch(`${server.url}/healthz`).then(
        () => "open",
        () => "closed",
      ),
    )
    .toBe("closed");
  const [response] = await once(upload.end(JSON.stringify(newPage(server))), "response");
  expect([response.resume().statusCode, await exited]).toEqual([201, 0]);
});
