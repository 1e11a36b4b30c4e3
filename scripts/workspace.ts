import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parse } from "yaml";

export type Ranges = Record<string, string>;

export interface Manifest {
  name: string;
  version: string;
  private?: boolean;
  files?: string[];
  exports?: Record<string, unknown>;
  bin?: Record<string, string>;
  scripts?: Record<string, string>;
  dependencies?: Ranges;
  devDependencies?: Ranges;
}

export interface Package {
  dir: string;
  manifest: Manifest;
}

export const ROOT: string = resolve(import.meta.dirname, "..");

export function readManifest(dir: string): Manifest {
  return JSON.parse(readFileSync(join(dir, "package.json"), "utf8"));
}

export function packagesIn(...groups: string[]): Package[] {
  return groups
    .flatMap((group) => readdirSync(join(ROOT, group)).map((folder) => join(ROOT, group, folder)))
    .filter((dir) => existsSync(join(dir, "package.json")))
    .map((dir) => ({ dir, manifest: readManifest(dir) }));
}

export function publishedPackages(): Package[] {
  return packagesIn("packages").filter(({ manifest }) => !manifest.private);
}

/** The workspace packages among these names, and those that they need at run time. */
export function closureOf(names: string[]): Package[] {
  const all = new Map(packagesIn("packages", "apps").map((each) => [each.manifest.name, each]));
  const reached = new Set(names.flatMap((name) => all.get(name) ?? []));
  for (const { manifest } of reached)
    for (const needed of Object.keys(manifest.dependencies ?? {}).flatMap((name) => all.get(name) ?? []))
      reached.add(needed);
  return [...reached];
}

/** The packages that the root package's commands run. */
export function bundledPackages(): Package[] {
  const paths = Object.values(readManifest(ROOT).bin ?? {});
  return closureOf(paths.flatMap((path) => /@recourse\/[^/]+/.exec(path) ?? []));
}

/** The dependencies that come from the registry, with ranges that npm understands. */
export function thirdParty(dependencies: Ranges = {}): Ranges {
  const { catalog } = parse(readFileSync(join(ROOT, "pnpm-workspace.yaml"), "utf8"));
  return Object.fromEntries(
    Object.entries(dependencies)
      .filter(([, range]) => !range.startsWith("workspace:"))
      .map(([name, range]) => [name, range === "catalog:" ? catalog[name] : range]),
  );
}

/** What the root package must depend on, since npm installs nothing for the packages that it bundles. */
export function rootDependencies(): Ranges {
  const needed = new Map<string, string>();
  for (const { manifest } of bundledPackages()) {
    for (const [name, range] of Object.entries(thirdParty(manifest.dependencies))) {
      if ((needed.get(name) ?? range) !== range)
        throw new Error(
          `${manifest.name} needs ${name}@${range}, and another package ${needed.get(name)}. Put it in the catalog.`,
        );
      needed.set(name, range);
    }
  }
  return Object.fromEntries([...needed].sort(([a], [b]) => (a < b ? -1 : 1)));
}
