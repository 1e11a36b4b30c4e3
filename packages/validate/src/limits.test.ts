import fc from "fast-check";
import { expect, test } from "vitest";
import { checkLimits, LIMITS } from "./limits.ts";

const nested = (levels) => Array.from({ length: levels }).reduce((inner) => [inner], 1);
const verdictOf = ({ exceeded, forbidden, omitted }) => ({
  exceeded: exceeded && [exceeded.path, String(exceeded.problem)],
  forbidden: forbidden.map(({ path, problem }) => [path, String(problem)]),
  omitted,
});

test("a repaired copy gets the same verdict with the original's report as without it", () => {
  const text = fc.constantFrom("a", "b", "nul\0", "\ud800");
  const leaf = fc.oneof(
    text,
    fc.integer(),
    fc.constantFrom(nested(LIMITS.depth - 2), nested(LIMITS.depth - 1)),
  );
  const part = fc.oneof(leaf, fc.array(leaf, { maxLength: 2 }), fc.dictionary(text, leaf, { maxKeys: 2 }));
  fc.assert(
    fc.property(part, part, part, text, (kept, moved, added, key) => {
      const sent = { kept, moved };
      for (const copy of [{ ...sent, [key]: added }, { kept, moved: [moved] }, [sent], { kept }])
        expect(verdictOf(checkLimits(copy, checkLimits(sent)))).toEqual(verdictOf(checkLimits(copy)));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("the values that a copy shares with the original count once towards the limit", () => {
  const sent = { list: Array(LIMITS.values - 10).fill(0), text: "[]" };
  const report = checkLimits(sent);
  expect(checkLimits({ ...sent, list: sent.list.slice() }, report).exceeded).toBeUndefined();
  expect(checkLimits({ ...sent, text: Array(8).fill(0) }, report).exceeded).toBeUndefined();
  expect(checkLimits({ ...sent, text: Array(9).fill(0) }, report).exceeded).toBeDefined();
});
