// Starts the example on each runtime. All but Node run the built files, and only where RUNTIMES names the
// folder with their commands, as `.ci/runtimes` does.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serve } from "@hono/node-server";
import { vi } from "vitest";
import { createApp } from "../src/app.ts";

export const TOKEN = crypto.randomUUID();
const { RUNTIMES = "" } = process.env;
const built = (file) => join(import.meta.dirname, "../dist", file);

function run(command, args, env = {}) {
  const child = spawn(join(RUNTIMES, command), args, {
    env: { ...process.env, ...env },
    stdio: ["ignore", "ignore", "inherit"],
  });
  return () => void child.kill();
}

/** Each takes a port, and gives the way to stop. */
const STARTERS = {
  Node(port, url) {
    const { fetch } = createApp(url, new Map([[TOKEN, "rider"]]));
    const server = serve({ fetch, hostname: "127.0.0.1", port, overrideGlobalObjects: false });
    return () => void server.close().closeAllConnections();
  },
  Bun: (port) => run("bun", ["--no-install", built("bun.js")], { PORT: port, TOKEN, DO_NOT_TRACK: "1" }),
  Deno(port) {
    const flags = ["--quiet", "--allow-env", "--cached-only", "--host=127.0.0.1", `--port=${port}`];
    return run("deno", ["serve", ...flags, built("bun.js")], {
      PORT: port,
      TOKEN,
      DENO_NO_UPDATE_CHECK: "1",
    });
  },
  workerd(port, url) {
    const folder = mkdtempSync(join(tmpdir(), "recourse-"));
    // As Wrangler bundles. With no Node compatibility, any import of a `node:` module fails here.
    const flags = ["--bundle", "--format=esm", "--conditions=workerd,worker,browser", "--log-level=error"];
    execFileSync(join(RUNTIMES, "esbuild"), [built("worker.js"), ...flags, `--outdir=${folder}`]);
    writeFileSync(
      join(folder, "config.capnp"),
      `using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (
        services = [(name = "main", worker = (
          modules = [(name = "worker", esModule = embed "worker.js")],
          compatibilityDate = "2025-06-01",
          bindings = [(name = "URL", text = "${url}"), (name = "TOKEN", text = "${TOKEN}")]))],
        sockets = [(name = "http", address = "127.0.0.1:${port}", http = (), service = "main")]);`,
    );
    const stop = run("workerd", ["serve", "--verbose", join(folder, "config.capnp")]);
    return () => {
      stop();
      rmSync(folder, { recursive: true });
    };
  },
};

export const AVAILABLE = RUNTIMES ? Object.keys(STARTERS) : ["Node"];

export async function start(runtime) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const url = `http://127.0.0.1:${port}`;
  const stop = STARTERS[runtime](port, url);
  try {
    await vi.waitFor(() => fetch(url), { timeout: 30_000, interval: 200 });
  } catch (error) {
    stop();
    throw error;
  }
  return { url, stop };
}
