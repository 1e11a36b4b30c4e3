import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";

async function serve() {
  const data = mkdtempSync(join(tmpdir(), "recourse-"));
  const main = resolve(import.meta.dirname, "../../api/dist/main.js");
  const child = spawn(process.execPath, [main], { env: { PORT: "0", DEMO: "0", DATA_DIR: data } });
  const closed = once(child, "close");
  onTestFinished(async () => {
    child.kill("SIGKILL");
    child.stdout.resume();
    await closed;
    rmSync(data, { recursive: true });
  });
  let output = "";
  child.stdout.on("data", (chunk) => {
    output += chunk;
  });
  const printed = (text) => vi.waitUntil(() => output.match(text), 30_000);
  const [, url] = await printed(/listening on (\S+)\n/);
  const refused = async () => (await (await fetch(`${url}/nothing`)).json()).requestId;
  return { child, closed, printed, refused, logged: () => output.match(/(?<="requestId":")[^"]+/g) };
}

test("a line is written though no other follows it", async () => {
  const { printed, refused, logged } = await serve();
  const id = await refused();
  await printed(id);
  expect(logged()).toEqual([id]);
});

test("a clean stop loses no line, even when the log's reader has fallen behind", async () => {
  const { child, closed, refused, logged } = await serve();
  child.stdout.pause();
  const ids = [];
  // More than the pipe and the reader's own buffer hold.
  while (ids.length < 2500) ids.push(...(await Promise.all(Array.from({ length: 10 }, refused))));
  child.kill("SIGTERM");
  await sleep(300);
  child.stdout.resume();
  expect(await closed).toEqual([0, null]);
  expect(logged().toSorted()).toEqual(ids.toSorted());
});
