import { isJsonObject, type JsonObject, valueAt } from "@recourse/contracts/internal";
import { isTypo } from "../nearest.ts";
import { type Shape, sole } from "../schemas/shape.ts";
import { fieldNamed } from "../schemas/spelling.ts";
import { isContainer, isWrapper } from "./neutral-words.ts";
import { nestedFieldsNamed, pathNamedBy } from "./rules/keys.ts";
import { decode, looksEncoded } from "./text/decode.ts";
import { swallowedIn } from "./text/tool-call-tags.ts";

// A call can match its schema and still lose a part: a server ignores `dry_run` where it declares `dryRun`,
// and stores the tags that swallowed a field as if they were text. These tests find such parts.

/** Whether a text in the object has swallowed one of its other fields. Only one with a tag in it can have. */
export function hasSwallowedField(object: JsonObject, shape: Shape, hasTags: boolean = true): boolean {
  if (hasTags) for (const name of shape.fields.keys()) if (swallowedIn(object, name, shape)) return true;
  return false;
}

/** Whether an undeclared key is a declared field's name, a slip for it, or a wrapper around it. */
export function isMeantForField(key: string, object: JsonObject, shape: Shape): boolean {
  if (shape.fields.has(key)) return false;
  const named = pathNamedBy(key, shape);
  // In a name of one letter, the case is often the meaning.
  if (named) return named.length > 1 || String(named[0]).length > 1;
  if (nestedFieldsNamed(key, shape).some((path) => valueAt(object, path) === undefined)) return true;
  const absent = [...shape.fields.keys()].filter((name) => !Object.hasOwn(object, name));
  if (absent.some((name) => isTypo(key, name))) return true;

  const sent = object[key];
  const isNeutral = isWrapper(key) || isContainer(key);
  const inner = isNeutral && typeof sent === "string" && looksEncoded(sent) ? decode(sent)?.value : sent;
  const members = isJsonObject(inner) ? Object.keys(inner) : [];
  const isAbsentField = (member: string): boolean => absent.includes(fieldNamed(shape, member) ?? "");
  return members.length > 0 && (isNeutral ? members.some(isAbsentField) : members.every(isAbsentField));
}

/** Whether a declared `options`, or the like, holds a field that belongs beside it. */
function holdsOuterField(name: string, object: JsonObject, shape: Shape): boolean {
  const member = object[name];
  const field = isJsonObject(member) && isContainer(name) ? shape.fields.get(name) : undefined;
  const inner = field && sole(field(), "object");
  if (!inner?.silent) return false;
  return Object.keys(member as JsonObject).some((key) => {
    const target = fieldNamed(inner, key) === undefined ? fieldNamed(shape, key) : undefined;
    return target !== undefined && !Object.hasOwn(object, target);
  });
}

/** Whether a server that ignores undeclared keys would lose something that was meant for one of these fields. */
export function hasMisplacedField(object: JsonObject, shape: Shape): boolean {
  const ignoresKeys = shape.silent || !shape.others;
  return Object.keys(object).some(
    (key) => (ignoresKeys && isMeantForField(key, object, shape)) || holdsOuterField(key, object, shape),
  );
}
