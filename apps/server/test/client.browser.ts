import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { launchBrowser } from "./support/browser.ts";
import { newPage, startServer } from "./support/server.ts";

/** Bundles for a browser, with the bundler that the test runner brings. */
async function bundle(entry, name) {
  const { build } = await import(
    createRequire(createRequire(import.meta.url).resolve("vitest/package.json")).resolve("vite")
  );
  const lib = {
    entry: fileURLToPath(new URL(`../../../packages/${entry}`, import.meta.url)),
    name,
    formats: ["iife"],
  };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "silent",
    resolve: { conditions: ["recourse-source", "browser"] },
    build: { write: false, lib },
  });
  expect(output[0].moduleIds.filter((id) => /browser-external|^node:/.test(id))).toEqual([]);
  return output[0].code;
}

test("in Chromium, the client repairs a call, refuses a redirect and reads a network failure", async () => {
  const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
  onTestFinished(async () => {
    await browser.close();
    await server.stop();
  });
  const page = await browser.newPage({ bypassCSP: true });
  await page.goto(`${server.url}/errors`);
  await page.addScriptTag({ content: await bundle("client/src/index.ts", "recourse") });
  await page.addScriptTag({ content: await bundle("contracts/src/catalog/service.ts", "service") });
  const create = () =>
    page.evaluate(
      ([token, input]) =>
        recourse
          .createClient(service.contract, recourse.overRest(location.origin, { token }))
          .relay("create-page", input, { attempts: 2 }),
      [server.demo.keys.manager, newPage(server, { metadata: { order: "3" } })],
    );

  expect(await create()).toMatchObject({ ok: true, steps: [{ remedy: { kind: "patch" }, approved: false }] });
  await page.route("**/v1/**", (route) => route.fulfill({ status: 307, headers: { location: "/healthz" } }));
  expect((await create()).fault.code).toBe("unexpected_redirect");
  await page.route("**/v1/**", (route) => route.abort());
  expect((await create()).fault).toMatchObject({ code: "network_error", outcome: "unknown" });
});
