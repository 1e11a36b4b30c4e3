import { once } from "node:events";
import { defineContract, defineErrors, defineOperation } from "@recourse/contracts";
import { createDispatcher, parse } from "@recourse/validate";
import express from "express";
import createError from "http-errors";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { restRouter } from "./index.ts";

const user = z.object({ name: z.string() });
const row = { name: "a", password_hash: "hunter2" };
const errors = defineErrors({
  taken: { type: "conflict", when: "", data: z.object({ by: z.array(user) }), message: "Taken.", fix: "" },
});
const input = z.object({});
const add = defineOperation({
  name: "add",
  description: "",
  route: "POST /",
  input,
  output: user,
  effect: "write",
});
const contract = defineContract({ name: "acme", errors: [errors], operations: [add] });

async function answer(handler, authenticate = () => "anyone", { before = [], ...init } = {}) {
  const dispatch = createDispatcher(contract, { authorize() {}, handlers: { add: handler } });
  const routes = restRouter(contract, { authenticate, dispatch, onError() {} });
  const server = express().use([before, routes].flat()).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return (await fetch(`http://127.0.0.1:${server.address().port}/`, { method: "POST", ...init })).json();
}
const raise = (thrown) => () => Promise.reject(thrown);

test("only what an output or an error's data declares is sent", async () => {
  expect(await answer(() => row)).toEqual({ name: "a" });
  expect((await answer(raise(errors.taken({ by: [row] })))).by).toEqual([{ name: "a" }]);
});

test("data that breaks its schema is left out, with whatever else its row holds", async () => {
  const fault = await answer(raise(errors.taken({ by: [{ ...row, name: null }] })));
  expect(fault).toMatchObject({ code: "taken", data_truncated: true });
  expect(JSON.stringify(fault)).not.toContain("hunter2");
});

test("an output that breaks its schema is a server failure", async () => {
  expect(await answer(() => ({}))).toMatchObject({ code: "internal_error", outcome: "unknown" });
});

test("an http-errors refusal keeps its status, from authenticate or a use case", async () => {
  expect(await answer(() => row, raise(createError(401, "Log in")))).toMatchObject({
    code: "http_401",
    message: "Log in",
  });
  expect((await answer(raise(createError(404)))).code).toBe("http_404");
  expect((await answer(raise({ status: 404 }))).code).toBe("internal_error");
});

test("an authenticate that gives false runs no call", async () => {
  const fault = await answer(
    () => row,
    async () => false,
  );
  expect([fault.code, fault.outcome]).toEqual(["internal_error", undefined]);
});

test("after middleware that has read the body, a call runs only with that body, as JSON", async () => {
  const after = (before, type, body) =>
    answer(() => row, undefined, { before, headers: { "content-type": type }, body });
  for (const event of ["end", "data"]) {
    const drain = (request, _response, next) => request.resume().once(event, () => next());
    const lost = await after(drain, "application/json", '{"dryRun":true}');
    expect([lost.code, lost.outcome]).toEqual(["internal_error", undefined]);
  }
  const form = await after(express.urlencoded(), "application/x-www-form-urlencoded", "&");
  expect(form.code).toBe("unsupported_media_type");
  expect(await after(express.json(), "application/json", "{}")).toEqual({ name: "a" });
});

test("parse refuses its arguments the wrong way round", () => {
  expect(() => parse(user, row)).toThrow("the input first");
});
