import { type Finding, inputIssues, isJsonObject, type JsonObject, type Rule } from "@recourse/contracts";
import type { z } from "zod";
import { survey } from "./limits.ts";
import { noteZodIssues, runSkippedRefinements } from "./refinements.ts";
import { Ledger } from "./repair/ledger.ts";
import { mend } from "./repair/mend.ts";
import { Walk } from "./repair/walk.ts";
import { noteFindings } from "./rule-findings.ts";
import { unworded } from "./schema/describe.ts";
import { Judge } from "./schema/judge.ts";
import { prepare } from "./schema/prepare.ts";

/** A zod 4 schema, or a plain JSON Schema (draft-07 or 2020-12). It is compiled once, so keep the object. */
export type InputSchema = z.core.$ZodType | object;

export type AsyncRule = (input: JsonObject) => Promise<Finding[]>;

/** What an input must satisfy. */
export interface Checks<Schema extends InputSchema = InputSchema> {
  schema: Schema;
  /** An async rule needs `validateAsync` or the dispatcher. */
  rules?: readonly (Rule | AsyncRule)[];
  /**
   * For a JSON Schema whose server drops the keys that it does not know. Where the schema is silent about
   * other keys, another spelling of a declared one (`dry_run` for `dryRun`) is then an issue all the same.
   */
  nearKeys?: boolean;
}

/** Work that yields only where a schema's own code is async, and is resumed with what that resolves to. */
export type Steps<Result> = Generator<Promise<unknown>, Result, unknown>;

/** There is a ledger only if there are issues. */
export type Inspection = { value: unknown; ledger?: Ledger };

/** One pass over an input: the limits, the schema, the schema's own code, and the operation's rules. */
export function* inspect(input: unknown, checks: Checks, async: boolean): Steps<Inspection> {
  const { shape, zod, custom } = prepare(checks.schema);
  const judge = new Judge(checks.nearKeys === true);
  let surveyed = survey(input);
  const walk = surveyed.excess || judge.fits(input, shape) ? undefined : new Walk(judge);
  // Everything after this sees the mended input, so that a wrong wrapping hides nothing inside it.
  const mended = walk ? mend(input, shape, [], walk) : input;
  if (walk && (walk.decoded || surveyed.forbidden.length > 0)) surveyed = survey(mended);

  if (walk?.ledger.entries.length === 0) walk.ledger.note([], inputIssues.noAlternative(), "none");

  let ledger = walk?.ledger;
  const opened = (): Ledger => {
    ledger ??= new Ledger();
    return ledger;
  };
  if (surveyed.excess) {
    const refusal = new Ledger();
    refusal.note(opened().sentPath(surveyed.excess.path), surveyed.excess, "none");
    return { value: undefined, ledger: refusal };
  }
  for (const finding of surveyed.forbidden) opened().note(finding.path, finding, "none");
  if (ledger) ledger.uncounted += surveyed.uncounted;

  let value = mended;
  // Once there is an issue, zod's output is not needed, and only the schema's own code can add another.
  if (zod && (!ledger || (custom && !ledger.full && !judge.oversized))) {
    const run = zod._zod.run(
      { value: mended, issues: [] },
      { async: async && custom, error: unworded.error },
    );
    const parsed = (run instanceof Promise ? yield run : run) as z.core.ParsePayload;
    const running = walk ? runSkippedRefinements(parsed, walk.refined) : [];
    if (async && running.length > 0) yield Promise.all(running);
    if (parsed.issues.length > 0) noteZodIssues(parsed.issues, opened());
    value = parsed.value;
  }
  if (checks.rules && isJsonObject(mended)) {
    const found = checks.rules.map((rule) => rule(mended));
    const lists = (
      found.some((list) => list instanceof Promise) ? yield Promise.all(found) : found
    ) as Finding[][];
    if (lists.some((list) => list.length > 0)) noteFindings(lists, opened());
  }
  return { value, ledger };
}
