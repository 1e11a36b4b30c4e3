import {
  type Finding,
  type IssueDetails,
  inputIssues,
  isJsonObject,
  type JsonSchema,
  type Path,
} from "@recourse/contracts";
import type { z } from "zod";

/** Stands in for zod's own messages, so that a message from the schema's author can be told apart. */
export const UNWORDED: string = "?";

function child(node: JsonSchema | undefined, key: string | number): JsonSchema | undefined {
  const found =
    typeof key === "number" ? node?.items : (node?.properties?.[key] ?? node?.additionalProperties);
  return isJsonObject(found) ? found : undefined;
}

/** One of zod's issues, in words that say what to send. */
export function describeIssue(issue: z.core.$ZodIssue, root: JsonSchema): Finding {
  const path = issue.path as Path;
  const node = path.reduce(child, root) ?? {};
  const examples = node.examples && { valid_examples: node.examples };
  return { path, ...details(issue, node), ...examples };
}

function details(issue: z.core.$ZodIssue, node: JsonSchema): IssueDetails {
  const value: unknown = issue.input;
  const types = [node.type ?? []].flat();
  const sizes = { min: node.minLength ?? node.minItems, max: node.maxLength ?? node.maxItems };
  if (value === undefined)
    return { ...inputIssues.missing(types), ...(node.enum && { supported_values: node.enum }) };
  if (issue.code === "invalid_value") return inputIssues.notListed(value, issue.values);
  if (issue.code === "invalid_format") {
    return inputIssues.format(
      String(value),
      issue.message === UNWORDED ? (issue.pattern ?? issue.format) : issue.message,
    );
  }
  if (issue.code === "too_small" || issue.code === "too_big") {
    if (typeof value === "string") return inputIssues.size(Array.from(value).length, "character", sizes);
    if (Array.isArray(value)) return inputIssues.size(value.length, "item", sizes);
    const range = { min: node.minimum, max: node.maximum };
    return issue.code === "too_small"
      ? inputIssues.bound(Number(value), issue.inclusive ? "at least" : "above", Number(issue.minimum), range)
      : inputIssues.bound(Number(value), issue.inclusive ? "at most" : "below", Number(issue.maximum), range);
  }
  return issue.code === "custom" ? inputIssues.refined(issue.message) : inputIssues.wrongType(value, types);
}

const FORBIDDEN = /[\0\p{Cs}]/u;
const MAX_DEPTH = 64;

/** What zod lets pass: unknown keys, and text that no store can hold. */
export function scan(value: unknown, node: JsonSchema | undefined, path: Path, findings: Finding[]): void {
  if (typeof value === "string") {
    const offset = value.search(FORBIDDEN);
    if (offset >= 0)
      findings.push({ path, ...inputIssues.forbiddenCharacter(offset, value.charCodeAt(offset)) });
  } else if (path.length > MAX_DEPTH) {
    findings.push({ path, ...inputIssues.tooDeep(MAX_DEPTH) });
  } else if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) scan(item, child(node, index), [...path, index], findings);
  } else if (isJsonObject(value)) {
    const known = node?.additionalProperties === false ? Object.keys(node.properties ?? {}) : undefined;
    for (const [key, member] of Object.entries(value)) {
      if (known && !known.includes(key))
        findings.push({ path: [...path, key], ...inputIssues.unknownKey(known) });
      else scan(member, child(node, key), [...path, key], findings);
    }
  }
}
