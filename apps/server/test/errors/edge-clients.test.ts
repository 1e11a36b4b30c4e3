import { JsonRpcTransportFactory } from "@a2a-js/sdk/client";
import { toFault } from "@recourse/client";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { a2aMessage, MCP_LINES, mcpClient } from "../support/clients.ts";
import { startServer } from "../support/server.ts";

// The errors of the protocols themselves, through the official clients. Those of operations are in catalog.test.ts.
let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

async function expectIntact(code, pending) {
  const fault = await toFault(
    await pending.then(
      () => expect.fail("It succeeded"),
      (thrown) => thrown,
    ),
    { contract: server.service.contract, writes: false },
  );
  expect(fault).toMatchObject({
    code,
    requestId: expect.stringMatching(/^[0-9a-f-]{36}$/),
    fix: expect.stringMatching(/\w/),
    type: server.service.contract.errors.get(code).type,
  });
}

describe.each(Object.keys(MCP_LINES))("the %s MCP client", (line) => {
  test.each([
    ["unknown_tool", (client) => client.callTool({ name: "get_guide" })],
    ["unknown_method", (client) => client.getPrompt({ name: "any" })],
    ["resource_not_found", (client) => client.readResource({ uri: "transformento://errors/none" })],
    [
      "payload_too_large",
      (client) => client.callTool({ name: "get-guide", arguments: { id: "x".repeat(20_000) } }),
    ],
  ])("gets %s intact", async (code, send) => {
    const client = await mcpClient(`${server.url}/public/mcp`, { line });
    await expectIntact(code, send(client));
    await client.close();
  });
});

// The transport, since the client above it reads the card and refuses some of these itself.
describe("the A2A client's transport", () => {
  const text = (value) => a2aMessage({ $case: "text", value });
  const speaking = (version, more) => ({ serviceParameters: { "A2A-Version": version, ...more } });

  test.each([
    [
      "push_not_supported",
      (agent) => agent.createTaskPushNotificationConfig({ taskId: "t1" }, speaking("1.0")),
    ],
    ["streaming_not_supported", (agent) => agent.sendMessageStream(text("Hello"), speaking("1.0")).next()],
    ["extended_card_not_configured", (agent) => agent.getExtendedAgentCard({}, speaking("1.0"))],
    ["version_not_supported", (agent) => agent.sendMessage(text("Hello"), speaking("2.0"))],
    ["unknown_method", (agent) => agent.sendMessage(text("Hello"), speaking("0.3"))],
    ["payload_too_large", (agent) => agent.sendMessage(text("x".repeat(20_000)), speaking("1.0"))],
    [
      "origin_not_allowed",
      (agent) => agent.sendMessage(text("Hello"), speaking("1.0", { Origin: "https://elsewhere.test" })),
    ],
  ])("gets %s intact", async (code, send) => {
    await expectIntact(code, send(await new JsonRpcTransportFactory().create(`${server.url}/a2a`, {})));
  });
});
