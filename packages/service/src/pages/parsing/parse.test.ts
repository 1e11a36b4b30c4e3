import { expect, test } from "vitest";
import { parse } from "./parse.ts";

test("past 100 waiting pages a long one is told to come back, and a short one still runs", async () => {
  const long = Array.from({ length: 120 }, () => parse("renderMarkdown", { body: "long".padEnd(20_000) }));
  const settled = Promise.allSettled(long);
  expect(await parse("renderMarkdown", { body: "short" })).toBe("<p>short</p>\n");
  const answers = (await settled).map(({ value, reason }) => value ?? reason.entry.code);
  expect(answers.slice(0, 100)).toEqual(Array(100).fill("<p>long</p>\n"));
  expect(answers.at(-1)).toBe("service_unavailable");
});
