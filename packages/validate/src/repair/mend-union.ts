import {
  fieldOf,
  type IssueDetails,
  inputIssues,
  isJsonObject,
  type Path,
  valueAt,
} from "@recourse/contracts";
import { sameJson } from "../same-json.ts";

import { admitsTypeOf, alternatives, type Shape, valuesOf } from "../schema/shape.ts";
import { isTagged, tagOf, tagValues } from "../schema/tags.ts";
import { type Entry, type Note, samePath } from "./ledger.ts";
import { mismatch } from "./rewrite.ts";
import { takesAsItIs } from "./scalar-rules.ts";
import type { Walk } from "./walk.ts";

/** Trying every branch at every level grows fast. Past this much work, a union's issue goes without a repair. */
const MAX_TRIALS = 4000;
const MAX_WORK = 8_000_000;

type Mend = (value: unknown, shape: Shape, at: Path, walk: Walk) => unknown;

/** What it would take to read a value as one branch. */
interface Trial {
  form: Shape;
  value: unknown;
  entries: Entry[];
  notes: Note[];
  uncounted: number;
  /** 0 when it is repaired without loss. Otherwise the lower, the likelier that this branch was meant. */
  distance: number;
}

/** Mends a value as the branch that it is nearest to. Where two branches read it differently, that is a guess. */
export function mendUnion(value: unknown, shape: Shape, at: Path, walk: Walk, mend: Mend): unknown {
  walk.unions.push({ at, forms: alternatives(shape) });
  const mended = asNearestBranch(value, shape, at, walk, mend);
  walk.unions.pop();
  return mended;
}

function asNearestBranch(value: unknown, shape: Shape, at: Path, walk: Walk, mend: Mend): unknown {
  const { judge, ledger } = walk;
  const forms = alternatives(shape);
  const refuse = (details: IssueDetails, path = at): unknown => {
    ledger.note(path, details, "none");
    return value;
  };
  if (forms.some((form) => judge.fits(value, form))) return refuse(inputIssues.severalAlternatives());
  const tag = tagOf(forms);
  const named = tag === undefined ? undefined : forms.find((form) => isTagged(value, form, tag));
  if (named) return mend(value, named, at, walk);
  const trials = tryBranches(value, forms, at, walk, mend);
  if (!trials) return refuse(inputIssues.noAlternative());

  const ranked = trials
    .filter(
      ({ form, value: read }) =>
        admitsTypeOf(form, read) && (tag === undefined || !isJsonObject(read) || isTagged(read, form, tag)),
    )
    .sort(
      (a, b) =>
        a.distance - b.distance || a.notes.length - b.notes.length || a.entries.length - b.entries.length,
    );
  const [best] = ranked;
  const object = trials.find((trial) => isJsonObject(trial.value))?.value;
  if (!best && object && tag !== undefined) {
    const sent = valueAt(object, [tag]);
    const values = forms.flatMap((form) => tagValues(form, tag));
    return refuse(
      sent === undefined ? inputIssues.missingChoice(values) : inputIssues.notListed(sent, values),
      [...at, tag],
    );
  }
  const listed = valuesOf(shape) !== undefined;
  if (!best || (listed && !judge.fits(best.value, best.form))) return refuse(mismatch(value, shape, walk));

  const passedOver = !admitsTypeOf(best.form, value) && forms.some((form) => takesAsItIs(form, value));
  const doubtful =
    passedOver || ranked.some((other) => other.distance === best.distance && !agree(other.value, best.value));
  if (doubtful) ledger.moved(at, at, false);
  for (const entry of best.entries) ledger.add(doubtful ? asGuess(entry) : entry);
  ledger.uncounted += best.uncounted;

  // A branch knows only its own type, values and fields, where the caller may choose among all of them.
  const [first] = best.notes;
  const wanted = new Set(ranked.map((trial) => lackOf(trial, at)));
  if (first && wanted.size > 1 && !wanted.has("")) {
    first.finding = { path: first.finding.path, ...inputIssues.missingEither([...wanted]) };
  } else if (first?.at.length === at.length && (listed || !forms.some((form) => admitsTypeOf(form, value)))) {
    const fix = (doubtful && inputIssues.send(best.value, false)) || first.finding.fix;
    Object.assign(first.finding, mismatch(value, shape, walk), { fix });
  }
  return best.value;
}

/** Nothing when the search has grown too large. */
function tryBranches(value: unknown, forms: Shape[], at: Path, walk: Walk, mend: Mend): Trial[] | undefined {
  const spent = (): boolean => walk.trials > MAX_TRIALS || walk.judge.work > MAX_WORK;
  if (walk.ledger.full || spent()) return undefined;
  const tried = (sameType: boolean): Trial[] =>
    forms
      .filter((form) => admitsTypeOf(form, value) === sameType)
      .map((form) => attempt(value, form, at, walk, mend));
  const trials = tried(true);
  // An object or a list is not read as something else for an issue deep inside it, nor wrapped a second time.
  const wrapped = walk.made.some((path) => samePath(path, at));
  const taken = trials.some(({ notes }) => wrapped || notes.every((note) => note.at.length > at.length + 1));
  // Nor is 500 read as "500" to get round a maximum.
  const typed = typeof value !== "object" && forms.some((form) => takesAsItIs(form, value));
  if (!taken && !typed) trials.push(...tried(false));
  return spent() ? undefined : trials;
}

/** A value and a list of just that value say the same. */
function agree(a: unknown, b: unknown): boolean {
  return sameJson(a, b) || sameJson(a, [b]) || sameJson([a], b);
}

/** The missing field that is a branch's only issue, or else an empty name. */
function lackOf({ notes: [note, more], value }: Trial, at: Path): string {
  const path = note?.mending === "none" && !more ? note.at.slice(at.length) : [];
  return valueAt(value, path) === undefined ? fieldOf(path) : "";
}

function attempt(sent: unknown, form: Shape, at: Path, walk: Walk, mend: Mend): Trial {
  const { ledger } = walk;
  const [since, before, made] = [ledger.entries.length, ledger.uncounted, walk.made.length];
  walk.trials++;
  const value = mend(sent, form, at, walk);
  const notes = ledger.notes(since);
  const uncounted = ledger.uncounted - before;
  ledger.uncounted = before;
  walk.made.length = made;
  const cost = ({ mending }: Note): number => (mending === "lossless" ? 0 : mending === "guess" ? 2 : 3);
  const flaws = notes.reduce((sum, note) => sum + cost(note), uncounted * 3);
  // Among readings that are not sure, one of the type that was sent is the likelier.
  const distance = flaws > 0 && !admitsTypeOf(form, sent) ? flaws + 1000 : flaws;
  return { form, value, notes, uncounted, distance, entries: ledger.cut(since) };
}

function asGuess(entry: Entry): Entry {
  if (entry.kind === "edit") entry.lossless = false;
  if (entry.kind === "note" && entry.mending === "lossless") entry.mending = "guess";
  return entry;
}
