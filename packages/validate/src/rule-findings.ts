import { type Finding, type Patch, type PatchStep, parsePointer } from "@recourse/contracts";
import { type Ledger, type Note, samePath } from "./repair/ledger.ts";

type Splice = Extract<PatchStep, { op: "splice" }>;

/** Records what an operation's rules found in the mended input, and joins their repairs to those of the schema. */
export function noteFindings(lists: Finding[][], ledger: Ledger): void {
  const repairs: { repair: NonNullable<Finding["repair"]>; note: Note }[] = [];
  const flaws = ledger.notes().filter(({ mending }) => mending === "none");
  for (const list of lists) {
    for (const finding of list) {
      if (ledger.full) {
        ledger.uncounted += finding.times ?? 1;
        continue;
      }
      const { path, repair, overrides, ...details } = finding;
      const mending = !repair ? "none" : repair.lossless ? "lossless" : "guess";
      const replaced = overrides ? flaws.find(({ at }) => samePath(at, path)) : undefined;
      if (replaced) Object.assign(replaced, { mending, finding: { ...replaced.finding, ...details } });
      const note = replaced ?? ledger.note(path, details, mending);
      if (repair) repairs.push({ repair, note });
    }
  }
  // In the order in which the patches apply them, since each splice shifts the offsets of those after it.
  const ordered = repairs
    .map(({ repair, note }) => ({
      repair,
      note,
      lossless: repair.lossless && !buildsOnGuess(repair.patch, ledger),
    }))
    .sort((a, b) => Number(b.lossless) - Number(a.lossless));
  const made: PatchStep[] = [];
  for (const { repair, note, lossless } of ordered) {
    if (repair.patch.some((step) => made.some((earlier) => collide(earlier, step)))) {
      note.mending = "none";
      continue;
    }
    const steps = repair.patch.map((step) => {
      const moved = step.op === "splice" ? shifted(step, made) : step;
      made.push(step);
      return moved;
    });
    ledger.add({ kind: "edit", steps, lossless, last: false });
  }
}

function buildsOnGuess(patch: Patch, ledger: Ledger): boolean {
  const rests = (pointer: string): boolean => ledger.restsOnGuess(parsePointer(pointer));
  return patch.some((step) => rests(step.path) || (step.op === "move" && rests(step.from)));
}

function collide(a: PatchStep, b: PatchStep): boolean {
  if (a.path !== b.path) return false;
  if (a.op !== "splice" || b.op !== "splice") return true;
  return a.offset < b.offset + b.delete && b.offset < a.offset + a.delete;
}

function shifted(step: Splice, earlier: PatchStep[]): Splice {
  let { offset } = step;
  for (const each of earlier)
    if (each.op === "splice" && each.path === step.path && each.offset + each.delete <= step.offset)
      offset += each.insert.length - each.delete;
  return { ...step, offset };
}
