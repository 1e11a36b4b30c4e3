import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { toFiles } from "@recourse/docs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launchBrowser } from "./support/browser.ts";
import { startServer } from "./support/server.ts";

let server;
let browser;
const homes = {};

beforeAll(async () => {
  [server, browser] = await Promise.all([startServer(), launchBrowser()]);
  const folder = join(server.dataDir, "site");
  for (const { path, content } of toFiles(server.service.contract)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content());
  }
  homes.served = `${server.url}/errors`;
  homes["from a disk"] = pathToFileURL(join(folder, "errors/index.html")).href;
});
afterAll(() => Promise.all([browser.close(), server.stop()]));

test.each(["served", "from a disk"])(
  "%s, search leads to a code's page and on to its operation",
  async (home) => {
    const page = await browser.newPage({ viewport: { width: 320, height: 640 } });
    const complaints = [];
    page.on("console", (message) => complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(error.message));
    const expectFit = async () =>
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(320);

    await page.goto(homes[home]);
    await expectFit();
    await page.getByRole("searchbox").fill("zzz");
    expect(await page.locator("output").textContent()).toContain("Nothing matches");
    await page.getByRole("searchbox").fill("409 CONFIRMATIÓN used");
    expect(await page.locator("li[data-search]:visible a").allTextContents()).toEqual([
      "invalid_confirmation_token",
    ]);
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { name: "Raised by" }).waitFor();
    await expectFit();
    await page.getByRole("link", { name: "publish-confirm" }).click();
    expect(await page.locator("article:target .route").textContent()).toContain("/publish/confirm");
    await expectFit();
    expect(complaints).toEqual([]);
  },
);
