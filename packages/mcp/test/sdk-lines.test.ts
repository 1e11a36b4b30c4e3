import { Client as Client2 } from "@modelcontextprotocol/client";
import { InMemoryTaskStore } from "@modelcontextprotocol/sdk/experimental/tasks/stores/in-memory.js";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { withFaults } from "../src/index.ts";
import { contract, info, inMemory, raise, rejection, SECRET, sdk1, sdk2, text } from "./support.ts";

const guarded = (sdk, options, onError = () => {}) =>
  withFaults(new sdk.McpServer(info, options), contract, { onError });

describe.each([
  ["1.x", sdk1],
  ["2.x", sdk2],
])("%s", (_line, sdk) => {
  const capabilities = { tools: {}, resources: {}, prompts: {} };

  test("a server that is already connected is refused", async () => {
    const server = new sdk.McpServer(info);
    await inMemory(server);
    expect(() => withFaults(server, contract)).toThrow("withFaults needs a new McpServer");
  });

  test("a tool that was there before still runs, leaks nothing, and is pointed out", async () => {
    const server = new sdk.McpServer(info);
    const crash = raise(new Error(`Tool early failed at ${SECRET}`));
    server.registerTool("early", { inputSchema: { n: z.number() } }, ({ n }) => (n ? text(n) : crash()));
    const onError = vi.fn();
    const warn = vi.spyOn(process, "emitWarning").mockImplementationOnce(() => {});
    const client = await inMemory(withFaults(server, contract, { onError }));
    const call = (n) => client.callTool({ name: "early", arguments: { n } });
    await client.listTools();
    expect(warn.mock.lastCall[0]).toContain("after the registration of early");
    expect(await call(1)).toMatchObject(text(1));
    expect((await call("x")).structuredContent.code).toBe("internal_error");
    expect((await rejection(client.callTool({ name: "erly" }))).data).toMatchObject({ code: "unknown_tool" });
    const failed = await call(0);
    expect(failed.structuredContent).toMatchObject({ code: "internal_error", outcome: "unknown" });
    expect(JSON.stringify(failed)).not.toContain("hunter2");
    expect(onError.mock.lastCall[0].cause.message).toMatch(/Wrap the server first.*hunter2/);
  });

  test("a resource or a prompt that was there before is masked all the same", async () => {
    const server = new sdk.McpServer(info);
    server.registerResource("r", "acme://r", {}, raise(new Error(SECRET)));
    server.registerPrompt("p", {}, raise(new Error(SECRET)));
    const client = await inMemory(withFaults(server, contract, { onError() {} }));
    for (const request of [client.readResource({ uri: "acme://r" }), client.getPrompt({ name: "p" })].map(
      rejection,
    )) {
      const { message, data } = await request;
      expect([data.code, message.includes("hunter2")]).toEqual(["internal_error", false]);
    }
  });

  test("an http-errors refusal from code that is shared with a REST app keeps its words", async () => {
    const server = guarded(sdk);
    server.registerTool("t", {}, raise(Object.assign(new Error("No team"), { status: 404, expose: true })));
    const { structuredContent } = await (await inMemory(server)).callTool({ name: "t" });
    expect(structuredContent).toMatchObject({ code: "http_404", message: "No team" });
  });

  test("a server that only declares its capabilities is guarded", async () => {
    const server = guarded(sdk, { capabilities });
    const client = await inMemory(server);
    server.registerTool("late", {}, raise(new Error(SECRET)));
    expect((await client.callTool({ name: "late" })).structuredContent.code).toBe("internal_error");
  });

  test("a schema that fails only once leaks nothing, and the tool does not run", async () => {
    const server = guarded(sdk);
    const lookUp = vi.fn(() => true).mockImplementationOnce(raise(new Error(SECRET)));
    const callback = vi.fn();
    server.registerTool("t", { inputSchema: { id: z.string().refine(async () => lookUp()) } }, callback);
    const result = await (await inMemory(server)).callTool({ name: "t", arguments: { id: "a" } });
    expect(JSON.stringify(result)).not.toContain("hunter2");
    expect([result.structuredContent.code, result.structuredContent.outcome]).toEqual([
      "internal_error",
      undefined,
    ]);
    expect(callback).not.toHaveBeenCalled();
  });

  test("a call that is cancelled while its schema runs does not start the tool", async () => {
    const server = guarded(sdk);
    const caller = new AbortController();
    const [callback, parsed] = [vi.fn(), vi.fn()];
    const id = z.string().refine(async () => {
      caller.abort();
      await new Promise(setImmediate);
      setImmediate(parsed);
      return true;
    });
    server.registerTool("t", { inputSchema: { id } }, callback);
    const call = { name: "t", arguments: { id: "a", dry_run: true } };
    await rejection((await inMemory(server)).callTool(call, undefined, { signal: caller.signal }));
    await expect.poll(() => parsed).toHaveBeenCalled();
    expect(callback).not.toHaveBeenCalled();
  });

  test("a union keeps the keys that only its later branch has", async () => {
    const server = guarded(sdk);
    const target = z.union([z.object({ a: z.string() }), z.object({ a: z.string(), b: z.string() })]);
    server.registerTool("t", { inputSchema: { target } }, (input) => text(input));
    const input = { target: { a: "a", b: "b" } };
    expect(await (await inMemory(server)).callTool({ name: "t", arguments: input })).toMatchObject(
      text(input),
    );
  });

  test("a cancelled call is not reported as a failure", async () => {
    const onError = vi.fn();
    const server = guarded(sdk, undefined, onError);
    const caller = new AbortController();
    const ended = vi.fn();
    server.registerTool("slow", {}, async (context) => {
      const { signal } = context.mcpReq ?? context;
      await new Promise((resolve) => {
        signal.addEventListener("abort", resolve);
        caller.abort();
      });
      setImmediate(ended);
      signal.throwIfAborted();
    });
    const client = await inMemory(server);
    await rejection(client.callTool({ name: "slow" }, undefined, { signal: caller.signal }));
    await expect.poll(() => ended).toHaveBeenCalled();
    expect(onError).not.toHaveBeenCalled();
  });
});

