// The 2.x SDK as the serving guide that its README links to. Of the ways shown there, node:http is the lightest.
import { createServer } from "node:http";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import { announce, shapes, TOOLS } from "./job.ts";
import { getGuide } from "./tool.ts";

const handler = createMcpHandler(() => {
  const server = new McpServer({ name: "guides", version: "1.0.0" });
  for (const name of TOOLS) {
    const schemas = { inputSchema: z.object(shapes.read()), outputSchema: z.object(shapes.guide()) };
    server.registerTool(name, schemas, getGuide);
  }
  return server;
});
announce(createServer(toNodeHandler(handler)));
