import type { Rule } from "../../model/rule.ts";
import { inputIssues } from "../standard/input-issues.ts";

const AMOUNT = /^\s*(?:\p{Sc}|[A-Z]{3})?\s*(\d{1,7})(?:[.,](\d{1,2}))?\s*(?:\p{Sc}|[A-Z]{3}|euros?)?\s*$/u;

/** `12.5` and "€12,50" are in whole units. Told only to send a whole number, a model would round them to 13 cents. */
export const priceInCents: Rule = ({ price_cents: sent }) => {
  if (typeof sent === "number" ? Number.isInteger(sent) : typeof sent !== "string") return [];
  const [, units, fraction = ""] = (String(sent).length <= 32 && AMOUNT.exec(String(sent))) || [];
  const cents = units === undefined ? undefined : Number(units + fraction.padEnd(2, "0"));
  return [
    {
      path: ["price_cents"],
      problem: inputIssues.wrongType(sent, ["integer"]).problem,
      fix: `Send the price in cents${cents === undefined ? ": 12.50 is 1250" : `, which is ${cents} if you meant ${(cents / 100).toFixed(2)}`}.`,
      repair:
        cents === undefined
          ? undefined
          : { patch: [{ op: "replace", path: "/price_cents", value: cents }], lossless: false },
      overrides: true,
    },
  ];
};
