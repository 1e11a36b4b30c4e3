import {
  type Effect,
  type Finding,
  type IssueDetails,
  type Patch,
  type Path,
  toPointer,
} from "@recourse/contracts/internal";
import { LIMITS } from "../limits.ts";
import { overlaps, samePath, startsWith } from "../paths.ts";
import { AUTO_FROM, type Confidence, isAtLeast, weakerOf } from "./confidence.ts";

/** An issue, as the log holds it. */
export interface Note {
  kind: "note";
  /** Its path refers to the input as it was sent. */
  finding: Finding;
  /** Its path in the repaired input. */
  at: Path;
  /** How sure its repair is. Absent when it has no repair. */
  confidence: Confidence | undefined;
}

interface Edit {
  kind: "edit";
  steps: Patch;
  confidence: Confidence;
  /** It takes an item out of an array, so it waits until no other step needs the later indexes. */
  removesItem: boolean;
}

/** A value went from one path to another. */
interface Move {
  kind: "move";
  from: Path;
  to: Path;
}

/** The value at a path is the result of a repair that is less than certain. */
interface Doubt {
  kind: "doubt";
  at: Path;
  confidence: Confidence;
}

export type Entry = Note | Edit | Move | Doubt;

/** What a walk found and did: the issues, the edits, and where each value came from. */
export class RepairLog {
  readonly entries: Entry[] = [];
  readonly effect: Effect;
  /** How many issues came after the log was `full`. They are neither described nor repaired. */
  omitted = 0;
  readonly #notes: Note[] = [];
  readonly #moves: Move[] = [];
  readonly #doubts: Doubt[] = [];

  constructor(effect: Effect) {
    this.effect = effect;
  }

  get full(): boolean {
    return this.#notes.length >= LIMITS.issues || this.entries.length >= LIMITS.issues * 8;
  }

  get hasEdits(): boolean {
    return this.entries.some(({ kind }) => kind === "edit");
  }

  isAuto(confidence: Confidence | undefined): boolean {
    return confidence !== undefined && isAtLeast(confidence, AUTO_FROM[this.effect]);
  }

  /** Records an issue at a path of the input as it now stands, with the confidence of its repair if it has one. */
  note(at: Path, details: IssueDetails & Partial<Finding>, confidence?: Confidence): Note {
    if (this.full) {
      this.omitted++;
      return { kind: "note", finding: { path: at, problem: "", fix: "" }, at, confidence };
    }
    const finding: Finding = Object.assign({ path: at }, details);
    finding.path = this.sentPath(at);
    const note: Note = { kind: "note", finding, at, confidence: confidence && this.capped(confidence, [at]) };
    this.add(note);
    return note;
  }

  edit(steps: Patch, touches: Path[], claimed: Confidence): void {
    const confidence = this.capped(claimed, touches);
    this.add({ kind: "edit", steps, confidence, removesItem: false });
    for (const path of touches) this.doubt(path, confidence);
  }

  put(op: "add" | "replace", path: Path, value: unknown, confidence: Confidence): void {
    this.edit([{ op, path: toPointer(path), value }], [path], confidence);
  }

  remove(path: Path, confidence: Confidence): void {
    this.edit([{ op: "remove", path: toPointer(path) }], [path], confidence);
  }

  move(from: Path, to: Path, confidence: Confidence): void {
    this.edit([{ op: "move", from: toPointer(from), path: toPointer(to) }], [from, to], confidence);
    this.trackMove(from, to);
  }

  /** Takes an item out of an array. It stays in the repaired input, so that no index shifts during the walk. */
  removeItem(path: Path, confidence: Confidence): void {
    const steps: Patch = [{ op: "remove", path: toPointer(path) }];
    this.add({ kind: "edit", steps, confidence: this.capped(confidence, [path]), removesItem: true });
  }

  /** Records where a value came from, for `sentPath`. Unlike `move`, it adds no step to the patch. */
  trackMove(from: Path, to: Path): void {
    this.add({ kind: "move", from, to });
  }

  /** Caps the confidence of every later repair at, above or below this path. */
  doubt(at: Path, confidence: Confidence): void {
    if (confidence !== "certain") this.add({ kind: "doubt", at, confidence });
  }

  /** A repair's confidence, lowered to that of the repairs that it builds on. */
  capped(claimed: Confidence, touches: readonly Path[]): Confidence {
    let confidence = claimed;
    for (const doubt of this.#doubts)
      if (doubt.confidence !== confidence && touches.some((path) => overlaps(path, doubt.at)))
        confidence = weakerOf(confidence, doubt.confidence);
    return confidence;
  }

  add(entry: Entry): void {
    this.entries.push(entry);
    if (entry.kind === "note") this.#notes.push(entry);
    if (entry.kind === "move") this.#moves.push(entry);
    if (entry.kind === "doubt") this.#doubts.push(entry);
  }

  /** Takes back everything after the first `length` entries, as when a union's variant has been tried. */
  rollBack(length: number): Entry[] {
    const taken = this.entries.splice(length);
    for (const { kind } of taken) {
      if (kind === "note") this.#notes.pop();
      if (kind === "move") this.#moves.pop();
      if (kind === "doubt") this.#doubts.pop();
    }
    return taken;
  }

  /** From the entry at `since` on, drops each issue that only repeats one of `earlier`. */
  dropRepeats(since: number, earlier: Note[]): void {
    const told = new Set(earlier.map(({ at, finding }) => toPointer(at) + finding.problem));
    for (const entry of this.rollBack(since))
      if (entry.kind !== "note" || !told.has(toPointer(entry.at) + entry.finding.problem)) this.add(entry);
  }

  notes(since = 0): Note[] {
    if (since === 0) return this.#notes.slice();
    return this.entries.slice(since).filter((entry) => entry.kind === "note");
  }

  /** Where the value that now stands at a path was sent. */
  sentPath(at: Path): Path {
    return this.#moves.reduceRight(
      (path, { from, to }) => (startsWith(path, to) ? [...from, ...path.slice(to.length)] : path),
      at,
    );
  }

  wasMoved(at: Path): boolean {
    return !samePath(this.sentPath(at), at);
  }
}
