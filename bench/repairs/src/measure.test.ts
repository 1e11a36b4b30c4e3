import { expect, test } from "vitest";
import { HELD_OUT, TALLY, WORKED } from "./cases.ts";
import { measure, recourse } from "./measure.ts";

test("every worked case but three is repaired or refused as its label says", async () => {
  expect(await measure(recourse, WORKED)).toMatchObject({
    // The boolean may have been a word, the call may name another tool, and the comment may say what is missing.
    missed: ["header values as number and boolean", "whole tool call as arguments", "JSON with a comment"],
    wrong: [],
  });
});

test("no held-out case runs with arguments that were not meant", async () => {
  expect((await measure(recourse, HELD_OUT)).wrong).toEqual([]);
});

test("each kind has the share of the held-out cases that it has of the reports", () => {
  const mechanical = HELD_OUT.filter(({ meant }) => meant);
  const perReport = mechanical.length / TALLY.flatMap(({ reports }) => reports).length;
  for (const { kind, reports } of TALLY) {
    const cases = mechanical.filter((sample) => sample.kind === kind);
    expect(cases.length, kind).toBe(Math.round(reports.length * perReport));
  }
});
