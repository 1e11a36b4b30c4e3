import {
  inputIssues,
  isJsonObject,
  type JsonObject,
  type Path,
  setMember,
  valueAt,
} from "@recourse/contracts";
import { sameJson } from "../same-json.ts";
import { own } from "../schema/judge.ts";
import { alternatives, itemShape, memberShape, type Shape, sole } from "../schema/shape.ts";
import type { Placement } from "./key-rules.ts";
import { samePath } from "./ledger.ts";
import { mismatch, rewrite } from "./rewrite.ts";
import { isBlank } from "./value-rules.ts";
import type { Walk } from "./walk.ts";

/** A copy of one object, whose members are moved about. Each move is written to the ledger as it is made. */
export class Draft {
  readonly object: JsonObject;
  readonly shape: Shape;
  readonly at: Path;
  readonly walk: Walk;
  /** Keys that stay where they are, with their issue already told. */
  readonly settled: Set<string> = new Set();
  readonly #copies = new Set<unknown>();
  readonly #hoisted = new Set<string>();

  constructor(sent: JsonObject, shape: Shape, at: Path, walk: Walk) {
    this.object = { ...sent };
    this.shape = shape;
    this.at = at;
    this.walk = walk;
  }

  /** Moves a member, or reports that its place is taken. False if it did neither. */
  place(from: Path, { to, lossless }: Placement): boolean {
    const { ledger } = this.walk;
    const source = this.#open(from.slice(0, -1), true);
    if (!source) return false;
    const key = String(from.at(-1));
    const value = source[key];
    const [old, target] = [this.#full(from), this.#full(to)];
    // Nothing is built around nothing: a null `title` gives no reason to make a `metadata`.
    const idle = value === null && to.length > 1 && !this.#fits(null, to);
    const home = idle ? undefined : this.#open(to.slice(0, -1), lossless);
    const clash = idle
      ? "adds nothing"
      : home
        ? this.#compare(value, own(home, String(to.at(-1))), to)
        : "differs";
    if (clash === "differs") {
      if (!lossless) return false;
      ledger.note(old, inputIssues.conflictingKey(target), "none");
      return true;
    }
    const sure = lossless || (clash === "equal" && from.length > 1);
    ledger.note(
      old,
      clash ? inputIssues.repeatedKey(target) : inputIssues.misplacedKey(target, sure),
      sure ? "lossless" : "guess",
    );
    delete source[key];
    this.#settle(clash, old, target, sure);
    if (home && !clash) setMember(home, String(to.at(-1)), value);
    return true;
  }

  /** Moves a wrapper's members up beside it. The wrapper stays for as long as it holds one that disagrees. */
  hoist(wrapper: string, members: JsonObject, lossless: boolean): void {
    const { object, walk } = this;
    const path = this.#full([wrapper]);
    const kept: JsonObject = {};
    this.#hoisted.add(wrapper);
    for (const [key, value] of Object.entries(members)) {
      if (key === wrapper) continue;
      const clash = walk.ledger.full ? "differs" : this.#compare(value, own(object, key), [key]);
      if (clash === "differs") {
        walk.ledger.note([...path, key], inputIssues.conflictingKey(this.#full([key])), "none");
        setMember(kept, key, value);
        continue;
      }
      this.#settle(clash, [...path, key], this.#full([key]), lossless);
      if (!clash) setMember(object, key, value);
    }
    if (Object.keys(kept).length > 0) {
      object[wrapper] = kept;
      this.settled.add(wrapper);
    } else if (Object.hasOwn(members, wrapper)) {
      walk.ledger.move([...path, wrapper], path, lossless);
      object[wrapper] = members[wrapper];
    } else {
      walk.ledger.remove(path, lossless);
      delete object[wrapper];
    }
  }

  /** Reports a key that has no place. Taking it out loses its value, so that is a guess. */
  dismiss(key: string): void {
    const { ledger } = this.walk;
    const path = this.#full([key]);
    const removable = key !== "__proto__";
    // A model that echoes the schema says that the object is one.
    const echoed = key === "type" && this.object[key] === "object" && this.#hoisted.has("properties");
    const idle = echoed || this.#fillsOtherBranch(key);
    const mending = idle ? "lossless" : removable ? "guess" : "none";
    ledger.note(path, inputIssues.unknownKey([...this.shape.fields.keys()]), mending);
    if (removable) ledger.remove(path, idle);
    delete this.object[key];
  }

  /** A model in strict mode sends the fields of every branch of a union, with null in those that it does not use. */
  #fillsOtherBranch(key: string): boolean {
    if (this.object[key] !== null) return false;
    const forms = this.walk.unions.findLast(({ at }) => samePath(at, this.at))?.forms ?? [];
    const fields = forms.flatMap((form) => form.fields.get(key)?.() ?? []);
    return fields.length > 0 && !fields.some((field) => this.walk.judge.fits(null, field));
  }

  #settle(clash: Clash, from: Path, to: Path, lossless: boolean): void {
    const { ledger } = this.walk;
    // An equal value is moved too. On REST the other one may be in the URL, and so not in the caller's copy.
    if (clash === "adds nothing") ledger.remove(from, lossless);
    else ledger.move(from, to, lossless);
  }

  #compare(value: unknown, present: unknown, to: Path): Clash {
    if (present === undefined) return undefined;
    if (sameJson(value, present)) return "equal";
    const isNothing = (each: unknown): boolean => (each === null || each === "") && !this.#fits(each, to);
    if (isNothing(present)) return undefined;
    return isNothing(value) || sameJson(this.#read(value, to), this.#read(present, to))
      ? "adds nothing"
      : "differs";
  }

  #fits(value: unknown, path: Path): boolean {
    const shape = this.#shapeAt(path);
    return !shape || this.walk.judge.fits(value, shape);
  }

