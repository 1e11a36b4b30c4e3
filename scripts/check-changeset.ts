// Fails when the contract changed and no changeset asks for a large enough version bump.
// Usage: check-changeset [--base REF], from the root of a repository. It needs no remote and no tags.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import parseChangeset from "@changesets/parse";
import { inScratchFolder } from "./scratch.ts";
import { ROOT, readManifest } from "./workspace.ts";

const CONTRACT = "docs/reference/errors.json";
const PACKAGE = "packages/contracts";
const BUMPS = ["none", "patch", "minor", "major"];

interface Diff {
  bump: string;
  changes: { subject: string; bump: string; change: string }[];
}

const { name, version } = readManifest(PACKAGE);
const { values: options } = parseArgs({ options: { base: { type: "string" } } });

/** What git prints, or nothing if it fails. */
function git(...args: string[]): string | undefined {
  const { status, stdout } = spawnSync("git", args, { encoding: "utf8", maxBuffer: 2 ** 28 });
  return status === 0 ? stdout.trim() : undefined;
}

function stop(message: string): never {
  console.error(message);
  process.exit(1);
}

/** The largest bump that the changesets ask for. With `since`, only those written or edited after it count. */
function declaredBump(since?: string): string {
  const paths = (existsSync(".changeset") ? readdirSync(".changeset") : [])
    .filter((file) => file.endsWith(".md") && file.toLowerCase() !== "readme.md")
    .map((file) => `.changeset/${file}`)
    .filter((path) => !since || git("rev-parse", `${since}:${path}`) !== git("hash-object", path));
  const asked = paths
    .flatMap((path) => parseChangeset(readFileSync(path, "utf8")).releases)
    .filter((release) => release.name === name);
  return BUMPS.findLast((bump) => asked.some(({ type }) => type === bump)) ?? "none";
}

async function diffSince(commit: string): Promise<Diff> {
  const before = git("show", `${commit}:${CONTRACT}`);
  if (before === undefined) return { bump: "none", changes: [] };
  const { status, stdout, stderr } = await inScratchFolder(async (folder) => {
    writeFileSync(join(folder, "errors.json"), before);
    const command = [
      join(ROOT, "packages/cli/dist/main.js"),
      "diff",
      join(folder, "errors.json"),
      CONTRACT,
      "--json",
    ];
    return spawnSync(process.execPath, command, { encoding: "utf8" });
  });
  return (status === 0 || status === 1) && stdout
    ? JSON.parse(stdout)
    : stop(`recourse diff failed: ${stderr}`);
}

async function requireBump(commit: string, label: string, declared: string): Promise<void> {
  const { bump, changes } = await diffSince(commit);
  const uncovered = changes.filter((change) => BUMPS.indexOf(change.bump) > BUMPS.indexOf(declared));
  if (uncovered.length === 0) return console.log(`Since ${label}: needs ${bump}, has ${declared}.`);
  stop(
    [
      `Since ${label} the contract needs a ${bump} changeset for ${name}, but has ${declared === "none" ? "none" : `only a ${declared} one`}:`,
      ...uncovered.map((each) => `  ${each.bump}  ${each.subject}: ${each.change}`),
      "Run: npm run changeset",
    ].join("\n"),
  );
}

const released = version !== "0.0.0";
if (released && git("rev-parse", "--is-shallow-repository") !== "false")
  stop("The last release cannot be found without the whole history. Run: git fetch --unshallow");

// A release is the commit that set the version. There is none while `changeset version` is uncommitted.
const release =
  released && git("log", "-1", "--format=%H", `-S"version": "${version}"`, "--", `${PACKAGE}/package.json`);
if (release) await requireBump(release, `release ${version}`, declaredBump());
else if (released) console.log(`Release ${version} is being made.`);
else if (declaredBump() === "none")
  stop(`No changeset makes the first release of ${name}. Run: npm run changeset`);
else console.log("Nothing is released yet, and a changeset makes the first release.");

// Someone else's pending changeset would make the version right, but leave this change out of the changelog.
const base =
  options.base ||
  (release ? ["origin/main", "main"].find((ref) => git("rev-parse", "--verify", ref)) : undefined);
if (base) {
  const fork = git("merge-base", "HEAD", base) ?? stop(`HEAD has no common commit with ${base}.`);
  // A release since the fork has consumed its changesets.
  const sameVersion = git("show", `${fork}:${PACKAGE}/package.json`)?.includes(`"version": "${version}"`);
  if (sameVersion) await requireBump(fork, base, declaredBump(fork));
}
