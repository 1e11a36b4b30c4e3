import { defineContract, defineOperation, standardErrors } from "@recourse/contracts";
import { expect, test } from "vitest";
import { z } from "zod";
import { createDispatcher } from "../index.ts";

const operation = defineOperation({
  name: "add-seats",
  description: "",
  input: z.object({ seats: z.int() }),
  output: z.object({}),
  effect: "write",
});
const contract = defineContract({ name: "acme", operations: [operation] });

test("a server's own checks hold when its authorize gives no context", async () => {
  const schema = z.object({ seats: z.int().max(5) });
  const dispatch = createDispatcher(contract, {
    authorize() {},
    checks: () => ({ schema }),
    handlers: { "add-seats": () => ({}) },
  });
  expect((await dispatch({ operation, input: { seats: 5 } })).ok).toBe(true);
  expect(await dispatch({ operation, input: { seats: 6 } })).toMatchObject({
    writes: false,
    error: { code: "invalid_arguments" },
  });
});

test("what a schema makes of a value is authorized too", async () => {
  const team = z.string().trim().toLowerCase();
  const purge = defineOperation({ ...operation, input: z.object({ teams: z.array(team) }) });
  const seen = [];
  const dispatch = createDispatcher(defineContract({ name: "acme", operations: [purge] }), {
    authorize(_operation, { teams }) {
      seen.push(teams);
      if (teams.includes("root")) throw standardErrors.invalid_token();
    },
    handlers: { "add-seats": () => ({}) },
  });
  const call = (teams) => dispatch({ operation: purge, input: { teams } });
  expect((await call(["a"])).ok).toBe(true);
  expect(await call(["a", " Root"])).toMatchObject({ writes: false, error: { code: "invalid_token" } });
  expect(seen).toEqual([["a"], ["a", " Root"], ["a", "root"]]);
});

test.each([() => false, async () => false])(
  "an authorize that gives false runs no call",
  async (authorize) => {
    const dispatch = createDispatcher(contract, { authorize, handlers: { "add-seats": () => ({}) } });
    expect(await dispatch({ operation, input: { seats: 5 } })).toMatchObject({
      writes: false,
      error: { message: "authorize returned false. To refuse a call, throw a Fault." },
    });
  },
);
