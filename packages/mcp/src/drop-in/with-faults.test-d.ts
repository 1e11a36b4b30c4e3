import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { McpServer as McpServer2 } from "@modelcontextprotocol/server";
import { defineContract } from "@recourse/contracts";
import { expectTypeOf, test } from "vitest";
import { withFaults } from "./with-faults.ts";

const contract = defineContract({ name: "acme" });
const info = { name: "acme", version: "1.0.0" };

test("the server keeps its own type, in either SDK line", () => {
  expectTypeOf(withFaults(new McpServer(info), contract)).toEqualTypeOf<McpServer>();
  expectTypeOf(withFaults(new McpServer2(info), contract)).toEqualTypeOf<McpServer2>();
});

test("the low-level Server is a compile error", () => {
  // @ts-expect-error
  withFaults(new McpServer(info).server, contract);
});
