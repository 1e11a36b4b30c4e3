// Packs the published packages into a folder, from which another project installs them with npm.
// Usage: pack FOLDER
import { mkdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { run } from "./scratch.ts";
import { publishedPackages, ROOT } from "./workspace.ts";

const [given] = process.argv.slice(2);
if (!given) {
  console.error("Name a folder for the tarballs: npm run pack:packages -- ../my-api/vendor");
  process.exit(2);
}
const folder = resolve(given);
mkdirSync(folder, { recursive: true });
for (const { dir } of publishedPackages()) {
  const tarball = join(folder, `recourse-${basename(dir)}.tgz`);
  run(ROOT, "npm", "run", "-s", "pnpm", "--", "--dir", dir, "pack", "--out", tarball);
  console.log(tarball);
}