describe("only in 1.x", () => {
  const crash = raise(new Error(SECRET));

  test("every overload of tool() is guarded, and its annotations are read", async () => {
    const server = guarded(sdk1);
    const [shape, reads] = [{ n: z.number() }, { readOnlyHint: true }];
    const overloads = [
      [],
      ["About"],
      [shape],
      [reads],
      ["About", shape],
      [shape, reads],
      ["About", shape, reads],
    ];
    for (const [index, middle] of overloads.entries()) server.tool(`t${index}`, ...middle, crash);
    const client = await inMemory(server);
    for (const [index, middle] of overloads.entries()) {
      const call = async (input) =>
        (await client.callTool({ name: `t${index}`, arguments: input })).structuredContent;
      const fault = await call(middle.includes(shape) ? { n: 1 } : {});
      expect([fault.code, fault.outcome]).toEqual([
        "internal_error",
        middle.includes(reads) ? undefined : "unknown",
      ]);
      if (middle.includes(shape)) expect((await call({})).code).toBe("invalid_arguments");
    }
  });

  test("resource() and prompt() are guarded", async () => {
    const server = guarded(sdk1);
    server.resource("r", "acme://r", crash);
    server.prompt("p", "About", { city: z.string() }, crash);
    const client = await inMemory(server);
    expect((await rejection(client.readResource({ uri: "acme://r" }))).data.code).toBe("internal_error");
    expect((await rejection(client.getPrompt({ name: "p" }))).data.code).toBe("invalid_arguments");
  });

  test("a task tool still runs, and its exception is masked", async () => {
    const server = guarded(sdk1, { taskStore: new InMemoryTaskStore() });
    const config = { inputSchema: { n: z.number().default(1) }, execution: { taskSupport: "optional" } };
    server.experimental.tasks.registerToolTask("job", config, {
      async createTask({ n }, { taskStore }) {
        if (n === 2) crash();
        const task = await taskStore.createTask({ pollInterval: 1 });
        await taskStore.storeTaskResult(task.taskId, "completed", text(n));
        return { task };
      },
    });
    const client = await inMemory(server);
    expect(await client.callTool({ name: "job", arguments: {} })).toMatchObject(text(1));
    expect((await rejection(client.callTool({ name: "job", arguments: { n: 2 } }))).data.code).toBe(
      "internal_error",
    );
    const mistyped = await client.callTool({ name: "job", arguments: { n: "1" } });
    expect(mistyped.structuredContent.code).toBe("invalid_arguments");
  });
});

