// The 1.x SDK with each cost removed that its stateless transport lets one remove: no Express, no event
// stream, the low-level Server, and one validator and one schema for all requests.
import { createServer } from "node:http";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { CallToolRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { z } from "zod";
import { announce, shapes, TOOLS } from "./job.ts";
import { getGuide, type ToolResult } from "./tool.ts";

const options = { capabilities: { tools: {} }, jsonSchemaValidator: new AjvJsonSchemaValidator() };
const inputs = new Map(TOOLS.map((name) => [name, z.object(shapes.read())]));

function callTool({ params }: z.output<typeof CallToolRequestSchema>): ToolResult {
  const input = inputs.get(params.name)?.safeParse(params.arguments).data;
  return input ? getGuide(input) : { content: [{ type: "text", text: "Invalid call" }], isError: true };
}

announce(
  createServer((request, response) => {
    const chunks: Buffer[] = [];
    request.on("data", (chunk) => chunks.push(chunk));
    request.on("end", async () => {
      const server = new Server({ name: "guides", version: "1.0.0" }, options);
      server.setRequestHandler(CallToolRequestSchema, callTool);
      const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
      await server.connect(transport);
      await transport.handleRequest(request, response, JSON.parse(Buffer.concat(chunks).toString()));
    });
  }),
);
