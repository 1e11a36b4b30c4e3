// Builds and serves a Next.js app. It runs only where RUNTIMES names the folder with `next`, as `.ci/runtimes` does.
import { execFile, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { applyPatch } from "@recourse/validate";
import { beforeAll, describe, expect, test } from "vitest";

const { RUNTIMES = "" } = process.env;

const route = (code) => `
  import { defineContract } from "@recourse/contracts";
  import { readJson, withFaults } from "@recourse/http/fetch";
  import { parse } from "@recourse/validate";
  import { notFound, redirect } from "next/navigation";
  const contract = defineContract({ name: "acme" });
  ${code}`;

const FILES = {
  "package.json": `{ "type": "module" }`,
  // Turbopack follows no link that leaves its root.
  "next.config.mjs": `export default { turbopack: { root: "/" } };`,
  "app/loans/route.js": route(`
    const loan = { type: "object", properties: { days: { type: "integer" } }, required: ["days"] };
    export const POST = withFaults(async (request) => Response.json(parse(await readJson(request), loan)), contract);
    export const GET = withFaults(() => redirect("/login"), contract);
    export const PUT = withFaults(() => notFound(), contract);
    export const DELETE = withFaults(() => Promise.reject(new Error("row 7")), contract, { onError() {} });`),
  // Next tries to answer this one while it builds, and stops the handler by throwing when it reads a header.
  "app/greeting/route.js": route(`
    export const revalidate = 60;
    export const GET = withFaults((request) => Response.json(request.headers.get("x-name")), contract);`),
};

describe.skipIf(!RUNTIMES)("a route handler of Next.js", () => {
  let url;
  let buildErrors;

  beforeAll(async () => {
    // Beside the node_modules that has `next` and `react`.
    const cwd = mkdtempSync(join(RUNTIMES, "../../app-"));
    for (const [name, text] of Object.entries(FILES)) {
      mkdirSync(dirname(join(cwd, name)), { recursive: true });
      writeFileSync(join(cwd, name), text);
    }
    mkdirSync(join(cwd, "node_modules/@recourse"), { recursive: true });
    for (const name of ["contracts", "http", "validate"])
      symlinkSync(
        join(import.meta.dirname, "../../packages", name),
        join(cwd, "node_modules/@recourse", name),
      );
    const next = join(RUNTIMES, "next");
    const env = { ...process.env, NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1" };
    ({ stderr: buildErrors } = await promisify(execFile)(next, ["build"], { cwd, env }));
    const server = spawn(next, ["start", "--hostname", "127.0.0.1", "--port", "0"], { cwd, env });
    for await (const line of createInterface(server.stdout)) {
      url ??= /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
      if (line.includes("Ready")) break;
    }
    return () => {
      server.kill();
      rmSync(cwd, { recursive: true });
    };
  }, 300_000);

  const send = (method, body) =>
    fetch(`${url}/loans`, {
      method,
      redirect: "manual",
      headers: { "content-type": "application/json" },
      body: body && JSON.stringify(body),
    });

  test("refuses with a patch that works", async () => {
    const sent = { days: "14" };
    const { remedies } = await (await send("POST", sent)).json();
    expect(await (await send("POST", applyPatch(sent, remedies[0].patch))).json()).toEqual({ days: 14 });
  });

  test("masks an exception", async () => {
    const text = await (await send("DELETE")).text();
    expect(JSON.parse(text)).toMatchObject({ code: "internal_error", outcome: "unknown" });
    expect(text).not.toContain("row 7");
  });

  test("may call redirect() and notFound()", async () => {
    const { status, headers } = await send("GET");
    expect([status, headers.get("location")]).toEqual([307, "/login"]);
    expect((await send("PUT")).status).toBe(404);
  });

  test("that reads its request is left out of the build, with no error reported", async () => {
    const answer = await fetch(`${url}/greeting`, { headers: { "x-name": "Ada" } });
    expect(await answer.json()).toBe("Ada");
    expect(buildErrors).not.toContain("internal_error");
  });
});
