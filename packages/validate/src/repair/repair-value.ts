import {
  inputIssues,
  isJsonObject,
  type JsonObject,
  type Path,
  setMember,
} from "@recourse/contracts/internal";
import { LIMITS } from "../limits.ts";
import { own } from "../own.ts";
import { describeMissing, withExamples } from "../schemas/describe.ts";
import {
  admitsTypeOf,
  hasMembers,
  itemShape,
  memberShape,
  type Shape,
  sole,
  typesOf,
  valuesOf,
} from "../schemas/shape.ts";
import { HOLDING_KEY } from "./cut-out.ts";
import { type Reading, unwraps, wraps } from "./reading.ts";
import { repairKeys } from "./repair-keys.ts";
import { repairUnion } from "./repair-union.ts";
import { describeMismatch, logReadings, showValue } from "./rewrite.ts";
import { type OptionalField, optionalFields, placeholder } from "./rules/placeholders.ts";
import { looksEncoded } from "./text/decode.ts";
import type { Walk } from "./walk.ts";

/**
 * Records a value's issues and their edits, and gives the value as all the edits leave it: `undefined` if
 * they take it out. The value that was given is never changed.
 */
function repairValue(value: unknown, shape: Shape, at: Path, walk: Walk): unknown {
  return walk.matcher.fits(value, shape) ? value : repairMisfit(value, shape, at, walk);
}

/** The same, for a value that is known not to fit. */
export function repairMisfit(
  value: unknown,
  shape: Shape,
  at: Path,
  walk: Walk,
  optional?: OptionalField,
): unknown {
  const { log } = walk;
  if (at.length > LIMITS.depth) {
    log.note(at, inputIssues.tooDeep(LIMITS.depth));
    return value;
  }
  // Inside a value that the validator accepts, only a key can still be an issue.
  const accepted = walk.isAccepted(at);
  if (accepted && !hasMembers(value)) return value;
  if (accepted && !shape.branches) return repairMembers(value, shape, at, walk);

  const skipRules = accepted || log.full;
  const asPlaceholder = skipRules ? undefined : placeholder(value, walk.place(shape, at.at(-1)), optional);
  if (asPlaceholder) return applyReadings([walk.choose(asPlaceholder)], value, shape, at, walk);
  if (shape.branches) return repairUnion(value, shape, at, walk, repairValue);
  const chain = skipRules ? [] : walk.readings(value, shape, at.at(-1));
  return chain.length > 0
    ? applyReadings(chain, value, shape, at, walk)
    : repairInside(value, shape, at, walk);
}

/** Records a chain of readings, and goes on inside the value that it leads to. */
function applyReadings(chain: Reading[], sent: unknown, shape: Shape, at: Path, walk: Walk): unknown {
  const { value, keepsFix } = chain.at(-1) as Reading;
  const note = logReadings(sent, chain, shape, at, walk);
  if (value === undefined) return undefined;
  const since = walk.log.entries.length;
  const repaired = walk.matcher.fits(value, shape)
    ? value
    : shape.branches
      ? repairUnion(value, shape, at, walk, repairValue)
      : repairInside(value, shape, at, walk);
  if (note && !keepsFix && !walk.mayBeSecret(sent, at))
    showValue(note, repaired, walk.log.notes(since), walk);
  return repaired;
}

/** Leaves the value's type and wrapping as they are, repairs its members, and reports what is still wrong with it. */
function repairInside(value: unknown, shape: Shape, at: Path, walk: Walk): unknown {
  const { matcher, log } = walk;
  if (shape.condition) {
    // A repair may change which way the condition goes, so the repaired value decides.
    const repaired = repairInside(value, { ...shape, condition: undefined }, at, walk);
    const [since, before] = [log.entries.length, log.notes()];
    const result = repairValue(repaired, matcher.conditionalShape(repaired, shape), at, walk);
    log.dropRepeats(since, before);
    return result;
  }
  // A list's length comes before its items' issues, of which there may be too many to tell.
  const lengthFirst = Array.isArray(value) && !shape.unique && !shape.contains;
  if (lengthFirst) noteFlaw(value, shape, at, walk);
  const repaired = repairMembers(value, shape, at, walk);
  if (!lengthFirst) noteFlaw(repaired, shape, at, walk);
  return repaired;
}

function repairMembers(value: unknown, shape: Shape, at: Path, walk: Walk): unknown {
  if (at.length === 0) walk.canSetAside = isJsonObject(value) && !Object.hasOwn(value, HOLDING_KEY);
  if (!admitsTypeOf(shape, value) || shape.values) return value;
  if (Array.isArray(value)) return repairItems(value, shape, at, walk);
  return isJsonObject(value) ? repairFields(value, shape, at, walk) : value;
}

