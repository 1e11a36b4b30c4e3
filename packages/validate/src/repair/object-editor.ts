import {
  inputIssues,
  isJsonObject,
  type JsonObject,
  type Path,
  setMember,
  valueAt,
} from "@recourse/contracts/internal";
import { own } from "../own.ts";
import { sameJson } from "../same-json.ts";
import { itemShape, memberShape, type Shape, sole, variantsOf } from "../schemas/shape.ts";
import { type Confidence, weakerOf } from "./confidence.ts";
import { confidenceOf } from "./reading.ts";
import { logReadings } from "./rewrite.ts";
import { isBlank } from "./rules/placeholders.ts";
import type { Walk } from "./walk.ts";

/** Where the value of an unknown key belongs, from the object that holds it. */
export interface Placement {
  to: Path;
  confidence: Confidence;
}

/** How a value compares with the one that is already where it belongs. */
type Comparison =
  // There is none.
  | "free"
  | "equal"
  // "5" beside 5.
  | "sameMeaning"
  // The value that moves is null or "", where the schema forbids that.
  | "isPlaceholder"
  // The value that is there is such a placeholder.
  | "replacesPlaceholder"
  | "differs";

function confidenceAfter(comparison: Comparison, claimed: Confidence): Confidence {
  return comparison === "isPlaceholder" || comparison === "replacesPlaceholder"
    ? weakerOf(claimed, "whenAdding")
    : claimed;
}

/** A copy of one object, whose members are moved about. Each move is written to the log as it is made. */
export class ObjectEditor {
  /** The object as it was sent. */
  readonly sent: JsonObject;
  readonly object: JsonObject;
  readonly shape: Shape;
  readonly at: Path;
  readonly walk: Walk;
  /** Wrappers whose members have been moved up. One that is still there has had its issue reported. */
  readonly unwrapped: string[] = [];
  /** How many keys the object was sent with, those of its opened wrappers included. */
  size: number;
  #copies: Set<unknown> | undefined;

  constructor(sent: JsonObject, shape: Shape, at: Path, walk: Walk) {
    this.sent = sent;
    this.object = { ...sent };
    this.size = Object.keys(sent).length;
    this.shape = shape;
    this.at = at;
    this.walk = walk;
  }

  /** Moves a member, or reports that its place is taken. False if it did neither. */
  move(from: Path, { to, confidence }: Placement): boolean {
    const { log } = this.walk;
    const source = this.#editableAt(from.slice(0, -1), "certain");
    if (!source) return false;
    const key = String(from.at(-1));
    const value = source[key];
    const [old, target] = [this.pathTo(from), this.pathTo(to)];
    // A null `title` gives no reason to create a `metadata` for it.
    const isEmpty = value === null && to.length > 1 && !this.#fits(null, to);
    const home = isEmpty ? undefined : this.#editableAt(to.slice(0, -1), confidence);
    let comparison: Comparison = isEmpty ? "isPlaceholder" : "differs";
    if (home) comparison = this.#compare(value, own(home, String(to.at(-1))), to);
    if (comparison === "differs") {
      if (confidence !== "certain") return false;
      log.note(old, inputIssues.conflictingKey(target));
      return true;
    }
    const settled = confidenceAfter(comparison, confidence);
    const fills = comparison === "free" || comparison === "replacesPlaceholder";
    const details = fills
      ? inputIssues.misplacedKey(target, log.isAuto(settled))
      : inputIssues.repeatedKey(target);
    log.note(old, details, settled);
    this.#logEdit(comparison, old, target, settled);
    delete source[key];
    if (home && fills) setMember(home, String(to.at(-1)), value);
    return true;
  }

