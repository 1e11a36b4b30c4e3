// The A2A SDK as its README shows: an executor, the default request handler, and its Express handler.
import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { AgentCard, Message } from "@a2a-js/sdk";
import { AgentEvent, type AgentExecutor, DefaultRequestHandler, InMemoryTaskStore } from "@a2a-js/sdk/server";
import { jsonRpcHandler, UserBuilder } from "@a2a-js/sdk/server/express";
import express from "express";
import { ANSWER, announce } from "./job.ts";

const card = AgentCard.fromJSON({
  name: "guides",
  supportedInterfaces: [{ url: "http://127.0.0.1/a2a", protocolBinding: "JSONRPC", protocolVersion: "1.0" }],
});

const executor: AgentExecutor = {
  async execute({ contextId }, bus) {
    const parts = [{ text: ANSWER }];
    bus.publish(
      AgentEvent.message(Message.fromJSON({ messageId: randomUUID(), contextId, role: "ROLE_AGENT", parts })),
    );
    bus.finished();
  },
  cancelTask: async () => {},
};

const requestHandler = new DefaultRequestHandler(card, new InMemoryTaskStore(), executor);
const app = express().disable("x-powered-by").disable("etag");
app.use("/a2a", jsonRpcHandler({ requestHandler, userBuilder: UserBuilder.noAuthentication }));
announce(createServer(app));
