import {
  type Finding,
  inputIssues,
  type JsonObject,
  type OutputOfSchema,
  type Patch,
  type PatchRemedy,
  type Schema,
  withEnglish,
} from "@recourse/contracts/internal";
import { type Checks, type InspectOptions, type InvalidInput, inspect } from "./inspect.ts";
import type { LimitReport } from "./limits.ts";
import { tryPatch } from "./repair/apply-patch.ts";
import { patchesIn } from "./repair/patches.ts";
import type { RepairLog } from "./repair/repair-log.ts";
import { sameJson } from "./same-json.ts";
import type { SecretValues } from "./secret-values.ts";
import { runAsync, runSync, type Steps } from "./steps.ts";

/** What a valid input becomes: the validator's output, or under a JSON Schema the input as it was sent. */
export type ValueOf<S> = OutputOfSchema<S>;

export interface Refused<Found = Finding> {
  ok: false;
  findings: Found[];
  /** The `auto` patch comes first, then those that add other repairs to it, likeliest first. */
  patches: PatchRemedy[];
}

/** The findings are in English. `refusal` still words them in its reader's language. */
export type Validation<Value> =
  { ok: true; value: Value } | Refused<Finding & { problem: string; fix: string }>;

/** A `Validation` whose patches may still hold secrets. They can be applied, but only `toValidation` may show them. */
export type Checked = { ok: true; value: unknown } | (Refused & { secrets: SecretValues; log: RepairLog });

/**
 * Finds every issue of an input in one pass, and the patches that repair them.
 *
 * @example
 * validate({ tags: '["a"]' }, { schema: z.object({ tags: z.array(z.string()) }), effect: "write" });
 * // { ok: false, findings: [{ path: ["tags"], fix: 'Send ["a"].', … }], patches: [{ auto: true, complete: true, … }] }
 */
export function validate<S extends Schema>(input: unknown, checks: Checks<S>): Validation<ValueOf<S>> {
  return toValidation(runSync(check(input, checks, { async: false }))) as Validation<ValueOf<S>>;
}

/** The same as `validate`, for a schema or rules that may be async. */
export async function validateAsync<S extends Schema>(
  input: unknown,
  checks: Checks<S>,
): Promise<Validation<ValueOf<S>>> {
  return toValidation(await runAsync(check(input, checks, { async: true }))) as Validation<ValueOf<S>>;
}

/**
 * The same as `validateAsync`, for an input that the schema's library has already parsed into `output`. It makes
 * only our own checks, such as for dropped keys, so that a transform does not run a second time.
 */
export async function validateParsed(
  input: unknown,
  output: unknown,
  checks: Checks,
): Promise<Validation<unknown>> {
  return toValidation(await runAsync(check(input, checks, { async: true, parsed: { input, output } })));
}

export function isValid(input: unknown, checks: Checks): boolean {
  return !runSync(inspect(input, checks, { async: false })).log;
}

const ANY_OBJECT = { type: "object" };

/** `{ a: 1 }` for `'{"a": 1}'` or `[{ a: 1 }]`. Undefined unless the value can mean only that object. */
export function readObject(sent: unknown): JsonObject | undefined {
  const checked = runSync(check(sent, { schema: ANY_OBJECT }, { async: false }));
  const offer = checked.ok ? undefined : checked.patches.find(({ auto, complete }) => auto && complete);
  return offer && (tryPatch(sent, offer.patch) as JsonObject);
}

/** The result as a caller may see it: in English, and without the patches that would repeat a secret. */
export function toValidation(checked: Checked): Validation<unknown> {
  if (checked.ok) return checked;
  const { patches, secrets } = checked;
  const findings = checked.findings.map((finding) => withEnglish({ ...finding }, finding));
  return { ok: false, findings, patches: patches.filter(({ patch }) => !secrets.isInPatch(patch)) };
}

/** Inspects an input, and turns the log of an invalid one into findings and patches. */
export function* check(input: unknown, checks: Checks, options: InspectOptions): Steps<Checked> {
  const inspection = yield* inspect(input, checks, options);
  if (!inspection.log) return { ok: true, value: inspection.value };
  const { log, secrets } = inspection;
  const findings = log.notes().map(({ finding }) => finding);
  const { omitted } = log;
  if (omitted > 0) findings.push({ path: [], ...inputIssues.furtherIssues(omitted), times: omitted });
  const patches = patchesIn(log);
  if (inspection.hasSecondReading) patches.push(...(yield* secondPatch(input, inspection, checks, options)));
  // A patch that seems to repair every issue is `complete` only if the patched input does pass.
  for (const offer of patches)
    offer.complete &&= yield* passesWith(offer.patch, input, checks, options, inspection.limits);
  return { ok: false, findings, patches, log, secrets };
}

/** Where some value has two readings, the patch that takes the less likely one. */
function* secondPatch(
  input: unknown,
  first: InvalidInput,
  checks: Checks,
  options: InspectOptions,
): Steps<PatchRemedy[]> {
  const second = yield* inspect(input, checks, { ...options, secondReadings: true });
  if (!second.log || sameJson(second.repaired, first.repaired)) return [];
  return patchesIn(second.log).filter(({ auto }) => !auto);
}

/** Whether a patch fits an input and leaves it valid. `limits` is the report on the input, if there is one. */
export function* passesWith(
  patch: Patch,
  input: unknown,
  checks: Checks,
  options: InspectOptions,
  limits?: LimitReport,
): Steps<boolean> {
  const patched = tryPatch(input, patch);
  return patched !== undefined && !(yield* inspect(patched, checks, options, limits)).log;
}
