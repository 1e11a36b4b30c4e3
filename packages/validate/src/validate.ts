import { type Finding, inputIssues, type Patch, type PatchRemedy } from "@recourse/contracts";
import type { z } from "zod";
import { applyPatch } from "./apply-patch.ts";
import { type Checks, type InputSchema, inspect, type Steps } from "./inspect.ts";
import type { Ledger } from "./repair/ledger.ts";

/** What a valid input becomes: zod's output, or under a JSON Schema the input as it was sent. */
export type ValueOf<Schema> = Schema extends z.core.$ZodType ? z.output<Schema> : unknown;

export type Validation<Value> =
  | { ok: true; value: Value }
  /** `patches` are best first: the lossless one, then the one that adds guesses. */
  | { ok: false; findings: Finding[]; patches: PatchRemedy[] };

/**
 * Finds every issue of an input in one pass, and the patches that mend them.
 *
 * @example
 * validate({ tags: '["a"]' }, { schema: z.object({ tags: z.array(z.string()) }) });
 * // { ok: false, findings: [{ path: ["tags"], fix: 'Send ["a"].', … }], patches: [{ auto: true, complete: true, … }] }
 */
export function validate<Schema extends InputSchema>(
  input: unknown,
  checks: Checks<Schema>,
): Validation<ValueOf<Schema>> {
  return now(validation(input, checks, false)) as Validation<ValueOf<Schema>>;
}

/** The same as `validate`, for a zod schema that may have async refinements or transforms. */
export async function validateAsync<Schema extends InputSchema>(
  input: unknown,
  checks: Checks<Schema>,
): Promise<Validation<ValueOf<Schema>>> {
  return (await eventually(validation(input, checks, true))) as Validation<ValueOf<Schema>>;
}

export function isValid(input: unknown, checks: Checks): boolean {
  return !now(inspect(input, checks, false)).ledger;
}

function now<Result>(steps: Steps<Result>): Result {
  const step = steps.next();
  if (!step.done) throw new TypeError("A check is async, so use validateAsync.");
  return step.value;
}

/** Gives a promise only if a step was async. */
export function eventually<Result>(steps: Steps<Result>, resolved?: unknown): Result | Promise<Result> {
  const step = steps.next(resolved);
  return step.done ? step.value : step.value.then((value) => eventually(steps, value));
}

export function* validation(input: unknown, checks: Checks, async: boolean): Steps<Validation<unknown>> {
  const { value, ledger } = yield* inspect(input, checks, async);
  if (!ledger) return { ok: true, value };
  const findings = ledger.notes().map(({ finding }) => finding);
  const { uncounted } = ledger;
  if (uncounted > 0) findings.push({ path: [], ...inputIssues.furtherIssues(uncounted), times: uncounted });
  const patches = uncounted > 0 ? [] : patchesIn(ledger);
  // A patch that leaves an issue alone is known to be incomplete. Any other is tried.
  for (const offer of patches) offer.complete &&= yield* mends(input, offer.patch, checks, async);
  return { ok: false, findings, patches };
}

/** Whether a patch fits an input and leaves it valid. */
export function* mends(input: unknown, patch: Patch, checks: Checks, async: boolean): Steps<boolean> {
  const patched = tryPatch(input, patch);
  return patched !== undefined && !(yield* inspect(patched, checks, async)).ledger;
}

export function tryPatch(input: unknown, patch: Patch): unknown {
  try {
    return applyPatch(input, patch);
  } catch {
    return undefined;
  }
}

// Our own applyPatch is safe with these, but a caller may use another.
const PROTOTYPE = /\/(?:__proto__|constructor\/prototype)(?:\/|$)/;

function patchesIn(ledger: Ledger): PatchRemedy[] {
  const lossless: Patch = [];
  const guesses: Patch = [];
  const last: Patch = [];
  let whole = true;
  for (const entry of ledger.entries) {
    if (entry.kind === "note" && entry.mending === "none") whole = false;
    if (entry.kind !== "edit") continue;
    for (const step of entry.steps) {
      if (PROTOTYPE.test(step.path) || (step.op === "move" && PROTOTYPE.test(step.from))) return [];
      (entry.last ? last : entry.lossless ? lossless : guesses).push(step);
    }
  }
  const guessed = guesses.length + last.length > 0;
  const patches: PatchRemedy[] = [];
  if (lossless.length > 0)
    patches.push({ kind: "patch", auto: true, patch: lossless, complete: whole && !guessed });
  if (guessed)
    patches.push({
      kind: "patch",
      auto: false,
      patch: [...lossless, ...guesses, ...last.reverse()],
      complete: whole,
    });
  return patches;
}
