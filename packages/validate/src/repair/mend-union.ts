import { inputIssues, isJsonObject, type Path, valueAt } from "@recourse/contracts";
import { sameJson } from "../same-json.ts";

import { admitsTypeOf, alternatives, type Shape, valuesOf } from "../schema/shape.ts";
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
  const { judge, ledger } = walk;
  const forms = alternatives(shape);
  const refuse = (details: Parameters<typeof ledger.note>[1], path = at): unknown => {
    ledger.note(path, details, "none");
    return value;
  };
  if (forms.some((form) => judge.fits(value, form))) return refuse(inputIssues.severalAlternatives());
  const tag = tagOf(forms);
  const tagged = (form: Shape, object: unknown): boolean =>
    tag !== undefined && tagValues(form, tag).includes(valueAt(object, [tag]));
  const named = forms.find((form) => tagged(form, value));
  if (named) return mend(value, named, at, walk);
  const spent = (): boolean => walk.trials > MAX_TRIALS || judge.work > MAX_WORK;
  if (ledger.full || spent()) return refuse(inputIssues.noAlternative());

  const tried = (sameType: boolean): Trial[] =>
    forms
      .filter((form) => admitsTypeOf(form, value) === sameType)
      .map((form) => attempt(value, form, at, walk, mend));
  const trials = tried(true);
  // An object or a list that a branch takes as it stands is not read as something else for an issue deep inside.
  const wrapped = walk.made.some((path) => samePath(path, at));
  const taken = trials.some(({ notes }) => wrapped || notes.every((note) => note.at.length > at.length + 1));
  // Nor is 500 read as "500" to get round a maximum.
  const free = forms.some((form) => takesAsItIs(form, value));
  if (!taken && !(free && typeof value !== "object")) trials.push(...tried(false));
  if (spent()) return refuse(inputIssues.noAlternative());
  const ranked = trials
    .filter(
      (trial) =>
        admitsTypeOf(trial.form, trial.value) &&
        (!isJsonObject(trial.value) || !tag || tagged(trial.form, trial.value)),
    )
    .sort(
      (a, b) =>
        a.distance - b.distance || a.notes.length - b.notes.length || a.entries.length - b.entries.length,
    );
  const [best] = ranked;
  if (!best && tag !== undefined && trials.some((trial) => isJsonObject(trial.value))) {
    const sent = valueAt(trials.find((trial) => isJsonObject(trial.value))?.value, [tag]);
    const values = forms.flatMap((form) => tagValues(form, tag));
    return refuse(
      sent === undefined ? inputIssues.missingChoice(values) : inputIssues.notListed(sent, values),
      [...at, tag],
    );
  }
  if (!best || (valuesOf(shape) && !judge.fits(best.value, best.form)))
    return refuse(mismatch(value, shape, walk));

  // A value and a list of just that value say the same.
  const agrees = (other: Trial): boolean =>
    sameJson(other.value, best.value) ||
    sameJson(other.value, [best.value]) ||
    sameJson([other.value], best.value);
  const doubtful =
    (free && !admitsTypeOf(best.form, value)) ||
    ranked.some((other) => other !== best && other.distance === best.distance && !agrees(other));
  if (doubtful) ledger.moved(at, at, false);
  for (const entry of best.entries) ledger.add(doubtful ? asGuess(entry) : entry);
  ledger.uncounted += best.uncounted;
  const [first] = best.notes;
  // The branch knows only its own type or values, where the caller may choose among all of them.
  if (first?.at.length === at.length && (valuesOf(shape) || !forms.some((form) => admitsTypeOf(form, value))))
    Object.assign(first.finding, mismatch(value, shape, walk), {
      fix: (doubtful && inputIssues.send(best.value, false)) || first.finding.fix,
    });
  const wanted = new Set(
    ranked.map(({ notes: [note, more], value: read }) =>
      more || note?.mending !== "none" || valueAt(read, note.at.slice(at.length)) !== undefined
        ? ""
        : note.at.slice(at.length).join("."),
    ),
  );
  if (first && wanted.size > 1 && !wanted.has(""))
    first.finding = { path: first.finding.path, ...inputIssues.missingEither([...wanted]) };
  return best.value;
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

function tagValues(form: Shape, tag: string): unknown[] {
  const field = form.fields.get(tag);
  return (field && form.required.includes(tag) && valuesOf(field())) || [];
}

/** The field whose value tells the objects of a union apart. */
function tagOf(forms: Shape[]): string | undefined {
  const objects = forms.filter((form) => admitsTypeOf(form, {}));
  if (objects.length < 2) return undefined;
  return objects[0]?.required.find((name) => {
    const lists = objects.map((form) => tagValues(form, name));
    return lists.every((list) => list.length > 0) && new Set(lists.flat()).size === lists.flat().length;
  });
}
