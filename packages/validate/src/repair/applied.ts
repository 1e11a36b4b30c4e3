import {
  fieldOf,
  type Patch,
  type PatchStep,
  type Phrase,
  parsePointer,
  repairWords,
  shortJson,
  type Text,
  toPointer,
} from "@recourse/contracts/internal";
import type { SecretValues } from "../secret-values.ts";
import { HOLDING } from "./cut-out.ts";

const MAX_ECHO = 2000;
const MAX_CHANGES_TOLD = 12;

/** A patch that has been applied, as its caller may be told of it. Neither member holds a secret or a document. */
export interface AppliedRepair {
  steps: object[];
  /** One line for a model: "The call was repaired before it was run: 'limit' was changed to 5." */
  summary: Text;
}

export function describeRepair(patch: Patch, secrets?: SecretValues): AppliedRepair {
  const shown = (pointer: string): string =>
    secrets ? toPointer(secrets.shownPath(parsePointer(pointer))) : pointer;
  const steps = patch.map((step): Step => {
    const path = shown(step.path);
    if (step.op === "move") return { ...step, from: shown(step.from), path };
    const written = step.op === "splice" ? step.insert : "value" in step ? JSON.stringify(step.value) : "";
    return written.length > MAX_ECHO || secrets?.isInStep(step) ? { op: step.op, path } : { ...step, path };
  });
  const changes = steps.flatMap((step) => changeBy(step, steps) ?? []);
  const distinct = [...new Map(changes.map((change) => [String(change), change])).values()];
  const told = distinct.slice(0, MAX_CHANGES_TOLD);
  return { steps, summary: repairWords.summary(told, distinct.length - told.length) };
}

type Step = PatchStep | Pick<PatchStep, "op" | "path">;

const nameOf = (pointer: string): string => fieldOf(parsePointer(pointer));

function changeBy(step: Step, all: Step[]): Phrase | undefined {
  const field = nameOf(step.path);
  if (step.path.startsWith(HOLDING)) return undefined;
  if ("from" in step) {
    const isRewrapped = step.from.startsWith(HOLDING) || step.from.startsWith(`${step.path}/`);
    return isRewrapped ? repairWords.rewritten(field) : repairWords.moved(nameOf(step.from), field);
  }
  const inside = `${step.path}/`;
  // A wrapper that has been emptied, or an object made for other fields to move into, is told by those moves.
  if (
    all.some((other) => "from" in other && (other.from.startsWith(inside) || other.path.startsWith(inside)))
  )
    if (step.op !== "replace") return undefined;
  if (step.op === "remove") return repairWords.leftOut(field);
  const json = "value" in step ? shortJson(step.value) : undefined;
  return json === undefined ? repairWords.rewritten(field) : repairWords.readAs(field, json);
}