  /** A value as it reads without loss. */
  #read(value: unknown, path: Path): unknown {
    const shape = this.#shapeAt(path);
    const [form, another] = shape && !this.walk.judge.fits(value, shape) ? alternatives(shape) : [];
    const chain = form && !another ? this.walk.chain(value, form, path.at(-1)) : [];
    return chain.length > 0 && chain.every(({ lossless }) => lossless) ? chain.at(-1)?.value : value;
  }

  #shapeAt(path: Path): Shape | undefined {
    return path.reduce<Shape | undefined>((shape, key) => {
      const [object, list] = shape
        ? [shape === this.shape ? shape : sole(shape, "object"), sole(shape, "array")]
        : [];
      return object ? memberShape(object, String(key)) : list && itemShape(list, Number(key));
    }, this.shape);
  }

  /** The object at a path, as a copy that may be changed. It is made, or decoded, if need be. */
  #open(path: Path, lossless: boolean): JsonObject | undefined {
    if (path.length === 0) return this.object;
    const parent = this.#open(path.slice(0, -1), lossless);
    if (!parent) return undefined;
    const { walk } = this;
    const key = String(path.at(-1));
    const at = this.#full(path);
    let value = valueAt(parent, [key]);
    if (this.#copies.has(value)) return value as JsonObject;
    const shape = this.#shapeAt(path);
    if (!isJsonObject(value) && isBlank(value) && (value === undefined || !this.#fits(value, path))) {
      value = {};
      walk.ledger.put("add", at, value, lossless);
      walk.made.push(at);
    } else if (!isJsonObject(value)) {
      const form = shape && sole(shape, "object");
      const chain = form ? walk.chain(value, form, key) : [];
      if (!form || chain.length === 0 || !chain.every((reading) => reading.lossless)) return undefined;
      rewrite(value, chain, mismatch(value, form, walk), at, walk);
      value = chain.at(-1)?.value;
    }
    const copy = { ...(value as JsonObject) };
    this.#copies.add(copy);
    setMember(parent, key, copy);
    return copy;
  }

  #full(path: Path): Path {
    return [...this.at, ...path];
  }
}

/** How a value stands to the one that is already in its place. Nothing when the place is free. */
type Clash = "equal" | "adds nothing" | "differs" | undefined;