  /** Moves a wrapper's members up beside it. The wrapper stays for as long as it holds one that disagrees. */
  unwrap(wrapper: string, members: JsonObject, confidence: Confidence): void {
    const { object } = this;
    const { log } = this.walk;
    const path = this.pathTo([wrapper]);
    const kept: JsonObject = {};
    this.unwrapped.push(wrapper);
    this.size += Object.keys(members).length;
    for (const [key, value] of Object.entries(members)) {
      if (key === wrapper) continue;
      const comparison = log.full ? "differs" : this.#compare(value, own(object, key), [key]);
      if (comparison === "differs") {
        log.note([...path, key], inputIssues.conflictingKey(this.pathTo([key])));
        setMember(kept, key, value);
        continue;
      }
      this.#logEdit(comparison, [...path, key], this.pathTo([key]), confidenceAfter(comparison, confidence));
      if (comparison === "free" || comparison === "replacesPlaceholder") setMember(object, key, value);
    }
    if (Object.keys(kept).length > 0) object[wrapper] = kept;
    else if (Object.hasOwn(members, wrapper)) {
      log.move([...path, wrapper], path, confidence);
      object[wrapper] = members[wrapper];
      this.unwrapped.pop();
    } else this.remove(wrapper, confidence);
  }

  remove(key: string, confidence: Confidence): void {
    this.walk.log.remove(this.pathTo([key]), confidence);
    delete this.object[key];
  }

  /** A path within this object, as a path within the input. */
  pathTo(path: Path): Path {
    return [...this.at, ...path];
  }

  /** Records the edit for a value whose place is not in dispute. */
  #logEdit(comparison: Comparison, from: Path, to: Path, confidence: Confidence): void {
    if (comparison === "isPlaceholder" || comparison === "sameMeaning")
      this.walk.log.remove(from, confidence);
    // An equal value is moved too. On REST the other one may be in the URL, and so not in the caller's copy.
    else this.walk.log.move(from, to, confidence);
  }

  #compare(value: unknown, present: unknown, to: Path): Comparison {
    if (present === undefined) return "free";
    if (sameJson(value, present)) return "equal";
    const isPlaceholder = (each: unknown): boolean => (each === null || each === "") && !this.#fits(each, to);
    if (isPlaceholder(present)) return "replacesPlaceholder";
    if (isPlaceholder(value)) return "isPlaceholder";
    return sameJson(this.#afterCertainRepairs(value, to), this.#afterCertainRepairs(present, to))
      ? "sameMeaning"
      : "differs";
  }

  #fits(value: unknown, path: Path): boolean {
    const shape = this.#shapeAt(path);
    return !shape || this.walk.matcher.fits(value, shape);
  }

  /** A value after the repairs that are certain. */
  #afterCertainRepairs(value: unknown, path: Path): unknown {
    const shape = this.#shapeAt(path);
    const [variant, another] = shape && !this.walk.matcher.fits(value, shape) ? variantsOf(shape) : [];
    const chain = variant && !another ? this.walk.readings(value, variant, path.at(-1)) : [];
    return chain.length > 0 && confidenceOf(chain) === "certain" ? chain.at(-1)?.value : value;
  }

  #shapeAt(path: Path): Shape | undefined {
    return path.reduce<Shape | undefined>((shape, key) => {
      if (!shape) return undefined;
      const [object, list] = [shape === this.shape ? shape : sole(shape, "object"), sole(shape, "array")];
      return object ? memberShape(object, String(key)) : list && itemShape(list, Number(key));
    }, this.shape);
  }

  /** The object at a path, as a copy that may be changed. It is made, or decoded, if need be. */
  #editableAt(path: Path, confidence: Confidence): JsonObject | undefined {
    if (path.length === 0) return this.object;
    const parent = this.#editableAt(path.slice(0, -1), confidence);
    if (!parent) return undefined;
    const { walk } = this;
    const key = String(path.at(-1));
    const at = this.pathTo(path);
    let value = valueAt(parent, [key]);
    if (this.#copies?.has(value)) return value as JsonObject;
    if (!isJsonObject(value) && isBlank(value) && (value === undefined || !this.#fits(value, path))) {
      walk.log.put("add", at, {}, value === undefined ? confidence : weakerOf(confidence, "whenAdding"));
      walk.created.push(at);
      value = {};
    } else if (!isJsonObject(value)) {
      const shape = this.#shapeAt(path);
      const variant = shape && sole(shape, "object");
      const chain = variant ? walk.readings(value, variant, key) : [];
      if (!variant || chain.length === 0 || confidenceOf(chain) !== "certain") return undefined;
      logReadings(value, chain, variant, at, walk);
      value = chain.at(-1)?.value;
    }
    const copy = { ...(value as JsonObject) };
    this.#copies = (this.#copies ?? new Set()).add(copy);
    setMember(parent, key, copy);
    return copy;
  }
}
