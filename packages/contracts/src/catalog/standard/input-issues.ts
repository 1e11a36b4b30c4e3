import type { ExpectedRange, IssueDetails } from "../../model/issue.ts";
import { count, quote, shortJson } from "../../model/quote.ts";

const MAX_LISTED = 40;

const KINDS: Record<string, string> = {
  string: "a string",
  number: "a number",
  integer: "a whole number",
  boolean: "true or false",
  array: "an array",
  object: "an object",
  null: "null",
};

function wanted(types: readonly string[]): string {
  return types.map((type) => KINDS[type] ?? type).join(" or ") || "a value";
}

function found(value: unknown): string {
  if (typeof value === "string") return `the string ${quote(value)}`;
  if (typeof value === "number")
    return Number.isFinite(value) ? `the number ${value}` : "a number too large to hold";
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "an array" : "an object";
  return String(value);
}

function oneOf(values: readonly unknown[]): string {
  const listed = shortJson(values.length === 1 ? values[0] : values) ?? "the supported values";
  return values.length === 1 ? listed : `one of ${listed}`;
}

/** The words for each kind of issue that a schema can find. */
export const inputIssues = {
  missing: (types: readonly string[]): IssueDetails => ({
    problem: "Is required, but missing.",
    fix: `Add it, as ${wanted(types)}.`,
  }),
  wrongType: (value: unknown, types: readonly string[]): IssueDetails => ({
    problem: `Is ${found(value)}, but must be ${wanted(types)}.`,
    fix: `Send ${wanted(types)}.`,
  }),
  unknownKey: (known: readonly string[]): IssueDetails => ({
    problem: "Is not a field of this input.",
    fix: known.length > 0 ? "Remove it, or use one of the supported names." : "Remove it.",
    supported_values: known.slice(0, MAX_LISTED),
  }),
  notListed: (value: unknown, values: readonly unknown[]): IssueDetails => ({
    problem: `Is ${found(value)}, which is not a supported value.`,
    fix: `Send ${oneOf(values)}.`,
    supported_values: values.slice(0, MAX_LISTED),
  }),
  /** A string or an array that is too short or too long. */
  size: (size: number, noun: "character" | "item", range: ExpectedRange): IssueDetails => {
    const { min = 0, max = size } = range;
    return {
      problem: `Has ${count(size, noun)}, ${size < min ? `below the minimum of ${min}` : `above the maximum of ${max}`}.`,
      fix:
        size < min
          ? `Add at least ${count(min - size, noun)}.`
          : `Remove at least ${count(size - max, noun)}.`,
      expected_range: { ...range, unit: `${noun}s` },
    };
  },
  bound: (
    value: number,
    relation: "at least" | "at most" | "above" | "below",
    bound: number,
    range: ExpectedRange,
  ): IssueDetails => ({
    problem: `Is ${value}, but must be ${relation} ${bound}.`,
    fix: `Send a number that is ${relation} ${bound}.`,
    expected_range: range,
  }),
  format: (value: string, format: string): IssueDetails => ({
    problem: `Is ${found(value)}, which does not match ${format}.`,
    fix: `Send a string that matches ${format}.`,
  }),
  /** A check of the schema's author, who gave its message. */
  refined: (message: string): IssueDetails => ({
    problem: message,
    fix: `Change it so that this no longer holds: ${message}`,
  }),
  forbiddenCharacter: (offset: number, unit: number): IssueDetails => ({
    problem: `Has ${unit === 0 ? "a NUL character" : "half of a surrogate pair"} at offset ${offset}.`,
    fix: unit === 0 ? "Remove every NUL (\\u0000)." : "Send the whole character, or remove the half.",
    offset,
  }),
  tooDeep: (limit: number): IssueDetails => ({
    problem: `Is nested more than ${limit} levels deep.`,
    fix: "Send a flatter value.",
    expected_range: { max: limit, unit: "levels" },
  }),
  emptyMessage: (): IssueDetails => ({
    problem: "Has neither text nor data.",
    fix: 'Send a text part with a question, or a data part such as {"operation":"…","input":{}}.',
  }),
  severalCalls: (): IssueDetails => ({
    problem: "Has more than one data part.",
    fix: "Send one operation per message.",
  }),
  mcpEnvelope: (): IssueDetails => ({
    problem: "Lacks a valid envelope for MCP revision 2026-07-28.",
    fix: "Send io.modelcontextprotocol/protocolVersion and io.modelcontextprotocol/clientCapabilities in params._meta.",
  }),
  twoValues: (places: readonly string[]): IssueDetails => ({
    problem: `Has different values in ${[...new Set(places)].map((place) => `the ${place}`).join(" and ")}.`,
    fix: "Send it once.",
  }),
};
