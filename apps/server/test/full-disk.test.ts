import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, statSync, truncateSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { contract } from "@recourse/contracts/service";
import { expect, onTestFinished, test } from "vitest";
import { read, rest } from "./support/requests.ts";
import { NO_LIMITS, newPage } from "./support/server.ts";

const MAIN = resolve(import.meta.dirname, "../dist/main.js");

/** The built server, logging to a file. `limitFiles` sets the size past which the kernel lets none of its files grow. */
async function startWithLogFile() {
  const folder = mkdtempSync(join(tmpdir(), "recourse-"));
  const logFile = join(folder, "log");
  const fd = openSync(logFile, "a");
  const child = spawn(process.execPath, [MAIN], {
    env: { ...NO_LIMITS, PORT: "0", METRICS_PORT: "0", DATA_DIR: folder },
    stdio: ["ignore", fd, fd],
  });
  closeSync(fd);
  const exited = once(child, "exit");
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await exited;
    rmSync(folder, { recursive: true });
  });
  const log = () => readFileSync(logFile, "utf8");
  await expect.poll(log, { timeout: 50_000 }).toContain("Metrics: ");
  const [url, metricsUrl] = [/listening on (\S+)/, /Metrics: (\S+)/].map((line) => line.exec(log())[1]);
  return {
    url,
    logFile,
    log,
    service: { contract },
    demo: JSON.parse(readFileSync(join(folder, "demo.json"), "utf8")),
    limitFiles: (bytes) => once(spawn("prlimit", [`--pid=${child.pid}`, `--fsize=${bytes}:`]), "exit"),
    status: async (path) => (await read(fetch(url + path))).status,
    async dropped() {
      const { text } = await read(fetch(metricsUrl));
      return Number(/^recourse_log_lines_dropped_total (\d+)/m.exec(text)[1]);
    },
    stop: () => child.kill() && exited,
  };
}

const withPrlimit = test.runIf(spawnSync("prlimit", ["--version"]).status === 0);
const PATIENTLY = { timeout: 15_000 };

withPrlimit(
  "when the log's file cannot grow, the service serves on, counts what it drops, and stops when told",
  async () => {
    const server = await startWithLogFile();
    const size = 16 * 1024 * 1024;
    truncateSync(server.logFile, size);
    // Room for the start of one line.
    await server.limitFiles(size + 20);
    for (let call = 0; call < 100; call++) expect(await server.status("/no-such-path")).toBe(404);
    await expect.poll(server.dropped, PATIENTLY).toBe(100);
    expect((await rest(server, "create-page", newPage(server))).status).toBe(201);

    await server.limitFiles("unlimited");
    await server.status("/no-such-path");
    await expect.poll(() => server.log().slice(size), PATIENTLY).toContain("dropped");
    const [cutOff, ...whole] = server.log().slice(size).trimEnd().split("\n");
    expect(cutOff).toHaveLength(20);
    expect(whole.map((line) => JSON.parse(line))).toMatchObject([
      { code: "route_not_found" },
      { msg: "log lines were dropped", dropped: 100 },
    ]);

    await server.limitFiles(statSync(server.logFile).size);
    await server.status("/no-such-path");
    expect(await server.stop()).toEqual([0, null]);
  },
);

withPrlimit(
  "an embedded store that cannot be written shows in /readyz, is still read, and recovers",
  async () => {
    const server = await startWithLogFile();
    const page = newPage(server);
    await server.limitFiles(1);
    await expect.poll(() => server.status("/readyz"), PATIENTLY).toBe(503);
    expect((await rest(server, "create-page", page)).body.code).toBe("service_unavailable");
    expect([await server.status("/healthz"), (await rest(server, "list-my-projects")).status]).toEqual([
      200, 200,
    ]);

    await server.limitFiles("unlimited");
    await expect.poll(() => server.status("/readyz"), PATIENTLY).toBe(200);
    expect((await rest(server, "create-page", page)).status).toBe(201);
  },
);
