import { once } from "node:events";
import { inspect } from "node:util";
import { AgentCard, Role } from "@a2a-js/sdk";
import { ClientFactory } from "@a2a-js/sdk/client";
import { DefaultRequestHandler, InMemoryTaskStore } from "@a2a-js/sdk/server";
import { jsonRpcHandler, UserBuilder } from "@a2a-js/sdk/server/express";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { guardExecutor } from "@recourse/a2a";
import { a2aAgent } from "@recourse/a2a/endpoint";
import { createClient, overMcp, overRest } from "@recourse/client";
import { defineContract, defineOperation, standardErrors } from "@recourse/contracts";
import { errorHandler, restRouter } from "@recourse/express";
import { withFaults } from "@recourse/mcp";
import { mcpEndpoint } from "@recourse/mcp/endpoint";
import { createDispatcher } from "@recourse/validate";
import express from "express";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";

// A shop, on each surface and wrapper, that charges through a bank which takes the money and then does not answer.

const info = { name: "shop", version: "1.0.0" };
const input = z.object({
  cents: z.int(),
  card_number: z.string(),
  answer: z.string().meta({ writeOnly: true }),
});
const order = { cents: 100, card_number: "4242424242424242", answer: "Rosebud" };
const output = z.object({ id: z.string() });
const contract = defineContract({
  name: "shop",
  operations: [
    defineOperation({
      name: "pay",
      route: "POST /pay",
      effect: "write",
      description: "Pays.",
      input,
      output,
    }),
  ],
});
const PATIENCE_MS = 500;
const authenticate = () => undefined;

