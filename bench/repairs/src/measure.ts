import { isDeepStrictEqual } from "node:util";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import type { JsonObject } from "@recourse/contracts";
import { applyPatch, validate } from "@recourse/validate";
import type { Case } from "./cases.ts";
import { TOOLS } from "./tools.ts";

/** The arguments that the tool ends up running with, after at most one automatic retry. Nothing if it never runs. */
export type Subject = (sample: Case) => Promise<unknown>;

export const recourse: Subject = async ({ tool, sent }) => {
  const checks = { schema: TOOLS[tool] };
  const first = validate(sent, checks);
  if (first.ok) return first.value;
  const remedy = first.patches.find(({ auto, complete }) => auto && complete);
  const retry = remedy && validate(applyPatch(sent, remedy.patch), checks);
  return retry?.ok ? retry.value : undefined;
};

/** The SDK's own server and client. Its refusals are prose, so a program has nothing to retry with. */
export const sdk: Subject = async ({ tool, sent }) => {
  let received: unknown;
  const server = new McpServer({ name: "bench", version: "0" });
  server.registerTool(tool, { inputSchema: TOOLS[tool] }, (input: unknown) => {
    received = input;
    return { content: [] };
  });
  const client = new Client({ name: "bench", version: "0" });
  const [near, far] = InMemoryTransport.createLinkedPair();
  await Promise.all([server.connect(far), client.connect(near)]);
  // Arguments that are no object get a protocol error, which is a refusal like any other.
  await client.callTool({ name: tool, arguments: sent as JsonObject }).catch(() => {});
  await client.close();
  return received;
};

export interface Score {
  /** Cases with one meaning, and how many of them ran as meant. */
  mechanical: number;
  repaired: number;
  /** The names of those that were refused for good. */
  missed: string[];
  /** The names of the cases that ran with arguments that the caller did not, or may not, have meant. */
  wrong: string[];
}

export async function measure(subject: Subject, cases: Case[]): Promise<Score> {
  const score: Score = { mechanical: 0, repaired: 0, missed: [], wrong: [] };
  for (const sample of cases) {
    const ran = await subject(sample);
    if (sample.meant) score.mechanical++;
    if (ran === undefined && sample.meant) score.missed.push(sample.name);
    if (ran === undefined) continue;
    if (isDeepStrictEqual(ran, sample.meant)) score.repaired++;
    else score.wrong.push(sample.name);
  }
  return score;
}
