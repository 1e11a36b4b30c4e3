import {
  type IssueDetails,
  inputIssues,
  type Patch,
  type Path,
  shortJson,
  toPointer,
} from "@recourse/contracts/internal";
import { samePath } from "../paths.ts";
import { withExamples } from "../schemas/describe.ts";
import { admitsTypeOf, type Shape, typesOf, valuesOf } from "../schemas/shape.ts";
import type { Confidence } from "./confidence.ts";
import { decodeInPlace, HOLDING } from "./cut-out.ts";
import { confidenceOf, type Reading, unwraps } from "./reading.ts";
import type { Note } from "./repair-log.ts";
import type { Walk } from "./walk.ts";

const MAX_PIECES = 200;

/** Records one issue for a chain of readings, and their edits. Returns the issue, or nothing where an earlier one covers it. */
export function logReadings(
  sent: unknown,
  chain: Reading[],
  shape: Shape,
  at: Path,
  walk: Walk,
): Note | undefined {
  const { log } = walk;
  const details = describeMismatch(sent, shape, at, walk);
  const confidence = confidenceOf(chain);
  const { value } = chain.at(-1) as Reading;
  details.fix =
    value === undefined
      ? inputIssues.leaveOut(log.isAuto(log.capped(confidence, [at])), log.effect)
      : (chain.find((reading) => reading.fix)?.fix ?? details.fix);
  const isCovered = confidence === "certain" && walk.created.some((path) => samePath(path, at));
  const note = isCovered ? undefined : log.note(at, details, confidence);

  // A value is rewrapped by moving it to HOLDING and back. The whole input cannot be, so it can only be unwrapped.
  const movable = chain.every((reading) =>
    at.length > 0 ? walk.canSetAside && reading.pieces : unwraps(reading),
  );
  if (value === undefined) log.remove(at, confidence);
  else if (
    movable &&
    (shortJson(value) === undefined || walk.mayBeSecret(value, at) || walk.mayBeSecret(sent, at))
  )
    log.edit(
      chain.flatMap((reading) => rearrangingSteps(reading, at)),
      [at],
      confidence,
    );
  else logReplacement(sent, value, at, confidence, walk);

  for (const { pieces } of chain) {
    if (!pieces) continue;
    const moved = pieces.slice(0, MAX_PIECES).filter(([from, to]) => !samePath(from, to));
    for (const [from, to] of moved) log.trackMove([...at, ...from], [...at, ...to]);
    const [from, to] = pieces[0] ?? [];
    // `5` for a list of strings is one mistake, though it is repaired once as a list and once as an item.
    if (from?.length === 0 && to) walk.created.push([...at, ...to]);
  }
  return note;
}

/** Records that a value takes another's place. */
export function logReplacement(
  sent: unknown,
  value: unknown,
  at: Path,
  confidence: Confidence,
  walk: Walk,
): void {
  const steps =
    at.length > 0 && walk.canSetAside ? decodeInPlace(sent, value, at, walk.options.secrets) : undefined;
  if (steps) walk.log.edit(steps, [at], confidence);
  else walk.log.put("replace", at, value, confidence);
}

/** The steps that give a value its new wrapping without repeating it. */
function rearrangingSteps({ value, pieces = [] }: Reading, at: Path): Patch {
  const path = toPointer(at);
  const [from, to] = pieces[0] ?? [];
  if (!from || !to || pieces.length > MAX_PIECES) return [{ op: "replace", path, value }];
  // A move onto a member replaces it, but one onto an array's item would insert.
  if (to.length === 0 && typeof at.at(-1) !== "number")
    return [{ op: "move", from: path + toPointer(from), path }];
  const steps: Patch =
    to.length > 0 ? [{ op: "add", path: HOLDING, value: Array.isArray(value) ? [] : {} }] : [];
  for (const [source, target] of pieces)
    steps.push({ op: "move", from: path + toPointer(source), path: HOLDING + toPointer(target) });
  if (from.length > 0) steps.push({ op: "remove", path });
  return [...steps, { op: "move", from: HOLDING, path }];
}

/** Shows the repaired value in an issue's fix, if it is short, no secret, and has no issue left inside. */
export function showValue(note: Note, value: unknown, inside: Note[], walk: Walk): void {
  if (inside.some(({ confidence }) => !confidence) || walk.mayBeSecret(value, note.at)) return;
  const sure = [note, ...inside].every(({ confidence }) => walk.log.isAuto(confidence));
  note.finding.fix = inputIssues.send(value, sure) ?? note.finding.fix;
}

/** What is wrong with a value as it was sent. */
export function describeMismatch(value: unknown, shape: Shape, at: Path, walk: Walk): IssueDetails {
  const shown = walk.shown(value, at, shape);
  const [flaw] = (!shape.branches && walk.matcher.flaw(value, shape)?.(shown)) || [];
  if (flaw) return withExamples(flaw, shape);
  const values = valuesOf(shape);
  if (values) return inputIssues.notListed(shown, values);
  const types = typesOf(shape);
  if (types.length === 0) return inputIssues.noAlternative();
  const nested = !shape.branches && Array.isArray(value) && admitsTypeOf(shape, value);
  return withExamples(nested ? inputIssues.extraList() : inputIssues.wrongType(shown, types), shape);
}