async function listen(app) {
  const server = app.listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

async function connected(transport) {
  const client = new Client(info);
  await client.connect(transport);
  onTestFinished(() => client.close());
  return overMcp(client);
}

const dispatcher = (pay) => createDispatcher(contract, { authorize() {}, handlers: { pay } });

/** The official A2A client, as a transport. A failed task is thrown, for the client to read. */
async function overA2a(card, toData) {
  const agent = await new ClientFactory().createFromAgentCard(card);
  return {
    async send({ input }) {
      const parts = [{ content: { $case: "data", value: toData(input) } }];
      const answer = await agent.sendMessage({
        message: { messageId: crypto.randomUUID(), role: Role.ROLE_USER, parts },
      });
      if (answer.status) throw answer;
      return answer.parts.find(({ content }) => content.$case === "data").content.value;
    },
  };
}
const cardAt = (url) =>
  AgentCard.fromJSON({
    ...info,
    supportedInterfaces: [{ url, protocolBinding: "JSONRPC", protocolVersion: "1.0" }],
  });

const behindErrorHandler = (surface) => async (pay, options) => {
  const app = express().post("/pay", express.json(), async ({ body }, response) =>
    response.json(await pay(body)),
  );
  return overRest(await listen(app.use(errorHandler(contract, { ...options, surface }))));
};

const WAYS_IN = {
  restRouter: async (pay, options) =>
    overRest(
      await listen(
        express().use(restRouter(contract, { ...options, authenticate, dispatch: dispatcher(pay) })),
      ),
    ),
  async mcpEndpoint(pay, options) {
    const app = express().all(
      "/",
      mcpEndpoint(contract, { ...options, authenticate, dispatch: dispatcher(pay) }),
    );
    return connected(new StreamableHTTPClientTransport(new URL(await listen(app))));
  },
  async a2aAgent(pay, options) {
    const app = express();
    const url = await listen(app);
    const profile = { ...info, description: "A shop.", url };
    app.all(
      "/",
      a2aAgent(contract, { ...options, profile, authenticate, dispatch: dispatcher(pay) }).endpoint,
    );
    return overA2a(cardAt(url), (input) => ({ operation: "pay", input }));
  },
  errorHandler: behindErrorHandler("rest"),
  async withFaults(pay, options) {
    const server = withFaults(new McpServer(info), defineContract({ name: "shop" }), options);
    server.registerTool("pay", { inputSchema: input }, async (order) => ({
      content: [],
      structuredContent: await pay(order),
    }));
    const [near, far] = InMemoryTransport.createLinkedPair();
    await server.connect(far);
    return connected(near);
  },
  async guardExecutor(pay, options) {
    const app = express();
    const card = cardAt(await listen(app));
    async function execute({ userMessage, contextId }, bus) {
      const parts = [{ content: { $case: "data", value: await pay(userMessage.parts[0].content.value) } }];
      bus.publish({ kind: "message", data: { messageId: "paid", contextId, role: Role.ROLE_AGENT, parts } });
    }
    const executor = guardExecutor({ execute }, contract, options);
    const requestHandler = new DefaultRequestHandler(card, new InMemoryTaskStore(), executor);
    app.use(jsonRpcHandler({ requestHandler, userBuilder: UserBuilder.noAuthentication }));
    return overA2a(card, (input) => input);
  },
};

async function shop(wayIn, { map, onTimeout = (cause) => cause, isClosed = () => false }) {
  const charges = [];
  const bank = await listen(
    express().post("/", express.json(), ({ body }, response) => {
      charges.push(body.cents);
      if (!onTimeout || charges.length > 1) response.json({ id: "c1" });
    }),
  );
  async function pay(order) {
    if (isClosed()) throw standardErrors.service_unavailable({ retryAfter: 0 }, { outcome: "unchanged" });
    const signal = onTimeout ? AbortSignal.timeout(PATIENCE_MS) : undefined;
    const request = {
      method: "POST",
      body: JSON.stringify(order),
      headers: { "content-type": "application/json" },
      signal,
    };
    const answer = await fetch(bank, request).catch((cause) => Promise.reject(onTimeout(cause, order)));
    return answer.json();
  }
  const events = [];
  const transport = await wayIn(pay, { map, onError: (event) => events.push(event) });
  const result = await createClient(contract, transport).call("pay", order);
  // On a busy machine, the bank may get to the request only after the shop has given up.
  await vi.waitFor(() => expect(charges).not.toEqual([]), 10_000);
  return { result, charges, events };
}

const outage = (cause) => standardErrors.service_unavailable({ retryAfter: 0 }, { cause });

function expectChargedOnce({ result, charges }) {
  expect(charges).toEqual([100]);
  expect(result).toMatchObject({
    stopped: "unknown_outcome",
    fault: { type: "unavailable", outcome: "unknown", remedies: [{ kind: "wait", auto: false }] },
  });
}

describe.each(Object.entries(WAYS_IN))("%s", (name, wayIn) => {
  test("a write that timed out downstream is not charged twice, whether its Fault is thrown or mapped", async () => {
    expectChargedOnce(await shop(wayIn, { onTimeout: outage }));
    expectChargedOnce(await shop(wayIn, { map: outage }));
  });

  test("a write whose thrower says that nothing changed is repeated, and charged once", async () => {
    let refusals = 3;
    const { result, charges } = await shop(wayIn, { onTimeout: null, isClosed: () => refusals-- > 0 });
    expect([result.ok, result.steps.length, charges]).toEqual([true, 3, [100]]);
  });

  test("onError gets the cause, without the secrets of the input that it quotes", async () => {
    const onTimeout = (_cause, order) => new Error(`No answer for ${Object.values(order).join(" ")}`);
    const { events } = await shop(wayIn, { onTimeout });
    const { cause, occasion } = events.find(({ fault }) => fault.code === "internal_error");
    // These two are given no schema, so they know a secret only by its name.
    const answer = ["errorHandler", "guardExecutor"].includes(name) ? "Rosebud" : "[redacted]";
    expect(cause.message).toBe(`No answer for 100 [redacted] ${answer}`);
    expect(occasion.call.input).toEqual({ cents: 100, card_number: "[redacted]", answer });
    expect(inspect(events, { depth: null })).not.toContain("4242424242");
  });
});

test("nor is it charged twice through OAuth's errors, which have only words for the outcome", async () => {
  const ending = await shop(behindErrorHandler("oauth"), { onTimeout: outage });
  expectChargedOnce(ending);
  expect(ending.result.fault.message).toContain("The change may have been made");
});

test("nor by a client that calls the dispatcher in its own process", async () => {
  const direct = (pay) => ({
    async send(call) {
      const { ok, output, error } = await dispatcher(pay)(call);
      return ok ? output : Promise.reject(error);
    },
  });
  expectChargedOnce(await shop(direct, { onTimeout: outage }));
});
