import {
  type IssueDetails,
  inputIssues,
  type Patch,
  type Path,
  shortJson,
  toPointer,
} from "@recourse/contracts";
import { withExamples } from "../schema/describe.ts";
import { admitsTypeOf, type Shape, typesOf, valuesOf } from "../schema/shape.ts";
import { carving, HOLDING } from "./carve.ts";
import { type Note, samePath } from "./ledger.ts";
import type { Reading } from "./reading.ts";
import type { Walk } from "./walk.ts";

const MAX_PIECES = 200;

/** Records one issue for a chain of readings, and their edits. Gives the issue, unless it needs no telling. */
export function rewrite(
  sent: unknown,
  chain: Reading[],
  details: IssueDetails,
  at: Path,
  walk: Walk,
): Note | undefined {
  const { ledger } = walk;
  const lossless = chain.every((reading) => reading.lossless);
  const fix = chain.find((reading) => reading.fix)?.fix ?? details.fix;
  const quiet = lossless && walk.made.some((path) => samePath(path, at));
  const note = quiet ? undefined : ledger.note(at, { ...details, fix }, lossless ? "lossless" : "guess");

  const { value } = chain.at(-1) as Reading;
  // The input as a whole has no place beside it to wait in, so it can only be unwrapped.
  const movable = chain.every(({ pieces }) =>
    at.length > 0 ? walk.holdsMembers && pieces : pieces?.[0]?.[1].length === 0,
  );
  if (value === undefined) ledger.remove(at, lossless);
  else if (!movable || shortJson(value) !== undefined) replace(sent, value, at, lossless, walk);
  else
    ledger.edit(
      chain.flatMap((reading) => rearranging(reading, at)),
      [at],
      lossless,
    );
  for (const { pieces = [] } of chain) {
    const moved = pieces.slice(0, MAX_PIECES).filter(([from, to]) => !samePath(from, to));
    for (const [from, to] of moved) ledger.moved([...at, ...from], [...at, ...to]);
    const [from, to] = pieces[0] ?? [];
    // `5` for a list of strings is one mistake, though it is mended once as a list and once as an item.
    if (from?.length === 0 && to) walk.made.push([...at, ...to]);
  }
  return note;
}

/** Records that a value takes another's place. */
export function replace(sent: unknown, value: unknown, at: Path, lossless: boolean, walk: Walk): void {
  const steps = at.length > 0 && walk.holdsMembers ? carving(sent, value, at) : undefined;
  if (steps) walk.ledger.edit(steps, [at], lossless);
  else walk.ledger.put("replace", at, value, lossless);
}

/** The steps that give a value its new wrapping without echoing it. */
function rearranging({ value, pieces = [] }: Reading, at: Path): Patch {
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

/** Shows the corrected value in an issue's fix, if it is short and has no issue left inside. */
export function showValue(note: Note, value: unknown, inside: Note[]): void {
  if (inside.some(({ mending }) => mending === "none")) return;
  const sure = [note, ...inside].every(({ mending }) => mending === "lossless");
  note.finding.fix = inputIssues.send(value, sure) ?? note.finding.fix;
}

/** What is wrong with a value as it was sent. */
export function mismatch(value: unknown, shape: Shape, { judge }: Walk): IssueDetails {
  const [flaw] = (!shape.branches && judge.flaw(value, shape)?.()) || [];
  if (flaw) return withExamples(flaw, shape);
  const values = valuesOf(shape);
  if (values) return inputIssues.notListed(value, values);
  const types = typesOf(shape);
  if (types.length === 0) return inputIssues.noAlternative();
  const listed = !shape.branches && Array.isArray(value) && admitsTypeOf(shape, value);
  return withExamples(listed ? inputIssues.extraList() : inputIssues.wrongType(value, types), shape);
}
