import { inputIssues, isJsonObject, type JsonObject, type Path } from "@recourse/contracts/internal";
import { LIMITS } from "../limits.ts";
import { fieldsNear } from "../nearest.ts";
import { samePath } from "../paths.ts";
import { memberShape, type Shape, valuesOf } from "../schemas/shape.ts";
import { fieldNamed, wordsOf } from "../schemas/spelling.ts";
import type { Confidence } from "./confidence.ts";
import { isMeantForField } from "./lost-parts.ts";
import { isHostKey, namesArguments, namesTool } from "./neutral-words.ts";
import { ObjectEditor } from "./object-editor.ts";
import { KEY_GUESSES, KEY_RULES, type KeyRule, missingFrom, nestedObjects } from "./rules/keys.ts";
import { freeSwallowedFields } from "./rules/swallowed-fields.ts";
import { liftNestedFields, unwrap } from "./rules/wrappers.ts";
import type { Walk } from "./walk.ts";

const MAX_WRAPPER_LAYERS = 4;
const MAX_WRAPPER_TRIES = 50;

/** Puts each member of an object under its right key, and reports the keys that have no place. Gives a copy. */
export function repairKeys(sent: JsonObject, shape: Shape, at: Path, walk: Walk): JsonObject {
  const { log, matcher } = walk;
  const editor = new ObjectEditor(withinLimit(sent, shape, walk), shape, at, walk);
  const { object } = editor;
  const isForbidden = (key: string): boolean =>
    !matcher.member(shape, key) || (shape.keyShape !== undefined && !matcher.fits(key, shape.keyShape()));
  const isMisplaced = (key: string): boolean =>
    isForbidden(key) || (walk.options.nearKeys && shape.silent && isMeantForField(key, object, shape));
  // An open object takes any key, so there a missing field is the main sign that one is out of place.
  const lacksField = missingFrom(object, shape).some((name) => !walk.isAccepted([...at, name]));
  const suspects = (): string[] =>
    Object.keys(object).filter(
      (key) =>
        object[key] !== undefined &&
        !editor.unwrapped.includes(key) &&
        (isMisplaced(key) || (lacksField && !shape.fields.has(key))),
    );

  if (at.length === 0) removeHostKeys(editor);
  let pending = suspects();
  for (let layer = 0; layer < MAX_WRAPPER_LAYERS && pending.length > 0; layer++) {
    const opened = pending.slice(0, MAX_WRAPPER_TRIES).filter((key) => unwrap(key, editor, withinLimit));
    if (opened.length === 0) break;
    if (at.length === 0) removeHostKeys(editor);
    pending = suspects();
  }

  /** Offers each pending key to a rule. A key that it moves is no longer pending. */
  const apply = (rule: KeyRule): void => {
    pending = pending.filter((key) => {
      const placement = log.full || key === "__proto__" ? undefined : rule(key, editor);
      if (!placement) return true;
      const wanted =
        isMisplaced(key) ||
        (shape.silent && placement.confidence === "certain") ||
        missingFrom(object, shape).includes(String(placement.to[0]));
      return !(wanted && editor.move([key], placement));
    });
  };
  if (pending.length > 0) KEY_RULES.forEach(apply);
  freeSwallowedFields(editor);
  liftNestedFields(editor);
  pending = pending.filter((key) => !(isForbidden(key) && noteExplainedKey(key, editor)));
  if (pending.length > 0) KEY_GUESSES.forEach(apply);

  for (const key of pending) {
    if (matcher.member(shape, key) && !(shape.silent && isMisplaced(key))) continue;
    if (log.full) log.omitted++;
    else noteUnknownKey(key, editor);
  }
  return object;
}

/** The object without the unknown keys that are past the limit on issues. Those are counted, and not described. */
function withinLimit(object: JsonObject, shape: Shape, { log, matcher }: Walk): JsonObject {
  const keys = Object.keys(object);
  if (keys.length <= LIMITS.issues) return object;
  const kept = keys.filter((key, index) => index < LIMITS.issues || matcher.member(shape, key));
  log.omitted += keys.length - kept.length;
  return Object.fromEntries(kept.map((key) => [key, object[key]]));
}

