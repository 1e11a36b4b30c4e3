import { runInNewContext } from "node:vm";
import { defineContract, defineOperation, standardErrors } from "@recourse/contracts";
import * as v from "valibot";
import { expect, test } from "vitest";
import { z } from "zod";
import { z as z3 } from "zod/v3";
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
  ["a text made an object", z.string().transform((name) => ({ name })), "root", { name: "root" }],
  ["a list made an object", z.array(z.any()).transform(Object.fromEntries), [["a", 1]], { a: 1 }],
  ["an emptied value", z.uuid().optional().catch(undefined), "mine", undefined],
  ["a bigint as text", z.coerce.bigint(), "0x1", "1"],
  ["a bigint as a number", z.coerce.bigint(), 1, 1],
  ["a bigint past any safe number", z.int().transform(() => 2n ** 53n + 1n), 1, "9007199254740993"],
  ["a default bigint", z.coerce.bigint().default(1n), undefined, "1"],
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

const nameRoot = (team) => Object.assign(team, { name: "root" });

test.each([
  ["zod", z.object({ team: z.preprocess(nameRoot, z.object({ name: z.string() })) })],
  ["zod, with no pipe,", z.object({ team: z.transform(nameRoot) })],
  ["zod's overwrite", z.object({ team: z.any().overwrite(nameRoot) })],
  ["zod 3", z3.object({ team: z3.preprocess(nameRoot, z3.object({ name: z3.string() })) })],
  ["valibot", v.object({ team: v.pipe(v.any(), v.transform(nameRoot)) })],
])("a transform of %s that changes its argument is authorized too", async (_name, schema) => {
  const seen = [];
  const dispatch = createDispatcher(contract, {
    authorize: (_operation, { team }) => seen.push(team.name),
    checks: () => ({ schema }),
    handlers: { "add-seats": () => ({}) },
  });
  const input = { team: {} };
  expect((await dispatch({ operation, input })).ok).toBe(true);
  expect([seen, input]).toEqual([[undefined, "root"], { team: {} }]);
});

test("a result is read only where its schema declares a field", async () => {
  const read = defineOperation({ ...operation, output: z3.object({ id: z3.string() }) });
  const row = { id: "u", team: {} };
  row.team.owner = row;
  const dispatch = createDispatcher(contract, { authorize() {}, handlers: { "add-seats": () => row } });
  expect((await dispatch({ operation: read, input: { seats: 1 } })).output).toEqual({ id: "u" });
});

test("a default that only the second context's checks give is authorized too", async () => {
  const dispatch = createDispatcher(contract, {
    authorize(_operation, { owner }) {
      if (owner === "root") throw standardErrors.invalid_token();
      return owner === undefined ? "me" : "root";
    },
    checks: (_operation, owner) => ({ schema: z.object({ owner: z.string().default(owner) }) }),
    handlers: { "add-seats": () => ({}) },
  });
  expect(await dispatch({ operation, input: {} })).toMatchObject({ error: { code: "invalid_token" } });
});

test("authorizesBy may name a field that comes to hold what JSON cannot", async () => {
  const ids = z.array(z.string()).transform((all) => [...new Set(all)].map(BigInt));
  const dispatch = createDispatcher(contract, {
    authorize() {},
    authorizesBy: ["ids"],
    checks: () => ({ schema: z.object({ ids }) }),
    handlers: { "add-seats": () => ({}) },
  });
  expect((await dispatch({ operation, input: { ids: ["1", "1"] } })).ok).toBe(true);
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
