import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { TextContent } from "@modelcontextprotocol/sdk/types.js";

// Starts the server as a host would, and prints what a model would be shown. Its log is on its stderr.
const args = [fileURLToPath(new URL("./stdio.js", import.meta.url))];
const client = new Client({ name: "host", version: "1.0.0" });
await client.connect(new StdioClientTransport({ command: process.execPath, args, stderr: "ignore" }));

for (const input of [
  { bed: "basil", Litres: "5" },
  { bed: "basil", litres: 5 },
  { bed: "roses", litres: 5 },
  { bed: "ferns", litres: 5 },
]) {
  const { content } = await client.callTool({ name: "water", arguments: input });
  console.log(`\n> water ${JSON.stringify(input)}\n${(content as TextContent[])[0]?.text}`);
}
await client.close();
