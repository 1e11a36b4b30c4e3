import { readFileSync } from "node:fs";
import type { JsonObject } from "@recourse/contracts";
import type { TOOLS } from "./tools.ts";

export interface Case {
  name: string;
  /** The tally's kind for the first mistake. Only the mechanical held-out cases have one. */
  kind?: string;
  tool: keyof typeof TOOLS;
  sent: unknown;
  /** What the caller meant. Absent where that cannot be known, so that any automatic repair is wrong. */
  meant?: JsonObject;
}

function read<Line>(name: string): Line[] {
  const text = readFileSync(new URL(`../cases/${name}.jsonl`, import.meta.url), "utf8");
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Model-labelled cases that the rules were developed against. A new rule brings its cases here. */
export const WORKED: Case[] = read("worked");

/** Model-labelled without sight of the rules. A rule written to pass one of these spends the whole set. */
export const HELD_OUT: Case[] = read("held-out");

/** The public GitHub threads that show each kind of mistake. Their counts set the held-out mix. */
export const TALLY: { kind: string; reports: string[] }[] = read("tally");
