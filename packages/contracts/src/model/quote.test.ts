import fc from "fast-check";
import { expect, test } from "vitest";
import { quote, shortJson } from "./quote.ts";

test("a caller's text is quoted, on one line, and cut at 80 characters", () => {
  const unit = fc.oneof(
    fc.constantFrom("\n", "\r", "\0", "'", "\u2028", "\ud800", "🌮"),
    fc.string({ unit: "binary", maxLength: 1 }),
  );
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 300, size: "max" }), (text) => {
      const quoted = quote(text);
      expect(quoted).toMatch(/^'[^\p{Cc}\p{Cs}\u2028\u2029]{0,80}'$/u);
      expect(quoted.slice(1, -1)).not.toMatch(/(?<!\\)'/);
    }),
    { seed: 1 },
  );
  expect(quote("a\r\nb")).toBe("'a\\r\\nb'");
  expect(quote("🌮".repeat(80))).toBe(`'${"🌮".repeat(80)}'`);
  expect(quote("🌮".repeat(81))).toBe(`'${"🌮".repeat(79)}…'`);
});

test("only a short value is shown as JSON, however deep a long one is", () => {
  expect(shortJson(["hours", "holidays"])).toBe('["hours","holidays"]');
  expect(shortJson("x".repeat(79))).toBeUndefined();
  expect(shortJson(JSON.parse(`${"[".repeat(50_000)}${"]".repeat(50_000)}`))).toBeUndefined();
});
