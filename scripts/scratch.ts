import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { type Ranges, ROOT } from "./workspace.ts";

/** Runs `work` with an empty folder outside the checkout, and removes the folder. */
export async function inScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "recourse-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** A user's environment: nothing in it leads back to the checkout's modules or commands. */
export const OUTSIDE: NodeJS.ProcessEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(?:NODE_PATH|npm_config_(?:local_prefix|loglevel)|npm_package_.*)$/.test(name),
    ),
  ),
  PATH: process.env.PATH?.split(delimiter)
    .filter((dir) => !dir.startsWith(ROOT))
    .join(delimiter),
};

/** A command's stdout. If it fails, the error has all that it printed. */
export function run(cwd: string, command: string, ...args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    cwd,
    env: OUTSIDE,
    encoding: "utf8",
    timeout: 600_000,
  });
  if (status !== 0)
    throw new Error(`${[command, ...args].join(" ")} failed in ${cwd}\n${error ?? stdout + stderr}`);
  return stdout;
}

/** Makes a project in `dir`, and installs these dependencies, and any `specs`, with npm. */
export function installProject(
  dir: string,
  members: { dependencies?: Ranges; scripts?: Ranges },
  ...specs: string[]
): void {
  mkdirSync(dir, { recursive: true });
  writeFileSync(join(dir, "package.json"), JSON.stringify({ private: true, type: "module", ...members }));
  run(dir, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...specs);
}
