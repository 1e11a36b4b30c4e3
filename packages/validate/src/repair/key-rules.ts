import { isJsonObject, type JsonObject, type Path, valueAt } from "@recourse/contracts";
import { distance } from "fastest-levenshtein";
import { nearest } from "../nearest.ts";
import { own } from "../schema/judge.ts";
import { alternatives, itemShape, type Lazy, memberShape, type Shape, sole } from "../schema/shape.ts";
import { fieldNamed, spelling } from "./spelling.ts";
import type { Walk } from "./walk.ts";

/** Where the value of an unknown key belongs, from the object that holds it. */
export interface Placement {
  to: Path;
  lossless: boolean;
}

export type KeyRule = (key: string, object: JsonObject, shape: Shape, walk: Walk) => Placement | undefined;

// Keys that hosts and frameworks put around a call's arguments. None says anything about what is inside.
const WRAPPERS = new Set(
  "args arguments argument kwargs params parameters input inputs toolinput actioninput toolargs data payload body request requestbody json properties fields attributes options value item".split(
    " ",
  ),
);

export function isWrapperName(key: string): boolean {
  return WRAPPERS.has(spelling(key));
}

const DECORATION = /^\s*(?:--|<arg_key>|["'`])|(?:<\/arg_key>|["'`:])\s*$/g;

/** `projectId`, `Project-ID`, `--project-id`, a key that kept its quotes or its chat template's tag. */
const respelled: KeyRule = (key, _object, shape) => {
  const bare = key.length > MAX_KEY_LENGTH ? key : key.replace(DECORATION, "");
  const name = fieldNamed(shape, key) ?? fieldNamed(shape, bare);
  return name === undefined ? undefined : { to: [name], lossless: name.length > 1 || name === key.trim() };
};

const MAX_KEY_LENGTH = 200;
const MAX_LEVELS = 6;
// A mark that can only join two keys, or else a gap that may also be part of one.
const JOINT = /(\]?[.[/]|\]$)|[_\s:-]+|(?<=[\p{Ll}\p{N}])(?=\p{Lu})/gu;

function pathSpelledBy(key: string, shape: Shape, levels: number, walk: Walk): Path | undefined {
  const [object, list] = [sole(shape, "object"), sole(shape, "array")];
  const step = (name: string): [string, Shape] | undefined => {
    if (list && /^(?:0|[1-9]\d{0,3})$/.test(name)) return [name, itemShape(list, Number(name))];
    const field = object && fieldNamed(object, name);
    const inner = field === undefined ? undefined : (object?.fields.get(field) ?? object?.others);
    return field === undefined || !inner ? undefined : [field, inner()];
  };
  const whole = key.replace(/(?:\[?\])+$/, "");
  const found = step(whole);
  if (found) return [found[0]];
  for (const { index, 0: joint, 1: mark } of levels > 0 ? key.matchAll(JOINT) : []) {
    const [name, inner] = step(key.slice(0, index)) ?? [];
    const rest = key.slice(index + joint.length);
    if (name === undefined || !inner || !rest) continue;
    const path = pathSpelledBy(rest, inner, levels - 1, walk);
    if (path) return [name, ...path];
    // After a plain joint the rest is a key of that object, be it a record's or a misspelt one.
    if (mark && (sole(inner, "object") || inner.branches))
      return [name, mark.endsWith("[") ? rest.replace(/\]$/, "") : rest];
  }
  return undefined;
}

/** `metadata.title`, `metadata[title]`, `metadata_title`, `keywords[0]`, `keywords[]`, `params.path` */
const flattened: KeyRule = (key, _object, shape, walk) => {
  if (key.length > MAX_KEY_LENGTH) return undefined;
  const [, prefix = "", rest = ""] = /^(\w*|\$)[./](.+)$/.exec(key) ?? [];
  const bare = rest && (prefix === "" || prefix === "$" || isWrapperName(prefix));
  const to =
    pathSpelledBy(key, shape, MAX_LEVELS, walk) ??
    (bare ? pathSpelledBy(rest, shape, MAX_LEVELS, walk) : undefined);
  return to && { to, lossless: true };
};

/** The objects that stand under this one's fields, and under theirs. */
function nested(shape: Shape, levels = 2): [Path, Shape][] {
  return Array.from(shape.fields).flatMap(([name, field]): [Path, Shape][] => {
    const inner = sole(field(), "object");
    if (!inner || inner === shape) return [];
    const deeper = levels > 1 ? nested(inner, levels - 1) : [];
    return [[[name], inner], ...deeper.map(([path, each]): [Path, Shape] => [[name, ...path], each])];
  });
}

// Any object might have these, so beside a nested one they may well describe the outer.
const COMMON = new Set(["id", "name", "type", "key", "value", "status"]);

export function isCommonName(key: string): boolean {
  return COMMON.has(spelling(key));
}

/** `title` for `metadata.title`, when no other nested object has such a field. */
const tooShallow: KeyRule = (key, object, shape) => {
  const homes = nested(shape).filter(([, inner]) => fieldNamed(inner, key) !== undefined);
  const [home, another] = homes;
  if (!home || another) return undefined;
  const [path, inner] = home;
  const name = fieldNamed(inner, key) as string;
  const expected =
    valueAt(object, path) !== undefined || (path.length === 1 && shape.required.includes(String(path[0])));
  return {
    to: [...path, name],
    lossless: !isCommonName(key) || (expected && inner.required.includes(name)),
  };
};

