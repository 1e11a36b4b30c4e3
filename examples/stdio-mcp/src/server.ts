import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { withFaults } from "@recourse/mcp";
import { z } from "zod";
import { contract, greenhouse } from "./errors.ts";

const BEDS = ["basil", "tomatoes", "ferns"];

function openValve(bed: string): void {
  if (bed === "ferns") throw new Error("Valve controller 3 refused the token valve-secret-7");
}

export function createServer(): McpServer {
  // #region server
  const server = withFaults(new McpServer({ name: "greenhouse", version: "1.0.0" }), contract);

  server.registerTool(
    "water",
    { description: "Waters one bed.", inputSchema: { bed: z.string(), litres: z.number().min(1).max(20) } },
    ({ bed, litres }) => {
      if (!BEDS.includes(bed)) throw greenhouse.bed_not_found({ bed });
      openValve(bed);
      return { content: [{ type: "text", text: `Gave the ${bed} ${litres} litres.` }] };
    },
  );
  // #endregion

  server.registerTool(
    "list-beds",
    { description: "Lists the beds.", annotations: { readOnlyHint: true } },
    () => ({
      content: [{ type: "text", text: BEDS.join(", ") }],
      structuredContent: { beds: BEDS },
    }),
  );
  return server;
}
