import { Role } from "@a2a-js/sdk";
import { ClientFactory } from "@a2a-js/sdk/client";
import * as v2 from "@modelcontextprotocol/client";
import { AjvJsonSchemaValidator as V2Validator } from "@modelcontextprotocol/client/validators/ajv";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { bearer } from "./requests.ts";

const info = { name: "test", version: "1.0.0" };

/** A line's own validator, but it compiles each schema once. A client would compile all 23 on every connection. */
function remembering(provider) {
  const compiled = new Map();
  const getValidator = (schema) => {
    const key = JSON.stringify(schema);
    return compiled.get(key) ?? compiled.set(key, provider.getValidator(schema)).get(key);
  };
  return { jsonSchemaValidator: { getValidator } };
}

const [options, v2Options] = [new AjvJsonSchemaValidator(), new V2Validator()].map(remembering);

/** Each line of the official MCP client, and each revision that it can reach. */
export const MCP_LINES = {
  "1.x": { Transport: StreamableHTTPClientTransport, client: () => new Client(info, options) },
  "2.x on 2025": {
    Transport: v2.StreamableHTTPClientTransport,
    client: () => new v2.Client(info, v2Options),
  },
  "2.x on 2026": {
    Transport: v2.StreamableHTTPClientTransport,
    client: () => new v2.Client(info, { ...v2Options, versionNegotiation: { mode: "auto" } }),
  },
};

/** A connected client that has listed the tools, so that it checks results against their output schemas. */
export async function mcpClient(url, { secret, line = "1.x", ...transportOptions } = {}) {
  const client = MCP_LINES[line].client();
  await client.connect(
    new MCP_LINES[line].Transport(new URL(url), {
      requestInit: { headers: bearer(secret) },
      ...transportOptions,
    }),
  );
  await client.listTools();
  return client;
}

export function a2aClient(server) {
  return new ClientFactory().createFromUrl(server.url);
}

export function a2aMessage(content, members = {}) {
  return {
    message: { messageId: crypto.randomUUID(), role: Role.ROLE_USER, parts: [{ content }], ...members },
  };
}

export async function ask(client, question) {
  const answer = await client.sendMessage(a2aMessage({ $case: "text", value: question }));
  return answer.parts[0].content.value;
}
