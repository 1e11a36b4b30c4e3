// Copies the built packages under dist/node_modules, where the root package's commands find each other.
import { cpSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { bundledPackages, ROOT, readManifest, rootDependencies } from "./workspace.ts";

if (!isDeepStrictEqual(readManifest(ROOT).dependencies, rootDependencies()))
  throw new Error("The root package's dependencies are not those of the packages. Run: npm run generate");

rmSync(join(ROOT, "dist"), { recursive: true, force: true });
for (const { dir, manifest } of bundledPackages()) {
  // Whatever `files` lists besides the source is an asset that the package reads.
  const assets = (manifest.files ?? []).filter((entry) => entry !== "src" && existsSync(join(dir, entry)));
  for (const entry of new Set(["package.json", "dist", ...assets])) {
    cpSync(join(dir, entry), join(ROOT, "dist/node_modules", manifest.name, entry), {
      recursive: true,
      filter: (path) => !path.endsWith(".map"),
    });
  }
}
