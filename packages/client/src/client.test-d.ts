import { Client as Client2 } from "@modelcontextprotocol/client";
import { Client as Client1 } from "@modelcontextprotocol/sdk/client/index.js";
import { contract } from "@recourse/contracts/service";
import { expectTypeOf, test } from "vitest";
import { createClient, overMcp, overRest, toFault, withRepairs } from "./index.ts";

const client = createClient(contract, overRest("http://127.0.0.1:4000"));

test("a Fault narrows by its code, and leaves room for codes that the contract lacks", async () => {
  const fault = await toFault(new Error(), { contract });
  if (fault.code === "CEILING_PRICE_CHANGE") expectTypeOf(fault.ceiling_percent).toEqualTypeOf<number>();
  if (fault.code === "network_error") expectTypeOf(fault.reason).toEqualTypeOf<string | undefined>();
  if (fault.code === undefined) expectTypeOf(fault.rpc_code).toEqualTypeOf<number | undefined>();
  // @ts-expect-error: the member belongs to one code
  fault.ceiling_percent;
  // @ts-expect-error: a misspelt code
  fault.code === "CEILING_PRICE";
  expectTypeOf((await toFault(new Error())).code).toEqualTypeOf<string | undefined>();
});

test("a call's name, input and output come from the contract", async () => {
  const result = await client.call("set-theme", { project_id: "p", accent_color: "#000000" });
  if (result.ok) expectTypeOf(result.output.status).toEqualTypeOf<"live" | "draft">();
  // @ts-expect-error: no such operation
  client.call("set-colour", {});
  // @ts-expect-error: a field is missing
  client.call("set-theme", { project_id: "p" });
  // @ts-expect-error: no such operation to allow
  client.call("list-my-projects", {}, { allow: ["discard"] });
});

test("only `instead` widens the output", async () => {
  const result = await client.call("list-my-projects", {}, { instead: ["list-guides"], allow: ["get-menu"] });
  if (result.ok) expectTypeOf(result.operation).toEqualTypeOf<"list-my-projects" | "list-guides">();
});

test("both lines of the MCP client fit, and keep their type", () => {
  const info = { name: "test", version: "1" };
  expectTypeOf(withRepairs(new Client1(info))).toEqualTypeOf<Client1>();
  expectTypeOf(withRepairs(new Client2(info))).toEqualTypeOf<Client2>();
  overMcp(new Client1(info));
  overMcp(new Client2(info));
});
