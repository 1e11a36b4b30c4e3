import { expect, test, vi } from "vitest";
import { fiveIssues, saying } from "./jobs.ts";
import { withContenders } from "./measure.ts";
import { ROWS } from "./rows.ts";

const row = ROWS.find(({ name }) => name === "rest-5-issues");

test("the timed input has five issues, and our answer a checked patch for them", async () => {
  expect(await withContenders({ ...row, peers: [] }, [], async (running) => running.length)).toBe(1);
});

test("a contender that gives a wrong answer is never timed", async () => {
  const time = vi.fn();
  const ours = { ...row.ours, job: saying(fiveIssues, /a sixth issue/) };
  await expect(withContenders({ ...row, ours, peers: [] }, [], time)).rejects.toThrow(
    "gave a wrong answer: no match for /a sixth issue/",
  );
  expect(time).not.toHaveBeenCalled();
});
