import {
  type Effect,
  type Finding,
  type IssueDetails,
  inputIssues,
  isJsonObject,
  type JsonObject,
  type Path,
  type Rule,
  type Schema,
} from "@recourse/contracts/internal";
import { copyOf } from "./copy.ts";
import { checkLimits, LIMITS, type LimitReport } from "./limits.ts";
import { hideSecrets } from "./repair/hide-secrets.ts";
import { hasMisplacedField, hasSwallowedField } from "./repair/lost-parts.ts";
import { keepAuthorsMessages, noteObjections } from "./repair/objections.ts";
import { RepairLog } from "./repair/repair-log.ts";
import { repairMisfit } from "./repair/repair-value.ts";
import { noteRuleFindings } from "./repair/rule-findings.ts";
import { Walk } from "./repair/walk.ts";
import { droppedKeys, keysAt } from "./schemas/dropped-keys.ts";
import { Matcher } from "./schemas/matcher.ts";
import { type Prepared, prepare } from "./schemas/prepare.ts";
import type { Shape } from "./schemas/shape.ts";
import { losesKeyInUnion } from "./schemas/union-loss.ts";
import type { RefinedObject, Validator, Verdict } from "./schemas/validator.ts";
import { SecretValues } from "./secret-values.ts";
import type { Steps } from "./steps.ts";

export type AsyncRule = (input: JsonObject) => Promise<Finding[]>;

/** What an input must satisfy, and what the call does. */
export interface Checks<S extends Schema = Schema> {
  /** Any Standard Schema, or a JSON Schema. It is compiled once, so keep the object. */
  schema: S;
  /** It decides which repairs are `auto`. Without it, the call counts as `destructive`. */
  effect?: Effect;
  /** The name of the tool or operation. A host may repeat it inside the arguments, where it is no data. */
  name?: string;
  /** An async rule needs `validateAsync` or the dispatcher. */
  rules?: readonly (Rule | AsyncRule)[];
  /**
   * For a JSON Schema whose server drops the keys that it does not know. Where the schema is silent about
   * other keys, one that seems meant for a declared field (`dry_run` for `dryRun`) is an issue all the same.
   */
  nearKeys?: boolean;
  /** The issue for an unknown key whose meaning you know. No field is then guessed for it, and no patch removes it. */
  explainKey?: (key: string) => IssueDetails | undefined;
}

export interface InspectOptions {
  async: boolean;
  /** Repairs each value that has two readings by its second. */
  secondReadings?: boolean;
  /** A `$ref` that leads nowhere admits any value, and does not throw. It is for a schema that another party lists. */
  allowsUnresolved?: boolean;
  /** The schema's library has accepted this very input already, and made `output` of it. */
  parsed?: { input: unknown; output: unknown };
}

/** An input that has issues. */
export interface InvalidInput {
  log: RepairLog;
  /** The input after every repair, the guesses included. */
  repaired?: unknown;
  secrets: SecretValues;
  hasSecondReading?: boolean;
  /** What `checkLimits` said of the input as it was sent. */
  limits?: LimitReport;
}

/** `value` is what a valid input becomes. */
export type Inspection = { value: unknown; log?: undefined } | InvalidInput;

/** A verdict, with the keys that a valid input lost. */
type FullVerdict = Verdict & { dropped?: Path[] };

/** A walk, and the input as its repairs leave it. */
type Walked = { walk: Walk; repaired: unknown };

/**
 * One pass over an input: the limits, the schema, its own validator, and the operation's rules. If the input is a
 * patched copy of another, `earlier` is the report on that one's limits.
 */
export function* inspect(
  input: unknown,
  checks: Checks,
  options: InspectOptions,
  earlier?: LimitReport,
): Steps<Inspection> {
  const schema = prepare(checks.schema);
  if (schema.unresolved !== undefined && !options.allowsUnresolved)
    throw new TypeError(
      `The schema refers to "${schema.unresolved}", which cannot be resolved. Bundle it first.`,
    );
  const effect = checks.effect ?? "destructive";
  const asSent = checkLimits(input, earlier);
  if (asSent.exceeded) return pastLimit(asSent.exceeded, new RepairLog(effect), schema);

  const { walked, verdict } = yield* checkSchema(asSent, schema, checks, options);
  const value = verdict ? verdict.value : input;
  const isFlawless = !walked && !verdict?.objections.length && !verdict?.dropped?.length;
  if (isFlawless && asSent.forbidden.length === 0 && !checks.rules?.length) return { value };

  const repaired = walked ? walked.repaired : input;
  const log = walked?.walk.log ?? new RepairLog(effect);
  // Decoded text may be past a limit too, and a repair may have moved or removed a forbidden character.
  const mayDiffer = walked && (walked.walk.hasDecodedText || asSent.forbidden.length > 0);
  const limits = mayDiffer ? checkLimits(repaired, asSent) : asSent;
  if (limits.exceeded) return pastLimit(limits.exceeded, log, schema);
  for (const finding of limits.forbidden) log.note(finding.path, finding);
  log.omitted += limits.omitted;

  if (verdict?.objections.length) noteObjections(verdict.objections, repaired, log, schema.secrets);
  // With a JSON Schema, the walk has reported these.
  if (!schema.hasJsonSchema)
    for (const path of verdict?.dropped ?? []) log.note(path, inputIssues.unknownKey([], false, effect));
  if (checks.rules && isJsonObject(repaired)) {
    const found = checks.rules.map((rule) => rule(repaired));
    const lists = (
      found.some((list) => list instanceof Promise) ? yield Promise.all(found) : found
    ) as Finding[][];
    if (lists.some((list) => list.length > 0)) noteRuleFindings(lists.flat(), repaired, log);
  }
  if (log.entries.length === 0) return { value };
  // Past the limit on issues, the input as it was sent may have more keys than are worth a look.
  const secrets = new SecretValues(schema.secrets, log.omitted > 0 ? undefined : input, repaired);
  hideSecrets(log, input, repaired, schema.secrets, secrets);
  return { repaired, log, secrets, hasSecondReading: walked?.walk.hasSecondReading, limits: asSent };
}

