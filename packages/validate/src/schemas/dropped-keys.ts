import { type JsonObject, type Path, toPointer } from "@recourse/contracts/internal";
import { LIMITS } from "../limits.ts";
import { applyPatch } from "../repair/apply-patch.ts";
import { sameJson } from "../same-json.ts";
import type { Steps } from "../steps.ts";
import { ANYTHING } from "./compile.ts";
import { type Shape, shapeUnder, variantsFor, variantsOf } from "./shape.ts";
import type { Verdict } from "./validator.ts";

const MAX_SINGLE_TRIES = 16;
/** Libraries leave these out even of a record. */
const UNSAFE_KEYS = new Set(["__proto__", "constructor", "prototype"]);

/**
 * The keys of a valid input that its validator ignored and left out of `output`. No JSON Schema tells: valibot's
 * `object` drops unknown keys and its `looseObject` keeps them, and both convert alike. A key that is missing
 * from the output may also have been renamed by a transform, so the validator is run once more without it.
 */
export function* droppedKeys(
  input: unknown,
  output: unknown,
  shape: Shape | undefined,
  run: (input: unknown) => Steps<Verdict>,
): Steps<Path[]> {
  const suspects: Path[] = [];
  collectMissing(input, output, shape ? [shape] : [], [], suspects);
  if (suspects.length === 0) return [];

  function* isIgnored(paths: Path[]): Steps<boolean> {
    const without = applyPatch(
      input,
      paths.map((path) => ({ op: "remove", path: toPointer(path) })),
    );
    const verdict = yield* run(without);
    if (verdict.objections.length > 0) return false;
    // A default such as the current time differs on every run, and then shows nothing.
    return sameJson(verdict.value, output) || !sameJson((yield* run(input)).value, output);
  }

  if (yield* isIgnored(suspects)) return suspects;
  const dropped: Path[] = [];
  for (const path of suspects.length > 1 ? suspects.slice(0, MAX_SINGLE_TRIES) : [])
    if (yield* isIgnored([path])) dropped.push(path);
  return dropped;
}

/** A test for the keys at these paths. A key of the same name in an object of another shape is not one of them. */
export function keysAt(paths: readonly Path[], root: Shape): (shape: Shape, key: string) => boolean {
  // A shape is known by its fields, which a copy of it shares.
  const keys = new Map<Shape["fields"], Set<string>>();
  for (const path of paths) {
    let variants = variantsOf(root);
    for (const step of path.slice(0, -1)) {
      const inner = variants.map((variant) => shapeUnder(variant, step) ?? ANYTHING);
      variants = [...new Set(inner.flatMap(variantsOf))];
    }
    for (const { fields } of variants)
      keys.set(fields, (keys.get(fields) ?? new Set<string>()).add(String(path.at(-1))));
  }
  return ({ fields }, key) => keys.get(fields)?.has(key) === true;
}

/** Finds the undeclared keys of `input` that `output` lacks. `shapes` are those that the value may have. */
function collectMissing(input: unknown, output: unknown, shapes: Shape[], path: Path, found: Path[]): void {
  if (typeof input !== "object" || input === null || input === output) return;
  const variants = variantsFor(input, shapes);
  const kept = (typeof output === "object" && output !== null ? output : {}) as JsonObject;
  const isList = Array.isArray(input);
  for (const key of Object.keys(input)) {
    if (found.length >= LIMITS.issues) return;
    const member = (input as JsonObject)[key];
    const isMissing = !isList && member !== undefined && !Object.hasOwn(kept, key);
    if (isMissing && !variants.some((variant) => declares(variant, key))) found.push([...path, key]);
    else if (typeof member === "object") {
      const step = isList ? Number(key) : key;
      const inner = variants
        .map((variant) => shapeUnder(variant, step))
        .filter((shape) => shape !== undefined);
      collectMissing(member, kept[key], inner, [...path, step], found);
    }
  }
}

function declares({ fields, others, silent }: Shape, key: string): boolean {
  return fields.has(key) || (others !== undefined && !silent && !UNSAFE_KEYS.has(key));
}
