import { inputIssues, isJsonObject, type JsonObject, type Path } from "@recourse/contracts";
import { LIMITS } from "../limits.ts";
import { memberShape, type Shape, sole } from "../schema/shape.ts";
import { Draft } from "./draft.ts";
import {
  asWrapper,
  isCommonName,
  isWrapperName,
  KEY_GUESSES,
  KEY_RULES,
  type KeyRule,
  missingFrom,
} from "./key-rules.ts";
import { replace } from "./rewrite.ts";
import { fieldNamed, spelling } from "./spelling.ts";
import { isBlank } from "./value-rules.ts";
import type { Walk } from "./walk.ts";

const MAX_WRAPPERS = 4;
// What stands in these is about the call. In `author`, a stray `title` is more likely about the author.
const SETTINGS = new Set(["options", "settings", "config", "params", "parameters"]);

/** Puts each member of an object under its right key, and reports the keys that have no place. Gives a copy. */
export function regroup(sent: JsonObject, shape: Shape, at: Path, walk: Walk): JsonObject {
  const { ledger } = walk;
  const draft = new Draft(withinLimit(sent, shape, walk), shape, at, walk);
  const { object } = draft;
  const unknown = (key: string): boolean =>
    !memberShape(shape, key) || (shape.keys !== undefined && !walk.judge.fits(key, shape.keys()));
  // An open object takes any key, so there only a missing field shows that one is out of place.
  const lacking = missingFrom(object, shape).length > 0;
  const suspect = (key: string): boolean =>
    unknown(key) ||
    (!shape.fields.has(key) &&
      (lacking || (shape.silent && walk.judge.nearKeys && fieldNamed(shape, key) !== undefined)));
  const strays = (): string[] =>
    Object.keys(object).filter((key) => object[key] !== undefined && !draft.settled.has(key) && suspect(key));

  let pending = strays();
  const apply = (rule: KeyRule): void => {
    pending = pending.filter((key) => {
      const placement = ledger.full || key === "__proto__" ? undefined : rule(key, object, shape, walk);
      const needed =
        placement &&
        (unknown(key) ||
          (shape.silent && placement.lossless) ||
          missingFrom(object, shape).includes(String(placement.to[0])));
      return !(needed && draft.place([key], placement));
    });
  };
  for (
    let round = 0;
    round < MAX_WRAPPERS && pending.slice(0, 50).filter((key) => unwrap(key, draft)).length > 0;
    round++
  )
    pending = strays();
  if (pending.length > 0) KEY_RULES.forEach(apply);
  lift(draft);
  if (pending.length > 0) KEY_GUESSES.forEach(apply);

  for (const key of pending) {
    if (memberShape(shape, key)) continue;
    if (ledger.full) ledger.uncounted++;
    else draft.dismiss(key);
  }
  return object;
}

/** The object without those of its unknown keys that can only be counted. */
function withinLimit(object: JsonObject, shape: Shape, { ledger }: Walk): JsonObject {
  const keys = shape.others ? [] : Object.keys(object);
  if (keys.length <= LIMITS.issues) return object;
  const kept = keys.filter((key, index) => index < LIMITS.issues || memberShape(shape, key));
  ledger.uncounted += keys.length - kept.length;
  return Object.fromEntries(kept.map((key) => [key, object[key]]));
}

/** Brings the members of a wrapper up into the object. */
function unwrap(key: string, draft: Draft): boolean {
  const { object, shape, at, walk } = draft;
  const { ledger } = walk;
  if (ledger.full || key === "__proto__" || fieldNamed(shape, key) !== undefined) return false;
  const path = [...at, key];
  let inner = object[key];
  for (let layer = 0; layer < MAX_WRAPPERS; layer++) {
    if (typeof inner === "string" && inner.trim()) inner = walk.decode(inner) ?? inner;
    else if (Array.isArray(inner) && inner.length === 1 && isWrapperName(key)) [inner] = inner;
  }
  const empty = isWrapperName(key) && isBlank(inner) && !memberShape(shape, key);
  const kind = empty ? "sure" : asWrapper(key, inner, object, shape, at, walk);
  if (!kind) return false;
  const sure = kind === "sure";
  const told = empty ? inputIssues.unknownKey([...shape.fields.keys()]) : inputIssues.wrapperKey(sure);
  ledger.note(path, told, sure ? "lossless" : "guess");
  if (isJsonObject(inner) && inner !== object[key]) {
    const listed = Array.isArray(object[key]) && object[key][0] === inner;
    if (listed) ledger.move([...path, 0], path, sure);
    else replace(object[key], inner, path, sure, walk);
  }
  draft.hoist(key, isJsonObject(inner) ? withinLimit(inner, shape, walk) : {}, sure);
  return true;
}

/** Brings up a field that was sent inside one of the object's other fields: `metadata.content`. */
function lift(draft: Draft): void {
  const { object, shape, walk } = draft;
  for (const [name, field] of shape.fields) {
    const sent = Object.hasOwn(object, name) ? object[name] : undefined;
    const inner = sent === undefined ? undefined : sole(field(), "object");
    if (!inner || inner === shape || (inner.others && !inner.silent)) continue;
    const member = typeof sent === "string" ? walk.decode(sent) : sent;
    if (!isJsonObject(member) || (walk.judge.fits(sent, field()) && missingFrom(object, shape).length === 0))
      continue;
    for (const key of Object.keys(member)) {
      if (walk.ledger.full) return;
      const target = fieldNamed(inner, key) === undefined ? fieldNamed(shape, key) : undefined;
      if (target === undefined || target === name) continue;
      const missing = missingFrom(object, shape).includes(target);
      const lossless = (missing || SETTINGS.has(spelling(name))) && !isCommonName(key);
      if (missing || !inner.others) draft.place([name, key], { to: [target], lossless });
    }
  }
}