function noteFlaw(value: unknown, shape: Shape, at: Path, walk: Walk): void {
  const { matcher, log } = walk;
  const flaw = matcher.flaw(value, shape);
  if (!flaw) return;
  if (log.full) log.omitted++;
  else if (isBrokenJson(value, shape, walk))
    log.note(at, inputIssues.unreadableJson(walk.shown(value, at, shape), typesOf(shape)));
  else for (const details of flaw(walk.shown(value, at, shape))) log.note(at, withExamples(details, shape));
}

function isBrokenJson(value: unknown, shape: Shape, walk: Walk): boolean {
  const structured = !admitsTypeOf(shape, value) && (admitsTypeOf(shape, {}) || admitsTypeOf(shape, []));
  return structured && typeof value === "string" && looksEncoded(value) && walk.decode(value) === undefined;
}

/** `[1, 2]` for a list of lists may be one row or two. */
function isFlatForNested(items: unknown[], shape: Shape, walk: Walk): boolean {
  const wanted = shape.item();
  const row = sole(wanted, "array");
  if (!row || items.length < 2 || shape.prefix.length > 0 || walk.log.full) return false;
  if (typesOf(wanted).some((type) => type !== "array" && type !== "null")) return false;
  return items.every((item, index) => walk.readings(item, row, index).some(wraps));
}

function repairItems(items: unknown[], shape: Shape, at: Path, walk: Walk): unknown[] {
  const { matcher, log } = walk;
  if (isFlatForNested(items, shape, walk)) log.doubt(at, "guess");
  const fitting = matcher.fittingItems(items, shape);
  return items.map((item, index) => {
    if (index < fitting) return item;
    const wanted = itemShape(shape, index);
    if (matcher.fits(item, wanted)) return item;
    if (log.full) {
      log.omitted++;
      return item;
    }
    const path = [...at, index];
    const isEmpty = (item === null || item === "") && index >= shape.prefix.length;
    if (!isEmpty || walk.isAccepted(path)) return repairMisfit(item, wanted, path, walk);
    // An empty item may stand for one that was lost.
    log.note(
      path,
      { ...describeMismatch(item, wanted, path, walk), fix: inputIssues.leaveOutItem() },
      "guess",
    );
    log.removeItem(path, "guess");
    return item;
  });
}

/** In a record, the key of a nested object is data, so taking the value out of it is not even a guess. */
function losesKey(value: unknown, shape: Shape, name: string, walk: Walk): boolean {
  if (!isJsonObject(value) || admitsTypeOf(shape, value) || walk.log.full) return false;
  const [first] = walk.readings(value, shape, name);
  return first?.confidence === "guess" && unwraps(first);
}

function repairFields(sent: JsonObject, shape: Shape, at: Path, walk: Walk): JsonObject {
  const { matcher, log, strictMode } = walk;
  if (shape.refinements) walk.refined.push({ at, shape });
  const object = repairKeys(sent, shape, at, walk);
  const optionalField = optionalFields(object, shape, at, walk);
  for (const key of Object.keys(object)) {
    const wanted = memberShape(shape, key);
    const value = object[key];
    if (!wanted || value === undefined) continue;
    if (shape.keyShape && !matcher.fits(key, shape.keyShape()) && !walk.isAccepted([...at, key]))
      log.note([...at, key], inputIssues.inKey(describeMismatch(key, shape.keyShape(), [], walk)));
    if (matcher.fits(value, wanted)) continue;
    const path = [...at, key];
    if (!shape.fields.has(key) && losesKey(value, wanted, key, walk)) {
      log.note(path, describeMismatch(value, wanted, path, walk));
      continue;
    }
    const repaired = repairMisfit(value, wanted, path, walk, optionalField(key));
    if (repaired === undefined) delete object[key];
    else if (repaired !== value) setMember(object, key, repaired);
  }
  // `optionalFields` set it for the objects inside this one.
  walk.strictMode = strictMode;
  for (const name of shape.required)
    if (own(object, name) === undefined && !walk.isAccepted([...at, name]))
      noteMissing(object, name, shape, at, walk);
  return object;
}

/** A field that can have only one value is filled in. A flag such as `confirm: true` is the caller's to give. */
function noteMissing(object: JsonObject, name: string, shape: Shape, at: Path, walk: Walk): void {
  const field = memberShape(shape, name);
  const [constant, another] = (field && valuesOf(field)) ?? [];
  const isConstant = ["string", "number"].includes(typeof constant) && another === undefined;
  walk.log.note([...at, name], describeMissing(field), isConstant ? "likely" : undefined);
  if (!isConstant) return;
  walk.log.put("add", [...at, name], constant, "likely");
  setMember(object, name, constant);
}
