import { readFileSync } from "node:fs";
import type { JsonObject } from "@recourse/contracts";
import type { TOOLS } from "./tools.ts";

export interface Case {
  name: string;
  tool: keyof typeof TOOLS;
  sent: unknown;
  /** What the caller meant. Absent where that cannot be known, so that any automatic repair is wrong. */
  meant?: JsonObject;
}

function read(name: string): Case[] {
  const text = readFileSync(new URL(`../cases/${name}.jsonl`, import.meta.url), "utf8");
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Model-labelled cases that the rules were developed against. A new rule brings its cases here. */
export const WORKED: Case[] = read("worked");

/** Model-labelled. Only its first run was blind, and docs/repairs.md gives that figure. */
export const HELD_OUT: Case[] = read("held-out");
