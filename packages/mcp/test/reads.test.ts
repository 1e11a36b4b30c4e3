import { standardErrors } from "@recourse/contracts";
import { describe, expect, test } from "vitest";
import { withFaults } from "../src/index.ts";
import { contract, errors, info, raise, rejection, SECRET, SETUPS } from "./support.ts";

const say = (text) => ({ messages: [{ role: "user", content: { type: "text", text } }] });

describe.each(SETUPS)("$name", ({ sdk, z, connect }) => {
  const serve = (register, options) =>
    connect(() => {
      const server = withFaults(new sdk.McpServer(info), contract, { onError() {}, ...options });
      register(server);
      return server;
    });
  async function expectMasked(promise) {
    const { code, message, data } = await rejection(promise);
    expect([code, data.code]).toEqual([-32603, "internal_error"]);
    expect(message + JSON.stringify(data)).not.toContain("hunter2");
  }

  test("a resource's Fault is a protocol error, and its exception is masked", async () => {
    const client = await serve((server) => {
      server.registerResource("a", "acme://a", {}, raise(errors.seat_limit_reached({ seats: 5 })));
      server.registerResource("b", "acme://b", {}, () => ({})).update({ callback: raise(new Error(SECRET)) });
      const template = new sdk.ResourceTemplate("acme://c/{id}", { list: undefined });
      server.registerResource("c", template, {}, (uri, { id }) => ({
        contents: [{ uri: uri.href, text: id }],
      }));
    });
    expect((await rejection(client.readResource({ uri: "acme://a" }))).data.code).toBe("seat_limit_reached");
    await expectMasked(client.readResource({ uri: "acme://b" }));
    expect((await client.readResource({ uri: "acme://c/7" })).contents[0].text).toBe("7");
  });

  test("a template's list keeps its Fault, and a completer's exception is masked", async () => {
    const failure = Object.assign(new Error(SECRET), { code: 11000 });
    const client = await serve((server) => {
      const list = raise(standardErrors.service_unavailable({ retryAfter: 3 }));
      const template = new sdk.ResourceTemplate("acme://c/{id}", { list, complete: { id: raise(failure) } });
      server.registerResource("c", template, {}, () => ({}));
    });
    expect((await rejection(client.listResources())).data.retryAfter).toBe(3);
    const ref = { type: "ref/resource", uri: "acme://c/{id}" };
    await expectMasked(client.complete({ ref, argument: { name: "id", value: "" } }));
  });

  test("a missing resource has a code, unless the SDK has its own typed error for it", async () => {
    const error = await rejection((await serve(() => {})).readResource({ uri: "acme://nothing" }));
    expect(error).toMatchObject({ code: -32602, data: { uri: "acme://nothing" } });
    expect(error.data.code).toBe(sdk.ResourceNotFoundError ? undefined : "resource_not_found");
  });

  test("a prompt is listed and completed as before, validated whole, and masked", async () => {
    const client = await serve((server) => {
      const argsSchema = {
        city: sdk.completable(z.string().describe("Where"), () => ["Oslo"]),
        tone: z.string().optional(),
      };
      server.registerPrompt("trip", { argsSchema }, ({ city }) => say(city));
      server.registerPrompt("broken", {}, raise(new Error(SECRET)));
    });
    expect((await client.listPrompts()).prompts[0].arguments).toMatchObject([
      { name: "city", description: "Where", required: true },
      { name: "tone", required: false },
    ]);
    const asked = { ref: { type: "ref/prompt", name: "trip" }, argument: { name: "city", value: "" } };
    expect((await client.complete(asked)).completion.values).toEqual(["Oslo"]);
    expect(await client.getPrompt({ name: "trip", arguments: { city: "Oslo" } })).toMatchObject(say("Oslo"));
    expect(await rejection(client.getPrompt({ name: "trip" }))).toMatchObject({
      code: -32602,
      data: { code: "invalid_arguments", issues: [{ field: "city" }] },
    });
    await expectMasked(client.getPrompt({ name: "broken" }));
  });

  test("the error reference is served as resources, unless that is turned off", async () => {
    const client = await serve(() => {});
    expect((await client.listResources()).resources).toMatchObject([{ uri: "acme://errors" }]);
    expect((await client.listResourceTemplates()).resourceTemplates).toMatchObject([
      { uriTemplate: "acme://errors/{code}" },
    ]);
    const { contents } = await client.readResource({ uri: "acme://errors/seat_limit_reached" });
    expect(contents[0].text).toContain("Ask an owner to add seats.");
    expect((await rejection(client.readResource({ uri: "acme://errors/x" }))).data.code).toBe(
      "resource_not_found",
    );
    const without = await serve(() => {}, { errorResources: false });
    expect(without.getServerCapabilities().resources).toBeUndefined();
  });
});
