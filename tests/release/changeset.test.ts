import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { defineContract } from "../../packages/contracts/src/index.ts";
import { toManifest } from "../../packages/docs/src/index.ts";

const root = resolve(import.meta.dirname, "../..");
const reference = toManifest(defineContract({ name: "acme" }));
const errors = reference.errors.filter(({ code }) => ["internal_error", "invalid_url"].includes(code));
const CONTRACTS = {
  same: errors,
  added: [...errors, { ...errors[0], code: "brand_new" }],
  removed: errors.filter(({ code }) => code !== "invalid_url"),
};

/** A repository with no remote and no tags, whose one commit has this version. */
function repository(version) {
  const dir = mkdtempSync(join(tmpdir(), "recourse-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const identity = [
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.test",
    "-c",
    "commit.gpgsign=false",
  ];
  const git = (...args) => execFileSync("git", [...identity, ...args], { cwd: dir, stdio: "pipe" });
  function write(path, text) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }
  const repo = {
    dir,
    git,
    contract: (which) =>
      write("docs/reference/errors.json", JSON.stringify({ ...reference, errors: CONTRACTS[which] })),
    changeset: (file, bump, name = "@recourse/contracts") =>
      write(`.changeset/${file}.md`, `---\r\n"${name}": ${bump}\r\n---\r\n\r\nA change.\r\n`),
    release(next) {
      rmSync(join(dir, ".changeset"), { recursive: true, force: true });
      write(
        "packages/contracts/package.json",
        JSON.stringify({ name: "@recourse/contracts", version: next }, null, 2),
      );
    },
    commit() {
      git("add", "-A");
      git("commit", "-m", "Change");
    },
    check(args = [], cwd = dir) {
      const script = [join(root, "scripts/check-changeset.ts"), ...args];
      const { status, stdout, stderr } = spawnSync(join(root, "node_modules/.bin/jiti"), script, {
        cwd,
        encoding: "utf8",
      });
      return `${status} ${stderr || stdout}`;
    },
  };
  git("init", "-b", "main");
  repo.release(version);
  repo.contract("same");
  repo.commit();
  return repo;
}

test("before the first release, any change passes once a changeset makes that release", () => {
  const repo = repository("0.0.0");
  repo.contract("removed");
  expect(repo.check()).toMatch(/^1 No changeset makes the first release/);
  repo.changeset("first", "minor");
  expect(repo.check()).toMatch(/^0 Nothing is released yet/);
  expect(repo.check(["--base", "main"])).toMatch(/^1 .*needs a major changeset/);
});

test("a change since the last release needs a changeset of this package that is large enough", () => {
  const repo = repository("1.0.0");
  expect(repo.check()).toMatch(/^0 /);
  repo.contract("removed");
  repo.changeset("other", "major", "@recourse/mcp");
  repo.commit();
  expect(repo.check()).toMatch(/^1 .*needs a major changeset .* has none:\n +major +invalid_url/);
  repo.changeset("mine", "minor");
  expect(repo.check()).toMatch(/^1 .*has only a minor one/);
  repo.changeset("mine", "major");
  expect(repo.check()).toMatch(/^0 /);

  repo.commit();
  repo.release("2.0.0");
  expect(repo.check()).toMatch(/^0 Release 2.0.0 is being made/);
  repo.commit();
  expect(repo.check()).toMatch(/^0 Since release 2.0.0: needs none/);
});

test("a branch cannot lean on a changeset that someone else left pending", () => {
  const repo = repository("1.0.0");
  repo.changeset("theirs", "minor");
  repo.commit();
  repo.git("checkout", "-b", "feature");
  repo.contract("added");
  repo.commit();
  expect(repo.check()).toMatch(/^1 Since main .*needs a minor changeset/);
  repo.changeset("mine", "minor");
  expect(repo.check()).toMatch(/^0 /);
  expect(repo.check(["--base", "nowhere"])).toMatch(/^1 HEAD has no common commit with nowhere/);
});

test("a shallow clone is refused, since its one commit would pass for the release", () => {
  const repo = repository("1.0.0");
  repo.contract("removed");
  repo.commit();
  repo.git("clone", "--depth=1", `file://${repo.dir}`, "shallow");
  expect(repo.check([], join(repo.dir, "shallow"))).toMatch(/^1 .*git fetch --unshallow/);
});