describe("only in 2.x", () => {
  test("a Standard Schema that is not zod is validated whole", async () => {
    const server = guarded(sdk2);
    const properties = { n: { type: "number" }, name: { type: "string" } };
    const inputSchema = sdk2.fromJsonSchema({ type: "object", properties, required: ["n", "name"] });
    server.registerTool("t", { inputSchema }, (input) => text(input));
    const client = await inMemory(server);
    const call = (input) => client.callTool({ name: "t", arguments: input });
    expect((await client.listTools()).tools[0].inputSchema.properties).toEqual(properties);
    expect((await call({ n: true })).structuredContent.issues.map(({ field }) => field).sort()).toEqual([
      "n",
      "name",
    ]);
    expect(await call({ n: 1, name: "a" })).toMatchObject(text({ n: 1, name: "a" }));
  });

  test("middleware may change a call's arguments, or answer it", async () => {
    const server = guarded(sdk2);
    const refused = { ...text("Slow down"), isError: true };
    server.server.use("tools/call", (request, context, next) => {
      const { trace, ...input } = request.params.arguments;
      return trace ? next({ ...request, params: { ...request.params, arguments: input } }, context) : refused;
    });
    server.registerTool("t", { inputSchema: { n: z.number() } }, (input) => text(input));
    const client = await inMemory(server);
    const call = (input) => client.callTool({ name: "t", arguments: input });
    expect(await call({ n: 1, trace: "a" })).toMatchObject(text({ n: 1 }));
    expect((await call({ trace: "a" })).structuredContent.issues).toMatchObject([{ field: "n" }]);
    expect(await call({})).toEqual(refused);
  });

  test("a tool can still ask for more input", async () => {
    const server = guarded(sdk2);
    const requestedSchema = { type: "object", properties: { sure: { type: "boolean" } } };
    server.registerTool("t", { inputSchema: { n: z.number() } }, ({ n }, { mcpReq }) => {
      const answer = sdk2.acceptedContent(mcpReq.inputResponses, "sure");
      const sure = sdk2.inputRequired.elicit({ message: "Sure?", requestedSchema });
      return answer ? text([n, answer]) : sdk2.inputRequired({ inputRequests: { sure } });
    });
    const client = new Client2(info, { capabilities: { elicitation: { form: {} } } });
    client.setRequestHandler("elicitation/create", () => ({ action: "accept", content: { sure: true } }));
    await inMemory(server, client);
    expect(await client.callTool({ name: "t", arguments: { n: 1 } })).toMatchObject(
      text([1, { sure: true }]),
    );
  });

  test("a resource's ResourceNotFoundError is left alone", async () => {
    const server = guarded(sdk2);
    server.registerResource("r", "acme://r", {}, raise(new sdk2.ResourceNotFoundError("acme://r")));
    const client = await inMemory(server, new Client2(info));
    expect(await rejection(client.readResource({ uri: "acme://r" }))).toBeInstanceOf(
      sdk2.ResourceNotFoundError,
    );
  });
});
