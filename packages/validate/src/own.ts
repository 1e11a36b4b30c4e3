import type { JsonObject } from "@recourse/contracts/internal";

/** A member of the object itself, and never of its prototype. */
export function own(object: JsonObject, key: string): unknown {
  return Object.hasOwn(object, key) ? object[key] : undefined;
}
