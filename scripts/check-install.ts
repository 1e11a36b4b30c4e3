// Installs the root package with npm, from git (as of HEAD) and from its tarball, and uses both commands.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { pathToFileURL } from "node:url";
import { inScratchFolder, installProject, OUTSIDE, run } from "./scratch.ts";
import { ROOT } from "./workspace.ts";

async function addressIn(output: Readable): Promise<string> {
  for await (const line of createInterface({ input: output })) {
    const [, url] = /listening on (\S+)/.exec(line) ?? [];
    if (url) return url;
  }
  throw new Error("recourse-server ended before it listened.");
}

/** An agent sends a faulty page over MCP, learns what is wrong, corrects it and publishes it. */
async function doTheMainJob(url: string, dataDir: string): Promise<void> {
  const { project, keys } = JSON.parse(readFileSync(join(dataDir, "demo.json"), "utf8"));
  async function call(name: string, input: object) {
    const params = { name, arguments: { project_id: project.id, ...input } };
    const response = await fetch(`${url}/mcp`, {
      method: "POST",
      headers: {
        "content-type": "application/json",
        accept: "application/json, text/event-stream",
        "x-api-key": keys.manager,
      },
      body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params }),
    });
    const { result, error } = JSON.parse(await response.text());
    return error?.data ?? result.structuredContent;
  }
  const description = "When the kitchen is open in the evening, and what it serves then.";
  const metadata = { title: "Evening hours", description, slug: "evenings" };
  // Long enough to be parsed in a worker thread.
  const content = `## Evenings\n\n${"We serve pozole at seven. ".repeat(1000)}`;
  const page = { path: "evenings", metadata, content };

  const fault = await call("create-page", { ...page, metadata: { ...metadata, title: "Short" } });
  assert.deepEqual([fault.code, fault.issues[0].field], ["ValidationFailed", "metadata.title"]);
  assert.equal((await call("create-page", page)).path, page.path);
  const { confirmation_token } = await call("publish", { project_name: project.name });
  const { published } = await call("publish-confirm", { project_name: project.name, confirmation_token });
  assert.match(await (await fetch(published[0].url)).text(), /We serve pozole at seven/);
  for (const link of [
    fault.docs,
    `${url}/openapi.json`,
    `${url}/panel`,
    `${url}/.well-known/oauth-authorization-server`,
  ])
    assert.equal((await fetch(link)).status, 200, link);
}

async function checkInstall(label: string, dir: string, spec: string): Promise<void> {
  installProject(dir, {}, spec);
  const command = (name: string): string => join(dir, "node_modules/.bin", name);
  assert.match(run(dir, command("recourse"), "explain", "slug_in_use"), /slug_in_use/);

  // Only what it is given: the caller's DATABASE_URL must not lead this check into a real database.
  const env = { PATH: OUTSIDE.PATH, PORT: "0", LOG_LEVEL: "error" };
  const server = spawn(command("recourse-server"), {
    cwd: dir,
    env,
    stdio: ["ignore", "pipe", "inherit"],
    timeout: 120_000,
  });
  const ended = once(server, "exit");
  try {
    await doTheMainJob(await addressIn(server.stdout), join(dir, ".data"));
  } finally {
    server.kill();
    await ended;
  }
  console.log(`ok  ${label}: recourse explains a code, and recourse-server publishes a page`);
}

await inScratchFolder(async (folder) => {
  const tarball = run(ROOT, "npm", "pack", "-s", "--pack-destination", folder).trim();
  await checkInstall("the root tarball", join(folder, "tarball"), join(folder, tarball));
  await checkInstall("git+file", join(folder, "git"), `git+${pathToFileURL(ROOT)}`);
});
