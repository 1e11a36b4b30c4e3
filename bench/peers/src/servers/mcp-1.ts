// The 1.x SDK as the stateless example that its README links to, without that example's logging.
import { createServer } from "node:http";
import { createMcpExpressApp } from "@modelcontextprotocol/sdk/server/express.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { announce, shapes, TOOLS } from "./job.ts";
import { getGuide } from "./tool.ts";

const app = createMcpExpressApp();
app.post("/mcp", async (request, response) => {
  const server = new McpServer({ name: "guides", version: "1.0.0" });
  for (const name of TOOLS)
    server.registerTool(name, { inputSchema: shapes.read(), outputSchema: shapes.guide() }, getGuide);
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  response.on("close", () => void server.close());
  await server.connect(transport);
  await transport.handleRequest(request, response, request.body);
});
announce(createServer(app));
