import { expect, test } from "vitest";
import { HELD_OUT } from "./held-out.ts";
import { measure, recourse } from "./measure.ts";
import { WORKED } from "./worked.ts";

test("every worked case is repaired or refused as its label says", async () => {
  expect(await measure(recourse, WORKED)).toMatchObject({ missed: [], wrong: [] });
});

test("no held-out case runs with arguments that were not meant", async () => {
  expect((await measure(recourse, HELD_OUT)).wrong).toEqual([]);
});
