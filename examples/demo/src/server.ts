import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readSettings, start } from "@recourse/host";
import { apps } from "@recourse/server";

export interface Demo {
  url: string;
  project: { id: string; name: string };
  keys: { manager: string };
  locations: { assigned: string };
}

/** Runs the whole service on a free port and a temporary folder, for as long as `use` takes. */
export async function withServer(use: (demo: Demo) => Promise<void>): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "recourse-demo-"));
  const settings = readSettings({ PORT: "0", DATA_DIR: folder, LOG_LEVEL: "silent" });
  const { url, stop } = await start(apps, { settings });
  try {
    await use({ url, ...JSON.parse(await readFile(join(folder, "demo.json"), "utf8")) });
  } finally {
    await stop();
    await rm(folder, { recursive: true });
  }
}
