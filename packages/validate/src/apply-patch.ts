import { isJsonObject, type Patch, type PatchStep, parsePointer, valueAt } from "@recourse/contracts";

type Edit = { op: "add" | "replace"; value: unknown } | { op: "remove" };

/**
 * Applies a patch, leaving the input as it was. Only own members are read or written, so no patch reaches
 * a prototype. Throws a RangeError when a step does not fit the input.
 */
export function applyPatch(input: unknown, patch: Patch): unknown {
  return patch.reduce(applyStep, input);
}

function applyStep(root: unknown, step: PatchStep): unknown {
  const path = parsePointer(step.path);
  if (step.op === "move") {
    const from = parsePointer(step.from);
    return edit(edit(root, from, { op: "remove" }), path, { op: "add", value: valueAt(root, from) });
  }
  if (step.op !== "splice") return edit(root, path, step);
  const text = valueAt(root, path);
  if (typeof text !== "string" || step.offset + step.delete > text.length) throw misfit();
  return edit(root, path, {
    op: "replace",
    value: text.slice(0, step.offset) + step.insert + text.slice(step.offset + step.delete),
  });
}

function edit(parent: unknown, [key, ...rest]: string[], change: Edit): unknown {
  if (key === undefined) return change.op === "remove" ? undefined : change.value;
  const here: Edit =
    rest.length > 0 ? { op: "replace", value: edit(valueAt(parent, [key]), rest, change) } : change;
  if (Array.isArray(parent)) {
    const index = key === "-" ? parent.length : /^(?:0|[1-9]\d*)$/.test(key) ? Number(key) : Number.NaN;
    if (!(index < parent.length + (here.op === "add" ? 1 : 0))) throw misfit();
    return here.op === "remove"
      ? parent.toSpliced(index, 1)
      : parent.toSpliced(index, here.op === "add" ? 0 : 1, here.value);
  }
  if (!isJsonObject(parent) || (here.op !== "add" && !Object.hasOwn(parent, key))) throw misfit();
  // A computed key defines an own member, even when it is `__proto__`.
  if (here.op !== "remove") return { ...parent, [key]: here.value };
  const { [key]: _removed, ...others } = parent;
  return others;
}

function misfit(): RangeError {
  return new RangeError("The patch does not fit this input.");
}
