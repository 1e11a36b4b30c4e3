import { type Finding, isJsonObject, type PatchRemedy, type Rule, toJsonSchema } from "@recourse/contracts";
import type { z } from "zod";
import { applyPatch } from "./apply-patch.ts";
import { describeIssue, scan, UNWORDED } from "./schema-findings.ts";

/** What an input must satisfy. */
export interface Checks<Schema extends z.ZodType = z.ZodType> {
  schema: Schema;
  rules?: readonly Rule[];
}

export type Validation<Value> =
  | { ok: true; value: Value }
  /** `patches` are best first: the lossless one, then the one that adds guesses. */
  | { ok: false; findings: Finding[]; patches: PatchRemedy[] };

/** Finds every issue of an input in one pass, and the patches that mend them. */
export function validate<Schema extends z.ZodType>(
  input: unknown,
  checks: Checks<Schema>,
): Validation<z.output<Schema>> {
  const { value, findings } = inspect(input, checks);
  if (findings.length === 0) return { ok: true, value: value as z.output<Schema> };
  const repairs = findings.flatMap((finding) => finding.repair ?? []);
  const lossless = repairs.filter((repair) => repair.lossless);
  const offer = (chosen: typeof repairs, auto: boolean): PatchRemedy => {
    const patch = chosen.flatMap((repair) => repair.patch);
    return { kind: "patch", auto, patch, complete: isValid(applyPatch(input, patch), checks) };
  };
  const patches = [
    ...(lossless.length > 0 ? [offer(lossless, true)] : []),
    ...(repairs.length > lossless.length ? [offer(repairs, false)] : []),
  ];
  return { ok: false, findings, patches };
}

export function isValid(input: unknown, checks: Checks): boolean {
  return inspect(input, checks).findings.length === 0;
}

function inspect(input: unknown, { schema, rules = [] }: Checks): { value: unknown; findings: Finding[] } {
  const json = toJsonSchema(schema, "input");
  const parsed = schema.safeParse(input, { reportInput: true, error: () => UNWORDED });
  const issues = parsed.error?.issues.filter((issue) => issue.code !== "unrecognized_keys") ?? [];
  const findings = issues.map((issue) => describeIssue(issue, json));
  scan(input, json, [], findings);
  if (isJsonObject(input)) for (const rule of rules) findings.push(...rule(input));
  return { value: parsed.data, findings };
}
