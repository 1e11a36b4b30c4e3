import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { afterAll, expect, test } from "vitest";
import { ask, interleave, load, spreadOf } from "./index.ts";

let served = 0;
const server = createServer((request, response) => {
  served++;
  if (request.url === "/chunked") response.write("é".repeat(100_000), () => response.end("end"));
  else response.end("whole");
});
await once(server.listen(0, "127.0.0.1"), "listening");
afterAll(() => void server.close());
const target = {
  url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
  cpuMicros: async () => 0,
};

test("an answer is read whole, with a length or in chunks", async () => {
  expect(String((await ask(target.url, { path: "/" })).body)).toBe("whole");
  expect(String((await ask(target.url, { path: "/chunked" })).body)).toBe(`${"é".repeat(100_000)}end`);
});

test("a load counts exactly the requests that the server answered", async () => {
  const before = served;
  const { requests } = await load(target, { path: "/" }, { status: 200, requests: 50, ms: 60_000 });
  expect([requests, served - before]).toEqual([50, 50]);
});

test("a load fails on an answer with another status", async () => {
  await expect(load(target, { path: "/" }, { status: 404 })).rejects.toThrow("Expected 404, got 200");
});

test("each round begins with the next contender", async () => {
  let turn = 0;
  expect(await interleave(["a", "b"], 2, (name) => name + turn++)).toEqual([
    ["a0", "a3"],
    ["b1", "b2"],
  ]);
});

test("a spread is the median between its quartiles", () => {
  expect(spreadOf([100, 9, 1, 30, 20])).toEqual({ low: 9, median: 20, high: 30 });
});
