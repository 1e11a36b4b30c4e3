import { readFileSync, writeFileSync } from "node:fs";
import { relative } from "node:path";

/** Brings a file up to date. With `--check` it changes nothing, and makes the process fail if the file is stale. */
export function regenerate(path: string, update: (text: string) => string): void {
  const text = readFileSync(path, "utf8").replaceAll("\r\n", "\n");
  const fresh = update(text);
  if (fresh === text) return;
  if (process.argv.includes("--check")) {
    console.error(`${relative("", path)} is stale. Run: npm run generate`);
    process.exitCode = 1;
  } else {
    writeFileSync(path, fresh);
    console.log(`Updated ${relative("", path)}`);
  }
}
