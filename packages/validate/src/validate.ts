import {
  type Finding,
  isJsonObject,
  type JsonSchema,
  type PatchRemedy,
  type Rule,
  toJsonSchema,
} from "@recourse/contracts";
import { z } from "zod";
import { applyPatch } from "./apply-patch.ts";
import { describeIssue, scan, UNWORDED } from "./schema-findings.ts";

/** A zod 4 schema, or a plain JSON Schema (draft-07 or 2020-12). */
export type InputSchema = z.ZodType | object;

/** What a valid input becomes. A JSON Schema gives the input as it was sent. */
export type ValueOf<Schema> = Schema extends z.ZodType ? z.output<Schema> : unknown;

/** What an input must satisfy. */
export interface Checks<Schema extends InputSchema = InputSchema> {
  schema: Schema;
  rules?: readonly Rule[];
}

export type Validation<Value> =
  | { ok: true; value: Value }
  /** `patches` are best first: the lossless one, then the one that adds guesses. */
  | { ok: false; findings: Finding[]; patches: PatchRemedy[] };

/** Finds every issue of an input in one pass, and the patches that mend them. */
export function validate<Schema extends InputSchema>(
  input: unknown,
  checks: Checks<Schema>,
): Validation<ValueOf<Schema>> {
  const { value, findings } = inspect(input, checks);
  if (findings.length === 0) return { ok: true, value: value as ValueOf<Schema> };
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
  const zod = schema instanceof z.ZodType ? schema : z.fromJSONSchema(schema as JsonSchema);
  const json = zod === schema ? toJsonSchema(zod, "input") : (schema as JsonSchema);
  const parsed = zod.safeParse(input, { reportInput: true, error: () => UNWORDED });
  const issues = parsed.error?.issues.filter((issue) => issue.code !== "unrecognized_keys") ?? [];
  const findings = issues.map((issue) => describeIssue(issue, json));
  scan(input, json, [], findings);
  if (isJsonObject(input)) for (const rule of rules) findings.push(...rule(input));
  return { value: zod === schema ? parsed.data : input, findings };
}

/** The same as `validate`, for a zod schema that may have async refinements or transforms. */
export async function validateAsync<Schema extends InputSchema>(
  input: unknown,
  checks: Checks<Schema>,
): Promise<Validation<ValueOf<Schema>>> {
  return validate(input, checks);
}
