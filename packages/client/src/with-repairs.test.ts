import { mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client as Client2 } from "@modelcontextprotocol/client";
import { StdioClientTransport as Stdio2 } from "@modelcontextprotocol/client/stdio";
import { Client as Client1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as Stdio1 } from "@modelcontextprotocol/sdk/client/stdio.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { describe, expect, onTestFinished, test } from "vitest";
import { faultIn, withRepairs } from "./index.ts";

const info = { name: "test", version: "1.0.0" };

describe.each([
  ["1.x", Client1, Stdio1],
  ["2.x", Client2, Stdio2],
])("the %s client", (_line, Client, Stdio) => {
  async function published(name) {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), "recourse-")));
    const script = createRequire(import.meta.url).resolve(
      `@modelcontextprotocol/server-${name}/dist/index.js`,
    );
    const env = { MEMORY_FILE_PATH: join(folder, "memory.jsonl") };
    const plain = new Client(info);
    const client = withRepairs(plain);
    await client.connect(
      new Stdio({ command: process.execPath, args: [script, folder], env, stderr: "ignore" }),
    );
    onTestFinished(async () => {
      await client.close();
      rmSync(folder, { recursive: true });
    });
    /** The server refuses the call as it is, and takes it through the wrapper. */
    async function mends(name, input) {
      const refused = await faultIn(await plain.callTool({ name, arguments: input }));
      expect([refused.type, refused.outcome]).toEqual(["validation", undefined]);
      const result = await client.callTool({ name, arguments: input });
      expect(await faultIn(result)).toBeUndefined();
      return result;
    }
    return { folder, plain, client, mends };
  }

  test("repairs mangled calls to server-memory", async () => {
    const { mends } = await published("memory");
    const kiln = { name: "kiln", entityType: "tool", observations: ["hot"] };
    await mends("create_entities", { entities: JSON.stringify([kiln]) });
    await mends("create_entities", {
      entities: { name: "clay", entity_type: "stuff", observations: '["wet"]' },
    });
    const { structuredContent } = await mends("open_nodes", { arguments: { names: ["kiln", "clay"] } });
    expect(structuredContent.entities).toEqual([
      kiln,
      { name: "clay", entityType: "stuff", observations: ["wet"] },
    ]);
  });

  test("repairs mangled calls to server-filesystem, and holds back one that it cannot", async () => {
    const { folder, plain, client, mends } = await published("filesystem");
    const path = join(folder, "notes.txt");
    await mends("write_file", { Path: path, content: "one\ntwo" });
    await mends("edit_file", { path, edits: [{ old_text: "one", new_text: "1" }], dryRun: "false" });
    expect((await mends("read_text_file", { path, head: "1", tail: null })).content[0].text).toBe("1");

    const fault = await faultIn(await client.callTool({ name: "write_file", arguments: { path } }));
    expect(fault).toMatchObject({ code: "invalid_arguments", issues: [{ field: "content" }] });
    const preview = { path, edits: [{ oldText: "two", newText: "2" }], dry_run: true };
    await withRepairs(plain).callTool({ name: "edit_file", arguments: preview });
    expect(readFileSync(path, "utf8")).toBe("1\ntwo");
  });

  /** A server that lists one tool on each page, and records its calls. */
  async function recording(schemas, options) {
    const calls = [];
    const server = new Server(info, { capabilities: { tools: {} } });
    server.setRequestHandler(ListToolsRequestSchema, ({ params }) => {
      const page = Number(params?.cursor ?? 0);
      const tools = Object.entries(schemas).map(([name, rest]) => ({
        name,
        inputSchema: { type: "object", ...rest },
      }));
      return { tools: [tools[page]], nextCursor: page + 1 < tools.length ? String(page + 1) : undefined };
    });
    server.setRequestHandler(CallToolRequestSchema, ({ params }) => {
      calls.push(params.arguments);
      return { content: [] };
    });
    const [near, far] = InMemoryTransport.createLinkedPair();
    const client = withRepairs(new Client(info), options);
    await server.connect(far);
    await client.connect(near);
    return { server, calls, call: (name, input) => client.callTool({ name, arguments: input }) };
  }
  const typed = (type) => ({ properties: { size: { type } } });

  test("sends untouched a valid call with unknown keys, and one that it has no usable schema for", async () => {
    const { calls, call } = await recording({
      a: typed("integer"),
      broken: { properties: { size: { $ref: "#/no" } } },
    });
    await call("a", { size: 1, extra: null });
    await call("broken", { size: "1" });
    await call("unlisted", { size: "1" });
    expect(calls).toEqual([{ size: 1, extra: null }, { size: "1" }, { size: "1" }]);
  });

  test("reads every page of tools, and never repairs by a schema that has since changed", async () => {
    const schemas = { a: {}, b: typed("integer") };
    const repairs = [];
    const { calls, call } = await recording(schemas, { onRepair: ({ tool }) => repairs.push(tool) });
    await call("b", { size: "1" });
    schemas.b = typed("string");
    await call("b", { size: "1" });
    expect([calls, repairs]).toEqual([[{ size: 1 }, { size: "1" }], ["b"]]);
  });

  test("sends nothing unchecked while the list of tools fails, unless the server has no list", async () => {
    const { server, calls, call } = await recording({ a: { properties: { dryRun: { type: "boolean" } } } });
    server.setRequestHandler(ListToolsRequestSchema, () => Promise.reject(new Error("Busy")));
    await expect(call("a", { dry_run: true })).rejects.toThrow("Busy");
    expect(calls).toEqual([]);
    server.removeRequestHandler("tools/list");
    await call("a", { dry_run: true });
    expect(calls).toEqual([{ dry_run: true }]);
  });

  test("does not drop NaN as if it were an empty field", async () => {
    const { call } = await recording({ a: typed("integer") });
    await expect(call("a", { size: Number.NaN })).rejects.toThrow("'size' is NaN");
  });

  test("sends a guess only when it is approved", async () => {
    const answers = [false, true];
    const schemas = { a: { properties: { color: { enum: ["orange", "blue"] } } } };
    const { calls, call } = await recording(schemas, { approve: () => answers.shift() });
    expect((await call("a", { color: "ornage" })).isError).toBe(true);
    await call("a", { color: "ornage" });
    expect(calls).toEqual([{ color: "orange" }]);
  });
});