/** The limit as the only issue. The log so far says where its value was sent. */
function pastLimit(exceeded: Finding, soFar: RepairLog, { secrets }: Prepared): Inspection {
  const log = new RepairLog(soFar.effect);
  log.note(soFar.sentPath(exceeded.path), exceeded);
  return { log, secrets: new SecretValues(secrets) };
}

/**
 * Takes turns between the walk, which explains and repairs, and the schema's own validator, which decides. The
 * verdict is on the repaired input, so that a wrong wrapping hides nothing inside it.
 */
function* checkSchema(
  limits: LimitReport,
  schema: Prepared,
  checks: Checks,
  options: InspectOptions,
): Steps<{ walked?: Walked; verdict?: FullVerdict }> {
  const { input } = limits;
  // 1. Walk. This comes first, since it cheaply refuses an input on which the validator could take very long.
  let walked = walkInput(input, schema, checks, options);
  const validator = schema.validator ?? schema.exactValidator?.();
  if (!validator) return { walked };
  const gaveUp = walked && (walked.walk.log.full || walked.walk.matcher.oversized);
  if (walked && (gaveUp || validator.isDescribedInFull)) return { walked };

  const run = (value: unknown, refined?: RefinedObject[]): Steps<FullVerdict> =>
    runValidator(value, validator, schema, options, refined);
  // 2. Validate the input as it was sent.
  const asSent = yield* run(input, walked?.walk.log.hasEdits ? undefined : walked?.walk.refined);
  const walkAgain = (dropped: Path[] | undefined): Walked | undefined =>
    walkInput(input, schema, checks, options, { ...asSent, dropped });
  // 3. Walk again, knowing what the validator said. It may accept what the shape refuses, as by coercion, or drop a
  // key that the shape admits.
  if (schema.hasJsonSchema && (walked || asSent.dropped?.length)) walked = walkAgain(asSent.dropped);
  if (!walked?.walk.log.hasEdits || checkLimits(walked.repaired, limits).exceeded)
    return { walked, verdict: asSent };

  // 4. Validate the repaired copy.
  const verdict = yield* run(walked.repaired, walked.walk.refined);
  if (verdict.dropped?.length) walked = walkAgain([...(asSent.dropped ?? []), ...verdict.dropped]) ?? walked;
  keepAuthorsMessages(asSent.objections, walked.walk.log);
  return { walked, verdict };
}

function* runValidator(
  input: unknown,
  validator: Validator,
  { shape, hasJsonSchema }: Prepared,
  { async, parsed }: InspectOptions,
  refined?: RefinedObject[],
): Steps<FullVerdict> {
  // Patches and `authorize` go by the input as it was sent, so it must stay so.
  const run = (value: unknown, objects?: RefinedObject[]): Steps<Verdict> =>
    validator.run(validator.mayChangeInput ? copyOf(value) : value, { async, refined: objects });
  const isParsed =
    parsed !== undefined && parsed.input === input && !losesKeyInUnion(input, parsed.output, shape);
  const verdict = isParsed ? { value: parsed.output, objections: [] } : yield* run(input, refined);
  if (verdict.objections.length > 0 || validator.isClosedWhereItDrops) return verdict;
  return {
    ...verdict,
    dropped: yield* droppedKeys(input, verdict.value, hasJsonSchema ? shape : undefined, run),
  };
}

const losesPart = (object: JsonObject, shape: Shape, hasTags: boolean): boolean =>
  hasSwallowedField(object, shape, hasTags) || hasMisplacedField(object, shape);

/** Walks an input that does not fit its shape. Undefined if it fits, or if the validator has accepted every misfit. */
function walkInput(
  input: unknown,
  { shape, secrets }: Prepared,
  { effect = "destructive", name, nearKeys = false, explainKey }: Checks,
  { secondReadings }: InspectOptions,
  verdict?: FullVerdict,
): Walked | undefined {
  const isDropped = verdict?.dropped && keysAt(verdict.dropped, shape);
  const matcher = new Matcher({ losesPart: nearKeys ? losesPart : hasSwallowedField, isDropped });
  if (matcher.fits(input, shape)) return undefined;
  const isWithinLimit = verdict !== undefined && verdict.objections.length <= LIMITS.issues;
  const rejected = isWithinLimit ? verdict.objections.map(({ path }) => path) : undefined;
  const walk = new Walk({
    matcher,
    effect,
    secrets,
    tool: name,
    nearKeys,
    explainKey,
    rejected,
    secondReadings,
  });
  const repaired = repairMisfit(input, shape, [], walk);
  if (walk.log.notes().length > 0) return { walk, repaired };
  // The input does not fit, yet the walk named no issue. If nothing else accepts it, it still needs one.
  if (verdict || new Matcher().fits(input, shape)) return undefined;
  walk.log.note([], inputIssues.noAlternative());
  return { walk, repaired };
}
