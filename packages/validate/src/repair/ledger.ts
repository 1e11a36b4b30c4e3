import { type Finding, type IssueDetails, type Patch, type Path, toPointer } from "@recourse/contracts";
import { LIMITS } from "../limits.ts";

/** How far an issue is mended. */
export type Mending = "lossless" | "guess" | "none";

export interface Note {
  kind: "note";
  /** Its path refers to the input as it was sent. */
  finding: Finding;
  /** Its path in the mended input. */
  at: Path;
  mending: Mending;
}

interface Edit {
  kind: "edit";
  steps: Patch;
  lossless: boolean;
  /** It takes an item out of an array, so it waits until no other step needs the later indexes. */
  last: boolean;
}

/** A value went from one path to another, or, with equal paths, was guessed at where it stands. */
interface Move {
  kind: "move";
  from: Path;
  to: Path;
  lossless: boolean;
}

export type Entry = Note | Edit | Move;

export function startsWith(path: Path, prefix: Path): boolean {
  if (prefix.length > path.length) return false;
  for (let index = prefix.length - 1; index >= 0; index--)
    if (path[index] !== prefix[index] && String(path[index]) !== String(prefix[index])) return false;
  return true;
}

export function samePath(a: Path, b: Path): boolean {
  return a.length === b.length && startsWith(a, b);
}

/** The record of one repair: the issues, the edits, and where each value came from. */
export class Ledger {
  readonly entries: Entry[] = [];
  /** Issues past the limit. */
  uncounted = 0;
  #notes = 0;
  readonly #moves: Move[] = [];

  get full(): boolean {
    return this.#notes >= LIMITS.issues || this.entries.length >= LIMITS.issues * 8;
  }

  /** Records an issue at a path of the input as it now stands. */
  note(at: Path, details: IssueDetails & Partial<Finding>, mending: Mending): Note {
    if (this.full) {
      this.uncounted++;
      return { kind: "note", finding: { path: at, problem: "", fix: "" }, at, mending };
    }
    const sure = mending === "lossless" && !this.restsOnGuess(at);
    const finding = Object.assign({}, details, { path: this.sentPath(at) });
    const note: Note = { kind: "note", finding, at, mending: mending === "none" || sure ? mending : "guess" };
    this.add(note);
    return note;
  }

  /** Records an edit, which is a guess too if it builds on one. */
  edit(steps: Patch, touches: Path[], lossless: boolean): void {
    const sure = lossless && !touches.some((path) => this.restsOnGuess(path));
    this.add({ kind: "edit", steps, lossless: sure, last: false });
    if (!sure) for (const path of touches) this.moved(path, path, false);
  }

  put(op: "add" | "replace", path: Path, value: unknown, lossless: boolean): void {
    this.edit([{ op, path: toPointer(path), value }], [path], lossless);
  }

  remove(path: Path, lossless: boolean): void {
    this.edit([{ op: "remove", path: toPointer(path) }], [path], lossless);
  }

  move(from: Path, to: Path, lossless: boolean): void {
    this.edit([{ op: "move", from: toPointer(from), path: toPointer(to) }], [from, to], lossless);
    this.moved(from, to);
  }

  /** Takes an item out of an array, as a guess. It stays in the mended input, so no index shifts. */
  removeLast(path: Path): void {
    this.add({ kind: "edit", steps: [{ op: "remove", path: toPointer(path) }], lossless: false, last: true });
  }

  /** Says where a value came from, whichever edits took it there. */
  moved(from: Path, to: Path, lossless = true): void {
    this.add({ kind: "move", from, to, lossless });
  }

  add(entry: Entry): void {
    this.entries.push(entry);
    if (entry.kind === "note") this.#notes++;
    if (entry.kind === "move") this.#moves.push(entry);
  }

  /** Takes back everything after the first `length` entries, as when a union's branch has been tried. */
  cut(length: number): Entry[] {
    const taken = this.entries.splice(length);
    for (const { kind } of taken) {
      if (kind === "note") this.#notes--;
      if (kind === "move") this.#moves.pop();
    }
    return taken;
  }

  /** Drops the issues since an entry that only repeat earlier ones. */
  dropRepeats(since: number, earlier: Note[]): void {
    const told = new Set(earlier.map(({ at, finding }) => toPointer(at) + finding.problem));
    for (const entry of this.cut(since))
      if (entry.kind !== "note" || !told.has(toPointer(entry.at) + entry.finding.problem)) this.add(entry);
  }

  notes(since = 0): Note[] {
    return this.entries.slice(since).filter((entry) => entry.kind === "note");
  }

  sentPath(at: Path): Path {
    return this.#moves.reduceRight(
      (path, { from, to }) =>
        from !== to && startsWith(path, to) ? [...from, ...path.slice(to.length)] : path,
      at,
    );
  }

  restsOnGuess(path: Path): boolean {
    return this.#moves.some(
      ({ to, lossless }) => !lossless && (startsWith(path, to) || startsWith(to, path)),
    );
  }
}
