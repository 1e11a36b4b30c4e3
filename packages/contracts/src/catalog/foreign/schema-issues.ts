import { type ExpectedRange, fieldOf, type IssueDetails } from "../../model/issue.ts";
import { clip, count, oneLine, quote, shortJson } from "../../model/quote.ts";
import type { Finding } from "../../model/rule.ts";
import { FORMATS, KINDS, MAX_LISTED } from "../standard/value-names.ts";

/** An issue of zod 3, of zod 4 or of any Standard Schema. Only the message is certain. */
export interface SchemaIssue {
  message: string;
  path?: readonly (PropertyKey | { key: PropertyKey })[];
  code?: string;
  expected?: unknown;
  received?: unknown;
  keys?: string[];
  minimum?: number | bigint;
  maximum?: number | bigint;
  inclusive?: boolean;
  exact?: boolean;
  // Below, zod 4's name stands before zod 3's.
  origin?: string;
  type?: string;
  values?: unknown[];
  options?: unknown[];
  format?: string;
  validation?: string | Record<string, unknown>;
  pattern?: string;
  prefix?: string;
  suffix?: string;
  includes?: string;
  divisor?: number;
  multipleOf?: number | bigint;
  errors?: SchemaIssue[][];
  unionErrors?: { issues: SchemaIssue[] }[];
}

type Advice = Omit<IssueDetails, "problem">;

/** zod has names of its own for some of the types. */
const ZOD_KINDS: Readonly<Record<string, string | undefined>> = {
  ...KINDS,
  int: KINDS.integer,
  tuple: KINDS.array,
  record: KINDS.object,
  date: "a date, such as 2027-01-31",
};

const UNITS: Record<string, string> = { string: "character", array: "item", set: "item", file: "byte" };

const ADVICE: Record<string, (issue: SchemaIssue) => Advice | undefined> = {
  invalid_type({ expected, received, message }) {
    const kind = ZOD_KINDS[String(expected)] ?? clip(String(expected), 200);
    const missing = received === "undefined" || message.endsWith("received undefined");
    return { fix: missing ? `Add it, as ${kind}.` : `Send ${kind}.` };
  },
  invalid_value: ({ values }) => oneOf(values),
  invalid_union: (issue) => oneOf(issue.options) ?? anyBranch(issue),
  invalid_enum_value: ({ options }) => oneOf(options),
  invalid_union_discriminator: ({ options }) => oneOf(options),
  invalid_literal: ({ expected }) => oneOf([expected]),
  too_small: (issue) => bound(issue, "min", Number(issue.minimum)),
  too_big: (issue) => bound(issue, "max", Number(issue.maximum)),
  not_multiple_of: ({ divisor, multipleOf }) => ({ fix: `Send a multiple of ${divisor ?? multipleOf}.` }),
  invalid_format: format,
  invalid_string: format,
};

function oneOf(values: unknown[] = []): Advice | undefined {
  const listed = values
    .filter((value) => value !== undefined && typeof value !== "bigint")
    .slice(0, MAX_LISTED);
  if (listed.length === 0) return undefined;
  const fix =
    listed.length === 1 ? shortJson(listed[0]) : `one of ${shortJson(listed) ?? "supported_values"}`;
  return { fix: `Send ${fix ?? "the supported value"}.`, supported_values: listed };
}

/** Each branch's first issue is one way out. zod 4 gives its path from the union, and zod 3 from the root. */
function anyBranch({ errors, unionErrors, path = [] }: SchemaIssue): Advice | undefined {
  const branches = errors ?? unionErrors?.map(({ issues }) => issues) ?? [];
  const ways = branches.slice(0, 5).flatMap((issues) => {
    const [first] = issues.slice(0, 1).flatMap(schemaFindings);
    const inner = first?.path.slice(errors ? 0 : path.length) ?? [];
    return first ? `${inner.length > 0 ? `In ${fieldOf(inner)}: ` : ""}${first.fix}` : [];
  });
  return ways.length > 0 ? { fix: clip([...new Set(ways)].join(" Or: "), 400) } : undefined;
}

function bound(
  { origin, type, exact, inclusive = true }: SchemaIssue,
  side: "min" | "max",
  limit: number,
): Advice {
  const kind = origin ?? type ?? "";
  const unit = UNITS[kind];
  const relation = inclusive
    ? { min: "at least", max: "at most" }[side]
    : { min: "above", max: "below" }[side];
  if (kind === "date")
    return {
      fix: `Send a date no ${side === "min" ? "earlier" : "later"} than ${new Date(limit).toISOString()}.`,
    };
  const expected_range: ExpectedRange = { [side]: limit, ...(unit && { unit: `${unit}s` }) };
  return {
    fix: unit
      ? `Send ${exact ? "exactly" : relation} ${count(limit, unit)}.`
      : `Send a number that is ${relation} ${limit}.`,
    ...(inclusive && { expected_range }),
  };
}

function format(issue: SchemaIssue): Advice {
  const { validation, pattern } = issue;
  const parts = typeof validation === "object" ? validation : {};
  const affixes = {
    "starts with": issue.prefix ?? parts.startsWith,
    "ends with": issue.suffix ?? parts.endsWith,
    contains: issue.includes ?? parts.includes,
  };
  for (const [verb, text] of Object.entries(affixes))
    if (typeof text === "string") return { fix: `Send a string that ${verb} ${quote(text)}.` };
  const name = issue.format ?? String(validation);
  if (name === "regex")
    return {
      fix: `Send a string that matches ${pattern ? clip(pattern, 200) : "the field's documented pattern"}.`,
    };
  const example = FORMATS[name]?.example;
  return { fix: `Send a valid ${name}.`, ...(example && { valid_examples: [example] }) };
}

/**
 * The findings for an issue that a schema reported by itself, when neither the schema nor the input is at
 * hand. Its message is kept, since the schema's author may have worded it.
 */
export function schemaFindings(issue: SchemaIssue): Finding[] {
  const path = (issue.path ?? []).map((step) => {
    const key = typeof step === "object" ? step.key : step;
    return typeof key === "number" ? key : String(key);
  });
  if (issue.code === "unrecognized_keys" && issue.keys)
    return issue.keys.map((key) => ({
      path: [...path, key],
      problem: "Is not a known field.",
      fix: "Remove it.",
    }));
  const problem = oneLine(clip(issue.message, 200));
  const advice = ADVICE[issue.code ?? ""]?.(issue) ?? { fix: `Change it to meet this rule: ${problem}` };
  return [{ path, problem, ...advice }];
}
