import { runInNewContext } from "node:vm";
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

test.each([
  ["a default", z.string().default("root"), undefined, "root"],
  ["a fallback", z.string().catch("root"), 5, "root"],
  ["a coerced number", z.coerce.number(), "0", 0],
  ["a split text", z.string().transform((text) => text.split(",")), "a,root", ["a", "root"]],
  ["a shorter list", z.array(z.string()).transform((all) => all.filter(Boolean)), ["", "a"], ["a"]],
  ["a changed key", z.record(z.string().trim(), z.int()), { " root": 1 }, { " root": 1, root: 1 }],
  ["a Date as it was sent", z.iso.date().transform((day) => new Date(day)), "2020-01-01", "2020-01-01"],
  ["a Map as it was sent", z.object({ size: z.int() }).transform(() => new Map()), { size: 7 }, { size: 7 }],
])("the context comes from an authorize that saw %s", async (_name, team, sent, seen) => {
  const purge = defineOperation({ ...operation, input: z.object({ team }) });
  const contexts = [];
  const dispatch = createDispatcher(defineContract({ name: "acme", operations: [purge] }), {
    authorize: (_operation, input) => input.team,
    handlers: { "add-seats": (_input, context) => contexts.push(context) && {} },
  });
  await dispatch({ operation: purge, input: sent === undefined ? {} : { team: sent } });
  expect(contexts).toEqual([seen]);
});

test("a value in another spelling gets the checks of its own context", async () => {
  const team = z.string().toLowerCase();
  const dispatch = createDispatcher(contract, {
    authorize: (_operation, input) => (input.team === "root" ? 1 : 100),
    checks: (_operation, most) => ({ schema: z.object({ team, seats: z.int().max(most) }) }),
    handlers: { "add-seats": () => ({}) },
  });
  const call = (team) => dispatch({ operation, input: { team, seats: 50 } });
  expect((await call("Other")).ok).toBe(true);
  expect(await call("Root")).toMatchObject({ error: { code: "invalid_arguments" } });
});

test.each([() => false, async () => false, () => runInNewContext("Promise.resolve(false)")])(
  "an authorize that gives false runs no call",
  async (authorize) => {
    const dispatch = createDispatcher(contract, { authorize, handlers: { "add-seats": () => ({}) } });
    expect(await dispatch({ operation, input: { seats: 5 } })).toMatchObject({
      writes: false,
      error: { message: "authorize returned false. To refuse a call, throw a Fault." },
    });
  },
);