/** `sku` for `items[0].sku`, when a required list is missing and a whole item of it stands at the top. */
const looseItem: KeyRule = (key, object, shape, { unions }) => {
  // In a union the same fields may be another branch as they stand.
  const forms = unions.at(-1)?.forms ?? [];
  if (forms.includes(shape) && forms.some((form) => form !== shape && form.fields.size > 0)) return undefined;
  const homes = shape.required.flatMap((name): Path[] => {
    const list = sole(memberShape(shape, name) ?? shape, "array");
    const sent = own(object, name);
    // While the item is being gathered, it stands under the key "0".
    const gathered = isJsonObject(sent) && Object.keys(sent).join() === "0" ? sent[0] : undefined;
    if (!list || (sent !== undefined && !isJsonObject(gathered))) return [];
    const loose = Object.keys(object)
      .slice(0, MAX_KEY_LENGTH)
      .filter((each) => !shape.fields.has(each));
    const keys = [...loose, ...Object.keys(gathered ?? {})];
    const form = alternatives(itemShape(list, 0)).find(
      (item) =>
        item.required.length > 1 &&
        fieldNamed(item, key) !== undefined &&
        item.required.every((field) => keys.some((each) => fieldNamed(item, each) === field)),
    );
    return form ? [[name, "0", fieldNamed(form, key) as string]] : [];
  });
  const [to, another] = homes;
  return to && !another ? { to, lossless: true } : undefined;
};

const UNIT =
  /(?:_(?:cents|ms|millis|seconds|minutes|hours|days|bytes)|Cents|Ms|Millis|Seconds|Minutes|Hours|Days|Bytes)$/;

/** A number under `price` is seldom the number for `price_cents`. */
function addsUnit(key: string, name: string): boolean {
  const [unit] = UNIT.exec(name) ?? [];
  return unit !== undefined && !key.toLowerCase().includes(unit.replace("_", "").toLowerCase());
}

/** A guess: the absent field, here or nested, that the key is a slip for. */
const misspelt: KeyRule = (key, object, shape, { readsAs }) => {
  const absent = new Map<string, [Path, Lazy]>();
  for (const [path, inner] of [[[], shape] as [Path, Shape], ...nested(shape, 1)])
    for (const [name, field] of inner.fields)
      if (!absent.has(name) && valueAt(object, [...path, name]) === undefined)
        absent.set(name, [[...path, name], field]);
  const [to, field] = absent.get(nearest(key, absent.keys(), 1)[0] ?? "") ?? [];
  // A slip of the keyboard is likely whatever the value is. A word that is only similar needs a value that suits.
  const likely =
    to &&
    field &&
    (distance(key, String(to.at(-1))) <= Math.min(2, key.length / 4) ||
      (!addsUnit(key, String(to.at(-1))) && readsAs(object[key], field())));
  return likely ? { to, lossless: false } : undefined;
};

/** A guess: `body` for `content` or `tags` for `keywords`, when that is the one required field, or list, to take it. */
const otherWord: KeyRule = (key, object, shape, { judge }) => {
  const value = object[key];
  const absent =
    Array.isArray(value) && value.length > 0
      ? [...shape.fields.keys()].filter((name) => own(object, name) === undefined)
      : missingFrom(object, shape);
  const [name, another] = absent.filter(
    (each) => shape.fields.has(each) && judge.fits(value, memberShape(shape, each) as Shape),
  );
  return name !== undefined && another === undefined && !addsUnit(key, name)
    ? { to: [name], lossless: false }
    : undefined;
};

export function missingFrom(object: JsonObject, { required }: Shape): string[] {
  return required.filter((name) => own(object, name) === undefined);
}

/** Each rule sees every unknown key before the next rule sees any. */
export const KEY_RULES: readonly KeyRule[] = [respelled, flattened, tooShallow, looseItem];
export const KEY_GUESSES: readonly KeyRule[] = [misspelt, otherWord];

// A key that says that the call inside is not to be made as it stands.
const QUALIFIER =
  /\b(?:not?|exclude|except|without|unless|if|skip|dry|dryrun|preview|simulate|validate|undo|cancel|delete|remove|old|previous|before|example)\b/i;

/** Whether a key holds the object's fields and, if so, whether it can mean nothing else. */
export function asWrapper(
  key: string,
  inner: unknown,
  object: JsonObject,
  shape: Shape,
  at: Path,
  walk: Walk,
): "sure" | "guess" | undefined {
  if (!isJsonObject(inner) || fieldNamed(shape, key) !== undefined) return undefined;
  const keys = Object.keys(inner).slice(0, MAX_KEY_LENGTH);
  const targets = keys.map(
    (each) =>
      KEY_RULES.reduce<Placement | undefined>(
        (found, rule) => found ?? rule(each, object, shape, walk),
        undefined,
      )?.to,
  );
  if (isWrapperName(key) || spelling(key) === spelling(String(at.at(-1))))
    return targets.some(Boolean) || keys.some(isWrapperName) ? "sure" : undefined;
  const fields = targets.filter((to) => to?.length === 1).map((to) => to?.[0]);
  if (fields.length === 0) return undefined;
  // Under another name, a few fields may describe something else: {"parent": {"id": 5}}. A whole call cannot.
  const missing = missingFrom(object, shape);
  const whole = missing.length > 1 && missing.every((name) => targets.some((to) => to?.[0] === name));
  if (whole) return QUALIFIER.test(key.replace(/(?<=\p{Ll})(?=\p{Lu})|_/gu, " ")) ? "guess" : "sure";
  return missing.some((name) => fields.includes(name)) || (keys.length > 1 && targets.every(Boolean))
    ? "guess"
    : undefined;
}
