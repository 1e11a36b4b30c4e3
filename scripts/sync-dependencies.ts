// Writes the root package's dependencies from those of the packages that it bundles.
import { join } from "node:path";
import { regenerate } from "./generated.ts";
import { ROOT, rootDependencies } from "./workspace.ts";

regenerate(
  join(ROOT, "package.json"),
  (text) => `${JSON.stringify({ ...JSON.parse(text), dependencies: rootDependencies() }, null, 2)}\n`,
);
