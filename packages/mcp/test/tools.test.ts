import { applyPatch } from "@recourse/validate";
import { describe, expect, test, vi } from "vitest";
import { withFaults } from "../src/index.ts";
import { contract, errors, info, raise, rejection, SECRET, SETUPS, text } from "./support.ts";

describe.each(SETUPS)("$name", ({ sdk, z, connect }) => {
  const onError = vi.fn();
  async function serve(register, options) {
    const client = await connect(() => {
      const server = withFaults(new sdk.McpServer(info), contract, { onError, ...options });
      register(server);
      return server;
    });
    // Listing makes a client check results against their output schemas.
    await client.listTools();
    return (name, input) => client.callTool({ name, arguments: input });
  }
  const tool = (config, callback, options) =>
    serve((server) => server.registerTool("t", config, callback), options);

  test("tools/list is the same as without the wrapper", async () => {
    const node = z.object({ name: z.string(), children: z.array(z.lazy(() => node)) });
    const address = z.object({ city: z.string().min(2) });
    const register = (server) => {
      server.registerTool("none", { title: "None", annotations: { readOnlyHint: true } }, text);
      server.registerTool("empty", { inputSchema: {} }, text);
      const shape = {
        n: z.number().int().default(3).describe("How many"),
        from: address,
        to: address.optional(),
      };
      server.registerTool("shape", { inputSchema: shape, outputSchema: { ok: z.boolean() } }, text);
      server.registerTool("strict", { inputSchema: z.object(shape).strict().describe("Root") }, text);
      server.registerTool("tree", { inputSchema: node }, text);
      server.registerTool("refined", { inputSchema: address.refine(() => true) }, text);
      server.registerTool("piped", { inputSchema: address.transform(({ city }) => city) }, text);
      return server;
    };
    const plain = await connect(() => register(new sdk.McpServer(info)));
    const guarded = await connect(() => register(withFaults(new sdk.McpServer(info), contract)));
    const { tools } = await plain.listTools();
    expect(tools).toHaveLength(7);
    expect((await guarded.listTools()).tools).toEqual(tools);
  });

  test("a tool with no schema does not run despite an argument, unless that cannot matter", async () => {
    const purge = vi.fn(() => text("purged"));
    const call = await tool({}, purge);
    expect((await call("t", { dryRun: true })).structuredContent.issues).toMatchObject([{ field: "dryRun" }]);
    expect(purge).not.toHaveBeenCalled();
    expect(await call("t", { random_string: "dummy" })).toMatchObject(text("purged"));
    const read = await tool({ annotations: { readOnlyHint: true } }, () => text("read"));
    expect(await read("t", { verbose: true })).toMatchObject(text("read"));
  });

  test("null is no arguments, and arguments as text get a patch", async () => {
    const received = [];
    const inputSchema = z.object({ n: z.number().optional() });
    const call = await tool({ inputSchema }, (input) => received.push(input) && text(input));
    expect((await call("t", null)).isError).toBeFalsy();
    const { code, remedies } = (await call("t", '{"n": 2}')).structuredContent;
    expect([code, applyPatch('{"n": 2}', remedies[0].patch)]).toEqual(["invalid_arguments", { n: 2 }]);
    expect(received).toEqual([{}]);
    const noInput = await tool({}, text);
    expect((await rejection(noInput("t", "text"))).data.code).toBe("invalid_arguments");
  });

  test.each([
    [{ readOnlyHint: true }, [true, true]],
    [{ destructiveHint: false }, [true, false]],
    [undefined, [false, false]],
  ])(
    "with the annotations %j, a placeholder's and a typo's patches are auto: %j",
    async (annotations, autos) => {
      const call = await tool({ annotations, inputSchema: z.object({ limit: z.number().optional() }) }, text);
      const results = [await call("t", { limit: "" }), await call("t", { limt: 1 })];
      expect(results.map(({ structuredContent }) => structuredContent.remedies[0].auto)).toEqual(autos);
    },
  );

  test("a thrown Fault keeps its code, data and remedy", async () => {
    const call = await tool({}, raise(errors.seat_limit_reached({ seats: 5 })));
    const result = await call("t");
    expect(result).toMatchObject({
      isError: true,
      structuredContent: { code: "seat_limit_reached", seats: 5, remedies: [{ kind: "escalate" }] },
    });
    expect(result.content[0].text).toMatch(
      /^All 5 seats are taken\.\nFix: .*\nStop: .*\nescalate: owner\n\(code: seat_limit_reached/,
    );
  });

  test("an exception is masked, and its outcome is unknown unless the tool only reads", async () => {
    const thrown = new Error(SECRET);
    const call = await serve((server) => {
      server.registerTool("write", {}, raise(thrown));
      server.registerTool("read", { annotations: { readOnlyHint: true } }, () => Promise.reject(thrown));
    });
    const [write, read] = [await call("write"), await call("read")];
    expect(JSON.stringify([write, read])).not.toContain("hunter2");
    expect(write.structuredContent).toMatchObject({ code: "internal_error", outcome: "unknown" });
    expect(read.structuredContent).not.toHaveProperty("outcome");
    const { requestId } = read.structuredContent;
    expect(onError.mock.lastCall[0]).toMatchObject({ cause: thrown, fault: { requestId } });
  });

  test("an exception in a schema is masked, and promises that nothing changed", async () => {
    const call = await tool({ inputSchema: { id: z.string().transform(raise(new Error(SECRET))) } }, text);
    const result = await call("t", { id: "a" });
    expect(JSON.stringify(result)).not.toContain("hunter2");
    expect(result.structuredContent.code).toBe("internal_error");
    expect(result.structuredContent).not.toHaveProperty("outcome");
  });

  test("map turns a team's own error into a Fault", async () => {
    const map = (thrown) =>
      thrown instanceof RangeError ? errors.seat_limit_reached({ seats: 1 }) : undefined;
    const call = await tool({}, raise(new RangeError(SECRET)), { map });
    expect((await call("t")).structuredContent.code).toBe("seat_limit_reached");
  });

  test("every issue comes at once, refinements and unknown keys too, and the tool does not run", async () => {
    const callback = vi.fn();
    const inputSchema = {
      name: z.string(),
      seats: z.number().max(9),
      code: z.string().refine(async (code) => code.length === 4, "Must have four digits."),
    };
    const call = await tool({ inputSchema }, callback);
    const { structuredContent: fault } = await call("t", { seats: 10, code: "1", zzz: 1 });
    expect(fault.code).toBe("invalid_arguments");
    expect(fault.issues.map(({ pointer }) => pointer).sort()).toEqual(["/code", "/name", "/seats", "/zzz"]);
    const onlyUnknown = await call("t", { name: "a", seats: 1, code: "1234", zzz: 1 });
    expect(onlyUnknown.structuredContent.issues).toMatchObject([{ pointer: "/zzz" }]);
    expect(callback).not.toHaveBeenCalled();
  });

  test("a mangled input gets a patch, which is complete only if the real schema then passes", async () => {
    const inputSchema = { seats: z.number().refine((n) => n !== 13), tags: z.array(z.string()) };
    const call = await tool({ inputSchema }, text);
    const input = { seats: "3", tags: '["a"]' };
    const [remedy] = (await call("t", input)).structuredContent.remedies;
    expect(remedy).toMatchObject({ kind: "patch", auto: true, complete: true });
    expect(await call("t", applyPatch(input, remedy.patch))).toMatchObject(text({ seats: 3, tags: ["a"] }));
    const { remedies } = (await call("t", { ...input, seats: "13" })).structuredContent;
    expect(remedies.filter(({ complete }) => complete)).toEqual([]);
  });

  test("an optional field in another spelling or place is not dropped, but moved by a patch", async () => {
    const inputSchema = { dryRun: z.boolean().optional(), page: z.object({ title: z.string().optional() }) };
    const call = await tool({ inputSchema }, (input) => text(input));
    const input = { dry_run: true, title: "Hi", page: {} };
    const { patch } = (await call("t", input)).structuredContent.remedies.find(({ complete }) => complete);
    expect(applyPatch(input, patch)).toEqual({ dryRun: true, page: { title: "Hi" } });
  });

  test("defaults, coercions and transforms are applied, once", async () => {
    const double = vi.fn(async (n) => n * 2);
    const inputSchema = {
      plan: z.string().default("free"),
      seats: z.coerce.number(),
      n: z.number().transform(double),
      note: z.preprocess((value) => value ?? undefined, z.string().optional()),
    };
    const call = await tool({ inputSchema }, (input) => text(input));
    expect(await call("t", { seats: "3", n: 2, note: null })).toMatchObject(
      text({ plan: "free", seats: 3, n: 4 }),
    );
    expect(double).toHaveBeenCalledTimes(1);
  });

  test("a transform that renames keys runs once, and a NUL is an issue", async () => {
    const rename = vi.fn(({ city }) => ({ place: city }));
    const call = await tool(
      { inputSchema: { to: z.object({ city: z.string() }).transform(rename) } },
      (input) => text(input),
    );
    expect(await call("t", { to: { city: "Oslo" } })).toMatchObject(text({ to: { place: "Oslo" } }));
    expect(rename).toHaveBeenCalledTimes(1);
    expect((await call("t", { to: { city: "\0" } })).structuredContent.issues).toMatchObject([
      { pointer: "/to/city" },
    ]);
  });

  test("arguments that are no object never run a tool whose fields are all optional", async () => {
    const callback = vi.fn();
    const call = await tool({ inputSchema: { n: z.number().optional() } }, callback);
    for (const sent of ["", 0, false, [1]])
      expect((await call("t", sent)).structuredContent.code).toBe("invalid_arguments");
    expect(callback).not.toHaveBeenCalled();
  });

  test("a tool with no input gets only its context", async () => {
    const call = await tool({}, (...args) => text([args.length, "signal" in (args[0].mcpReq ?? args[0])]));
    expect(await call("t")).toMatchObject(text([1, true]));
  });

  test("with an output schema the Fault is in _meta, and a result that breaks the schema is masked", async () => {
    const config = { inputSchema: { how: z.string() }, outputSchema: { ok: z.boolean() } };
    const call = await tool(config, ({ how }) => {
      if (how === "throw") throw errors.seat_limit_reached({ seats: 5 });
      return { ...text(how), structuredContent: { ok: how === "well" || SECRET } };
    });
    expect((await call("t", { how: "well" })).structuredContent).toEqual({ ok: true });
    const thrown = await call("t", { how: "throw" });
    expect([thrown.structuredContent, thrown._meta["recourse/fault"].code]).toEqual([
      undefined,
      "seat_limit_reached",
    ]);
    const broken = await call("t", { how: "badly" });
    expect(broken._meta["recourse/fault"]).toMatchObject({ code: "internal_error", outcome: "unknown" });
    expect(onError.mock.lastCall[0].cause.message).toContain("Output validation error");
  });

  test("a definition's patch is tried against the tool's schema", async () => {
    const call = await tool({ inputSchema: { name: z.string().max(3) } }, ({ name }) => {
      throw errors.name_taken({ free: `${name}-2` });
    });
    expect((await call("t", { name: "a" })).structuredContent.remedies[0].complete).toBe(true);
    expect((await call("t", { name: "abc" })).structuredContent.remedies[0].complete).toBe(false);
  });

  test("declaredErrors sends an error that has a JSON-RPC code as a protocol error", async () => {
    const call = await serve(
      (server) => {
        server.registerTool(
          "declared",
          { inputSchema: { n: z.number() } },
          raise(errors.name_taken({ free: "b" })),
        );
        server.registerTool("other", {}, raise(errors.seat_limit_reached({ seats: 5 })));
      },
      { declaredErrors: "protocol" },
    );
    const [taken, invalid, other] = await Promise.all([
      rejection(call("declared", { n: 1 })),
      rejection(call("declared", {})),
      call("other"),
    ]);
    expect(taken).toMatchObject({ code: -32600, data: { code: "name_taken", free: "b" } });
    expect(invalid).toMatchObject({ code: -32602, data: { code: "invalid_arguments" } });
    expect(other.structuredContent.code).toBe("seat_limit_reached");
  });

  test("an unknown, disabled, removed or renamed tool is a protocol error with the nearest name", async () => {
    const call = await serve((server) => {
      server.registerTool("old", {}, text).update({ name: "add-seat" });
      server.registerTool("off", {}, text).disable();
      server.registerTool("gone", {}, text).remove();
    });
    expect(await rejection(call("add_seat"))).toMatchObject({
      code: -32602,
      data: { code: "unknown_tool", nearest: "add-seat" },
    });
    for (const name of ["old", "off", "gone"])
      expect((await rejection(call(name))).data.code).toBe("unknown_tool");
  });

  test("update() keeps a new callback and a new schema guarded", async () => {
    const shape = { n: z.number() };
    const call = await serve((server) => {
      const handle = server.registerTool("t", {}, text);
      handle.update({ paramsSchema: "tool" in server ? shape : z.object(shape) });
      handle.update({ callback: ({ n }) => (n === 1 ? text(n) : raise(new Error(SECRET))()) });
    });
    expect(await call("t", { n: 1 })).toMatchObject(text(1));
    expect((await call("t", {})).structuredContent.code).toBe("invalid_arguments");
    expect((await call("t", { n: 2 })).structuredContent.code).toBe("internal_error");
  });

  test("an error result of the team's own is left alone", async () => {
    const own = { ...text("No such city"), isError: true };
    expect(await (await tool({}, () => own))("t")).toMatchObject(own);
  });

  test("the SDK's own error keeps its words only if it blames the caller", async () => {
    const call = await serve((server) => {
      server.registerTool("caller", {}, raise(new sdk.ProtocolError(-32602, "No such city")));
      server.registerTool("server", {}, raise(new sdk.ProtocolError(-32603, SECRET)));
    });
    expect((await call("caller")).structuredContent).toMatchObject({
      code: "http_400",
      message: "No such city",
    });
    expect(JSON.stringify(await call("server"))).not.toContain("hunter2");
  });

  test("a request for URL elicitation is answered as it is without the wrapper", async () => {
    const elicitations = [{ mode: "url", elicitationId: "e", url: "https://acme.test/pay", message: "Pay" }];
    const answers = [(server) => server, (server) => withFaults(server, contract)].map(async (wrap) => {
      const client = await connect(() => {
        const server = wrap(new sdk.McpServer(info));
        server.registerTool("t", {}, raise(new sdk.UrlElicitationRequiredError(elicitations)));
        return server;
      });
      const { code, message, data } = await rejection(client.callTool({ name: "t" }));
      return { code, message, data };
    });
    expect(await answers[1]).toEqual(await answers[0]);
  });
});