function removeHostKeys(editor: ObjectEditor): void {
  const { object, shape, walk } = editor;
  const keys = Object.keys(object);
  // A whole call, `{name, arguments}`, names the tool even where the tool has a field called `name`.
  const isWholeCall = keys.length === 2 && keys.some((key) => namesArguments(key) && !shape.fields.has(key));
  const added = keys.filter(
    (key) =>
      ((isWholeCall && namesTool(key)) ||
        (!walk.matcher.member(shape, key) && fieldNamed(shape, key) === undefined)) &&
      isHostKey(key, object, walk.options.tool),
  );
  for (const key of added) {
    walk.log.note([key], inputIssues.hostKey(), "certain");
    editor.remove(key, "certain");
  }
}

/** Reports a key in the operation's own words, if it has some. No patch is offered, since any would lose its meaning. */
function noteExplainedKey(key: string, editor: ObjectEditor): boolean {
  const { log, options } = editor.walk;
  const details = log.full ? undefined : options.explainKey?.(key);
  if (!details) return false;
  log.note(editor.pathTo([key]), details);
  delete editor.object[key];
  return true;
}

/** Reports a key that has no place, and offers to remove it. */
function noteUnknownKey(key: string, editor: ObjectEditor): void {
  const { object, shape, walk } = editor;
  const { log } = walk;
  const confidence = key === "__proto__" ? undefined : confidenceInRemoving(key, editor);
  const known = [...shape.fields.keys()];
  log.note(
    editor.pathTo([key]),
    inputIssues.unknownKey(known, log.isAuto(confidence), log.effect),
    confidence,
  );
  if (confidence) editor.remove(key, confidence);
  else delete object[key];
}

function confidenceInRemoving(key: string, editor: ObjectEditor): Confidence {
  const { object, shape, unwrapped } = editor;
  // A model that echoes the schema says that the object is one.
  if (key === "type" && object[key] === "object" && unwrapped.includes("properties")) return "certain";
  const asNull = confidenceAsNullOfOtherVariant(key, editor);
  if (asNull) return asNull;
  // `{name, arguments}` with another name is a call to another tool.
  if (namesTool(key) && unwrapped.some(namesArguments)) return "guess";
  const names = [shape, ...nestedObjects(shape).map(([, inner]) => inner)].flatMap(({ fields }) => [
    ...fields.keys(),
  ]);
  const value = object[key];
  const holdsField = isJsonObject(value) && names.some((name) => Object.hasOwn(value, name));
  const [first] = wordsOf(key);
  // `timeout_seconds` beside a field `timeout_ms`.
  const sharesWord = (first?.length ?? 0) > 3 && names.some((name) => wordsOf(name)[0] === first);
  const mayBeField =
    sharesWord || holdsField || fieldsNear(key, names).length > 0 || missingFrom(object, shape).length > 0;
  return mayBeField ? "guess" : "likely";
}

/**
 * A model in strict mode sends the fields of every variant of a union, with null in those that it does not use.
 * That is sure only if the rest of the object rules those variants out. Otherwise the null may be a broken filter.
 */
function confidenceAsNullOfOtherVariant(
  key: string,
  { object, at, walk }: ObjectEditor,
): Confidence | undefined {
  if (object[key] !== null) return undefined;
  const { matcher } = walk;
  const variants = walk.unions.findLast((union) => samePath(union.at, at))?.variants ?? [];
  const owners = variants.filter((variant) => variant.fields.has(key));
  if (owners.length === 0 || owners.some((variant) => matcher.fits(null, memberShape(variant, key) as Shape)))
    return undefined;
  const isRuledOut = (variant: Shape): boolean =>
    Object.keys(object).some((name) => {
      if (object[name] === null || !variants.some(({ fields }) => fields.has(name))) return false;
      const field = variant.fields.get(name)?.();
      return !field || (valuesOf(field) !== undefined && !walk.readsAs(object[name], field));
    });
  return owners.every(isRuledOut) ? "onceRefused" : "whenAdding";
}
