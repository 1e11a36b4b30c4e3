import { mkdir, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Demo } from "@recourse/service";

export function demoFile(dataDir: string): string {
  return join(dataDir, "demo.json");
}

/** Written beside and then renamed, so that a reader never finds half a file. */
export async function saveDemo(dataDir: string, demo: Demo): Promise<void> {
  const file = demoFile(dataDir);
  const draft = `${file}.${process.pid}`;
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  await writeFile(draft, `${JSON.stringify(demo, null, 2)}\n`, { mode: 0o600, flush: true });
  await rename(draft, file);
}
