import { inputIssues, isJsonObject, type JsonObject } from "@recourse/contracts/internal";
import { own } from "../../own.ts";
import { type Shape, sole } from "../../schemas/shape.ts";
import { fieldNamed, spelling } from "../../schemas/spelling.ts";
import { type Confidence, weakerOf } from "../confidence.ts";
import { isCommonField, isContainer, isWorkList, isWrapper, namesArguments } from "../neutral-words.ts";
import type { ObjectEditor, Placement } from "../object-editor.ts";
import { logReplacement } from "../rewrite.ts";
import type { Walk } from "../walk.ts";
import { KEY_RULES, missingFrom } from "./keys.ts";
import { confidenceInNoArguments, isBlank } from "./placeholders.ts";

const MAX_LAYERS = 4;
const MAX_MEMBERS_TRIED = 200;

/** Cuts an object with very many unknown keys down to those that can be reported. */
type Trim = (object: JsonObject, shape: Shape, walk: Walk) => JsonObject;

/** Brings the members of a wrapper, such as `params`, up into the object. False if the key is no wrapper. */
export function unwrap(key: string, editor: ObjectEditor, trim: Trim): boolean {
  const { object, shape, walk } = editor;
  const { log } = walk;
  if (log.full || key === "__proto__" || fieldNamed(shape, key) !== undefined) return false;
  const path = editor.pathTo([key]);
  const sent = object[key];
  let inner = sent;
  let decoding: Confidence = "certain";
  for (let layer = 0; layer < MAX_LAYERS; layer++) {
    const decoded = typeof inner === "string" ? walk.decode(inner) : undefined;
    if (decoded) [inner, decoding] = [decoded.value, weakerOf(decoding, decoded.confidence)];
    else if (Array.isArray(inner) && inner.length === 1 && (isWrapper(key) || isWorkList(key)))
      [inner] = inner;
  }

  // `kwargs: {}` holds nothing. An empty `body` or `data` may ask for something to be cleared.
  if (namesArguments(key) && isBlank(inner) && !walk.matcher.member(shape, key)) {
    const mayBeLost = Object.keys(object).length === 1 && !isJsonObject(inner);
    const sure = weakerOf(decoding, mayBeLost ? confidenceInNoArguments(shape) : "certain");
    log.note(path, inputIssues.unknownKey([...shape.fields.keys()], log.isAuto(sure), log.effect), sure);
    editor.remove(key, sure);
    return true;
  }
  const asWrapper = isJsonObject(inner) ? confidenceAsWrapper(key, inner, editor) : undefined;
  if (!asWrapper) return false;
  const confidence = weakerOf(asWrapper, decoding);
  log.note(path, inputIssues.wrapperKey(log.isAuto(confidence), log.effect), confidence);
  if (Array.isArray(sent) && sent[0] === inner) log.move([...path, 0], path, confidence);
  else if (inner !== sent) logReplacement(sent, inner, path, confidence, walk);
  editor.unwrap(key, trim(inner as JsonObject, shape, walk), confidence);
  return true;
}

/** How sure it is that a key only wraps the object's own fields. Nothing if it holds none of them. */
function confidenceAsWrapper(key: string, inner: JsonObject, editor: ObjectEditor): Confidence | undefined {
  const { object, shape, at, walk } = editor;
  const keys = Object.keys(inner).slice(0, MAX_MEMBERS_TRIED);
  const targets = keys.map(
    (each) =>
      KEY_RULES.reduce<Placement | undefined>((found, rule) => found ?? rule(each, editor), undefined)?.to,
  );
  const ownName = at.length === 0 ? walk.options.tool : String(at.at(-1));
  if (isWrapper(key) || (ownName !== undefined && spelling(key) === spelling(ownName))) {
    // An open object that is whole without it may have a use for the key itself, as for a request's `params`.
    const isWhole =
      Object.keys(object).some((each) => shape.fields.has(each)) && missingFrom(object, shape).length === 0;
    const mayBeData = isWhole && walk.matcher.member(shape, key) && !targets.every(Boolean);
    if (targets.some(Boolean) || keys.some(isWrapper)) return mayBeData ? "likely" : "certain";
    // Its members may all be slips, which are repaired once they are up.
    return namesArguments(key) && keys.length > 0 && Object.keys(object).length === 1 ? "certain" : undefined;
  }
  const fields = targets.filter((to) => to?.length === 1).map((to) => to?.[0]);
  if (fields.length === 0) return undefined;
  const missing = missingFrom(object, shape);
  const fillsGap = missing.some((name) => fields.includes(name));
  if (isContainer(key)) {
    // In an open object that lacks nothing, the server may have a use for the container itself.
    const isOutOfPlace = fillsGap || !walk.matcher.member(shape, key);
    return isOutOfPlace && !keys.some(isCommonField) ? "certain" : "likely";
  }
  // Any other key may be the meaning of the call: {"refund": {…}}, {"parent": {"id": 5}}.
  const isWholeCall =
    at.length === 0 &&
    Object.keys(object).length === 1 &&
    missing.every((name) => targets.some((to) => to?.[0] === name));
  if (isWholeCall && (missing.length > 1 || spelling(ownName ?? "").includes(spelling(key)))) return "likely";
  return fillsGap || targets.every(Boolean) ? "guess" : undefined;
}

/** Brings up a field that was sent inside one of the object's other fields: `metadata.content`. */
export function liftNestedFields(editor: ObjectEditor): void {
  const { object, shape, walk } = editor;
  for (const { name, shape: field } of shape.fieldsInOrder) {
    const sent = own(object, name);
    const inner = sent === undefined ? undefined : sole(field(), "object");
    if (!inner || inner === shape || (inner.others && !inner.silent)) continue;
    const member = typeof sent === "string" ? walk.decode(sent)?.value : sent;
    if (!isJsonObject(member)) continue;
    for (const key of Object.keys(member)) {
      if (walk.log.full) return;
      const target = fieldNamed(inner, key) === undefined ? fieldNamed(shape, key) : undefined;
      if (target === undefined || target === name) continue;
      const isMissing = missingFrom(object, shape).includes(target);
      const wouldBeLost = walk.options.nearKeys && isContainer(name) && !Object.hasOwn(object, target);
      if (!isMissing && !wouldBeLost && walk.matcher.member(inner, key)) continue;
      // In `recipient`, an `account_id` is the recipient's. In a declared `data`, an `email` may be the one to
      // write, where the `email` beside it says which row. Only a missing field that `data` forbids is out of place.
      const isOutOfPlace = isWrapper(name) && isMissing && !walk.matcher.member(inner, key);
      const keepsOwner = (isContainer(name) || isOutOfPlace) && !isCommonField(key);
      editor.move([name, key], { to: [target], confidence: keepsOwner ? "certain" : "likely" });
    }
  }
}
