import { inputIssues, isJsonObject, type JsonObject, type Path, setMember } from "@recourse/contracts";
import { LIMITS } from "../limits.ts";
import { describeMissing, withExamples } from "../schema/describe.ts";
import { own } from "../schema/judge.ts";
import { admitsTypeOf, itemShape, memberShape, type Shape, sole, typesOf } from "../schema/shape.ts";
import { HOLDING_KEY } from "./carve.ts";
import { looksEncoded } from "./decode.ts";
import { mendUnion } from "./mend-union.ts";
import type { Reading } from "./reading.ts";
import { regroup } from "./regroup.ts";
import { mismatch, rewrite, showValue } from "./rewrite.ts";
import { placeholder } from "./value-rules.ts";
import type { Walk } from "./walk.ts";

/**
 * Records a value's issues and their edits, and gives the value as all the edits leave it: `undefined` if
 * they take it out. The value that was given is never changed.
 */
export function mend(value: unknown, shape: Shape, at: Path, walk: Walk, optional = false): unknown {
  const { judge, ledger } = walk;
  if (judge.fits(value, shape)) return value;
  if (at.length > LIMITS.depth) {
    ledger.note(at, inputIssues.tooDeep(LIMITS.depth), "none");
    return value;
  }
  const nothing = ledger.full ? undefined : placeholder(value, walk.place(shape, at.at(-1)), optional);
  if (nothing) return follow([nothing], value, shape, at, walk);
  if (shape.branches) return mendUnion(value, shape, at, walk, mend);
  const chain = ledger.full ? [] : walk.chain(value, shape, at.at(-1));
  if (chain.length > 0) return follow(chain, value, shape, at, walk);
  return mendWithin(value, shape, at, walk);
}

function follow(chain: Reading[], sent: unknown, shape: Shape, at: Path, walk: Walk): unknown {
  const { value, keepsFix } = chain.at(-1) as Reading;
  const note = rewrite(sent, chain, mismatch(sent, shape, walk), at, walk);
  if (value === undefined) return undefined;
  const since = walk.ledger.entries.length;
  const mended = walk.judge.fits(value, shape)
    ? value
    : shape.branches
      ? mendUnion(value, shape, at, walk, mend)
      : mendWithin(value, shape, at, walk);
  if (note && !keepsFix) showValue(note, mended, walk.ledger.notes(since));
  return mended;
}

/** Leaves the value's own form as it is, and goes through its members. */
function mendWithin(value: unknown, shape: Shape, at: Path, walk: Walk): unknown {
  const { judge, ledger } = walk;
  if (shape.condition) {
    // A repair may change which way the condition goes, so the repaired value decides.
    const mended = mendWithin(value, { ...shape, condition: undefined }, at, walk);
    const [since, before] = [ledger.entries.length, ledger.notes()];
    const result = mend(mended, judge.outcome(mended, shape), at, walk);
    ledger.dropRepeats(since, before);
    return result;
  }
  if (at.length === 0) walk.holdsMembers = isJsonObject(value) && !Object.hasOwn(value, HOLDING_KEY);
  const entered = admitsTypeOf(shape, value) && !shape.values;
  // A list's length comes before its items' issues, of which there may be too many to tell.
  const countsOnly = entered && Array.isArray(value) && !shape.unique && !shape.contains;
  if (countsOnly) noteFlaw(value, shape, at, walk);
  let mended = value;
  if (entered && Array.isArray(value)) mended = mendItems(value, shape, at, walk);
  else if (entered && isJsonObject(value)) mended = mendMembers(value, shape, at, walk);
  if (!countsOnly) noteFlaw(mended, shape, at, walk);
  return mended;
}

function noteFlaw(value: unknown, shape: Shape, at: Path, walk: Walk): void {
  const { judge, ledger } = walk;
  const flaw = judge.flaw(value, shape);
  if (!flaw) return;
  if (ledger.full) ledger.uncounted++;
  else if (isBrokenJson(value, shape, walk))
    ledger.note(at, inputIssues.unreadableJson(value, typesOf(shape)), "none");
  else for (const details of flaw()) ledger.note(at, withExamples(details, shape), "none");
}

function isBrokenJson(value: unknown, shape: Shape, walk: Walk): value is string {
  const structured = !admitsTypeOf(shape, value) && (admitsTypeOf(shape, {}) || admitsTypeOf(shape, []));
  return structured && typeof value === "string" && looksEncoded(value) && walk.decode(value) === undefined;
}

/** `[1, 2]` for a list of lists may be one row or two, so whatever is made of it is a guess. */
function isFlatForNested(items: unknown[], shape: Shape, walk: Walk): boolean {
  const wanted = shape.item();
  const row = sole(wanted, "array");
  if (!row || items.length < 2 || shape.prefix.length > 0 || walk.ledger.full) return false;
  if (typesOf(wanted).some((type) => type !== "array" && type !== "null")) return false;
  return items.every((item, index) =>
    walk.chain(item, row, index).some(({ pieces }) => pieces?.[0]?.[0].length === 0),
  );
}

function mendItems(items: unknown[], shape: Shape, at: Path, walk: Walk): unknown[] {
  const { judge, ledger } = walk;
  if (isFlatForNested(items, shape, walk)) ledger.moved(at, at, false);
  return items.map((item, index) => {
    const wanted = itemShape(shape, index);
    if (judge.fits(item, wanted)) return item;
    const path = [...at, index];
    if ((item !== null && item !== "") || index < shape.prefix.length || ledger.full)
      return mend(item, wanted, path, walk);
    // An empty item may stand for one that was lost, so taking it out is a guess.
    ledger.note(path, { ...mismatch(item, wanted, walk), fix: inputIssues.leaveOut(false) }, "guess");
    ledger.removeLast(path);
    return item;
  });
}

/** In a record, the key of a nested object is data, so taking the value out of it is not even a guess. */
function losesKey(value: unknown, shape: Shape, name: string, walk: Walk): boolean {
  if (!isJsonObject(value) || admitsTypeOf(shape, value) || walk.ledger.full) return false;
  const [first] = walk.chain(value, shape, name);
  return first?.lossless === false && first.pieces?.[0]?.[1].length === 0;
}

function mendMembers(sent: JsonObject, shape: Shape, at: Path, walk: Walk): JsonObject {
  const { judge, ledger } = walk;
  if (shape.refinements) walk.refined.push({ at, shape });
  const object = regroup(sent, shape, at, walk);
  for (const key of Object.keys(object)) {
    const wanted = memberShape(shape, key);
    const value = object[key];
    if (!wanted || value === undefined) continue;
    if (shape.keys && !judge.fits(key, shape.keys()))
      ledger.note([...at, key], inputIssues.inKey(mismatch(key, shape.keys(), walk)), "none");
    if (!shape.fields.has(key) && losesKey(value, wanted, key, walk)) {
      ledger.note([...at, key], mismatch(value, wanted, walk), "none");
      continue;
    }
    // In a record a null may ask for its key to be deleted, so only a declared field can be left out.
    const mended = mend(
      value,
      wanted,
      [...at, key],
      walk,
      shape.fields.has(key) && !shape.required.includes(key),
    );
    if (mended === undefined) delete object[key];
    else if (mended !== value) setMember(object, key, mended);
  }
  for (const name of shape.required)
    if (own(object, name) === undefined)
      ledger.note([...at, name], describeMissing(memberShape(shape, name)), "none");
  return object;
}
