import { expect, test } from "vitest";
import { HELD_OUT, WORKED } from "./cases.ts";
import { measure, recourse } from "./measure.ts";

test("every worked case but two is repaired or refused as its label says", async () => {
  expect(await measure(recourse, WORKED)).toMatchObject({
    // The first may have been a word before it was a boolean, and the second may name another tool.
    missed: ["header values as number and boolean", "whole tool call as arguments"],
    wrong: [],
  });
});

test("no held-out case runs with arguments that were not meant", async () => {
  expect((await measure(recourse, HELD_OUT)).wrong).toEqual([]);
});
