import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import {
  type JSONRPCMessage,
  type Result,
  SUPPORTED_PROTOCOL_VERSIONS,
} from "@modelcontextprotocol/sdk/types.js";
import type { Exchange, Reply } from "@recourse/express";
import { parseParams } from "@recourse/validate";
import { z } from "zod";
import type { Methods } from "./methods.ts";
import { CAPABILITIES, type Identity } from "./options.ts";

export const REVISIONS_2025: readonly string[] = SUPPORTED_PROTOCOL_VERSIONS;

const initializeParams = z.looseObject({
  protocolVersion: z.string(),
  capabilities: z.looseObject({}),
  clientInfo: z.looseObject({ name: z.string(), version: z.string() }),
});

interface Pending<Caller> {
  exchange: Exchange<Caller>;
  settle(reply: Reply): void;
  fail(error: Error): void;
}

/**
 * Serves the revisions up to 2025-11-25 from one long-lived `Server` of the 1.x SDK, since making one per
 * request costs ten times the call. Callers share it, so it sees only ids of our own and learns nothing of them.
 */
export function revisions2025<Caller>(
  { info, instructions }: Identity,
  methods: Methods<Caller>,
): (exchange: Exchange<Caller>) => Promise<Reply> {
  const pending = new Map<unknown, Pending<Caller>>();
  let lastId = 0;

  const server = new Server(info, { capabilities: CAPABILITIES, instructions });
  server.fallbackRequestHandler = async ({ id }) => {
    const call = pending.get(id) as Pending<Caller>;
    const reply = await methods(call.exchange);
    if ("result" in reply) return reply.result as Result;
    // A Fault may need an HTTP status, which the SDK cannot give, so it goes out ahead of the SDK's answer.
    call.settle(reply);
    return {};
  };

  const transport: Transport = {
    start: async () => {},
    close: async () => {},
    async send(message: JSONRPCMessage) {
      if (!("id" in message)) return;
      const call = pending.get(message.id);
      pending.delete(message.id);
      if ("result" in message) call?.settle({ result: message.result });
      else call?.fail(new Error("The MCP SDK refused a checked request", { cause: message }));
    },
  };
  const connected = server.connect(transport);

  return async (exchange) => {
    const { method, params = {} } = exchange.message;
    const handshake = method === "initialize" && {
      params: {
        protocolVersion: parseParams(params, initializeParams).protocolVersion,
        capabilities: {},
        clientInfo: info,
      },
    };
    await connected;
    return new Promise((settle, fail) => {
      const id = ++lastId;
      pending.set(id, { exchange, settle, fail });
      transport.onmessage?.({ jsonrpc: "2.0", id, method, ...handshake });
    });
  };
}
