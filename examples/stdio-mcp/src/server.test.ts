import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { assertFault, assertRemedy } from "@recourse/testing";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { createServer } from "./server.ts";

const client = new Client({ name: "test", version: "1.0.0" });
beforeAll(async () => {
  const [near, far] = InMemoryTransport.createLinkedPair();
  await createServer().connect(far);
  await client.connect(near);
});
afterAll(() => client.close());

const send = (input, name = "water") => client.callTool({ name, arguments: input });

test("a misspelt, quoted number gets a patch that works", async () => {
  await assertRemedy({ send, input: { bed: "basil", Litres: "5" }, code: "invalid_arguments" });
});

test("an unknown bed leads to the list, which has one that works", async () => {
  const next = ({ structuredContent }) => ({ bed: structuredContent.beds[0], litres: 5 });
  await assertRemedy({ send, input: { bed: "roses", litres: 5 }, code: "bed_not_found", next });
});

test("a valve's failure goes to the log, and the caller learns that water may have run", async () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  const fault = await assertFault(send({ bed: "ferns", litres: 5 }), "internal_error");
  expect(fault.outcome).toBe("unknown");
  expect(JSON.stringify(fault)).not.toContain("valve-secret");
  expect(log.mock.lastCall.join(" ")).toMatch(new RegExp(`${fault.requestId}.*valve-secret`));
});
