import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pino from "pino";
import { expect, onTestFinished, test } from "vitest";
import { createLog } from "./log.ts";

test("a refusal waits for its batch, and a server failure does not", () => {
  const folder = mkdtempSync(join(tmpdir(), "recourse-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const dest = join(folder, "log");
  const log = createLog("info", pino.destination({ dest, minLength: 8192, sync: true }));
  log.info("refused");
  expect(readFileSync(dest, "utf8")).toBe("");
  log.error("failed");
  expect(readFileSync(dest, "utf8")).toMatch(/refused.*\n.*failed/);
});
