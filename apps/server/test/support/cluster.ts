import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { contract } from "@recourse/contracts/service";
import { newDatabase } from "./database.ts";
import { spawnApp } from "./process.ts";
import { NO_LIMITS } from "./server.ts";

const CHEAP_PASSWORDS = new URL("cheap-passwords.mjs", import.meta.url);

/** Real processes on one store. Each replica can be given to `rest`, `mcp` and the like as a server. */
export async function newCluster(env = {}) {
  const dataDir = mkdtempSync(join(tmpdir(), "recourse-"));
  const database = await newDatabase();
  const processes = [];
  return {
    /** For `openStore`. */
    store: { dataDir, databaseUrl: database.env.DATABASE_URL },
    async start(app = "server", more = {}) {
      const settings = { DATA_DIR: dataDir, ...NO_LIMITS, ...database.env, ...env, ...more };
      const process = spawnApp(app, { NODE_OPTIONS: `--import ${CHEAP_PASSWORDS}`, ...settings });
      processes.push(process);
      const url = await process.ready();
      const demo = JSON.parse(readFileSync(join(dataDir, "demo.json"), "utf8"));
      return {
        ...process,
        url,
        demo,
        service: { contract, publicUrl: more.PUBLIC_URL ?? url },
        project: { project_id: demo.project.id, project_name: demo.project.name },
      };
    },
    async stop() {
      await Promise.all(processes.map((process) => process.stop("SIGKILL")));
      await database.drop();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
