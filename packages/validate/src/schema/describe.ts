import { type IssueDetails, inputIssues } from "@recourse/contracts";
import { z } from "zod";
import { type Shape, sole, typesOf, valuesOf } from "./shape.ts";

export type RawIssue = z.core.$ZodRawIssue;

/** Stands in for zod's own messages, so that a message from the schema's author can be told apart. */
const UNWORDED = "\0";
export const unworded: { error: () => string } = { error: () => UNWORDED };

function authorsWords(issue: RawIssue): string | undefined {
  const { message } = z.core.util.finalizeIssue(issue, unworded, z.config());
  return message === UNWORDED ? undefined : message;
}

/** One of zod's issues, in words that say what to send. `shape` supplies the other end of a range. */
export function describeIssue(issue: RawIssue, shape?: Shape): IssueDetails {
  const value: unknown = issue.input;
  switch (issue.code) {
    case "invalid_type": {
      const types = [issue.expected === "int" ? "integer" : issue.expected];
      return value === undefined ? inputIssues.missing(types) : inputIssues.wrongType(value, types);
    }
    case "invalid_value":
      return inputIssues.notListed(
        value,
        issue.values.filter((each) => typeof each !== "bigint"),
      );
    case "too_small":
    case "too_big":
      return describeSize(issue, shape);
    case "not_multiple_of":
      return inputIssues.bound(value, "a multiple of", issue.divisor);
    case "invalid_format":
      return describeFormat(issue);
    case "invalid_union":
      return inputIssues.noAlternative();
    default:
      return inputIssues.refined(authorsWords(issue));
  }
}

function describeSize(
  issue: Extract<RawIssue, { code: "too_small" | "too_big" }>,
  shape?: Shape,
): IssueDetails {
  const value: unknown = issue.input;
  const low = issue.code === "too_small";
  const limit = low ? issue.minimum : issue.maximum;
  const end = low ? { min: Number(limit) } : { max: Number(limit) };
  if (typeof value === "string")
    return inputIssues.size(codePoints(value), "character", { ...shape?.length, ...end });
  if (Array.isArray(value)) return inputIssues.size(value.length, "item", end);
  const relation = issue.inclusive === false ? (low ? "above" : "below") : low ? "at least" : "at most";
  const { min, max } = shape?.bounds ?? {};
  // zod bounds every integer by the safe range, which tells a reader nothing.
  const told = (bound?: number): number | undefined =>
    Math.abs(bound ?? 0) === Number.MAX_SAFE_INTEGER ? undefined : bound;
  return inputIssues.bound(value, relation, limit, { min: told(min), max: told(max), ...end });
}

function describeFormat(issue: Extract<RawIssue, { code: "invalid_format" }>): IssueDetails {
  const { format, pattern } = issue;
  const text = String(issue.input);
  if (format === "starts_with" || format === "ends_with" || format === "includes")
    return inputIssues.affix(
      text,
      format as "includes",
      String(issue.prefix ?? issue.suffix ?? issue.includes),
    );
  if (format !== "regex" && format !== "template_literal") return inputIssues.namedFormat(text, format);
  return inputIssues.format(text, authorsWords(issue) ?? String(pattern).replace(/^\/(.*)\/u?$/s, "$1"));
}

export function codePoints(text: string): number {
  let length = text.length;
  for (let index = text.search(/[\ud800-\udbff]/); index >= 0 && index < text.length; index++)
    if ((text.codePointAt(index) as number) > 0xffff) length--;
  return length;
}

export function describeMissing(shape: Shape | undefined): IssueDetails {
  if (!shape) return inputIssues.missing([]);
  const values = valuesOf(shape);
  if (values) return inputIssues.missingChoice(values);
  const details = inputIssues.missing(typesOf(shape), sole(shape, "object")?.required, shape.description);
  const { min, max } = shape.length;
  if (min !== undefined || max !== undefined) details.expected_range = { min, max, unit: "characters" };
  return withExamples(details, shape);
}

export function withExamples(details: IssueDetails, { examples }: Shape): IssueDetails {
  if (examples) details.valid_examples = examples;
  return details;
}
