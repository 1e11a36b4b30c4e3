import type { Effect } from "@recourse/contracts";

/** How sure a rule is of its repair, from the surest down. */
const CONFIDENCES = [
  // No second reading: "5" for 5.
  "certain",
  // No second reading, unless the server takes the value as it is: a UUID with no dashes.
  "onceRefused",
  // Has a second reading only where a call may overwrite or delete: "" may be a broken filter.
  "whenAdding",
  // One likely reading: `limt` for `limit`.
  "likely",
  // One reading of several.
  "guess",
] as const;

export type Confidence = (typeof CONFIDENCES)[number];

/** The least confidence that makes a repair `auto`. A wrong repair of a read costs only one more read. */
export const AUTO_FROM: Readonly<Record<Effect, Confidence>> = {
  destructive: "onceRefused",
  write: "whenAdding",
  read: "likely",
};

export function isAtLeast(confidence: Confidence, least: Confidence): boolean {
  return confidence === "certain" || CONFIDENCES.indexOf(confidence) <= CONFIDENCES.indexOf(least);
}

/** A repair that builds on another is no surer than that one. */
export function weakerOf(a: Confidence, b: Confidence): Confidence {
  return isAtLeast(a, b) ? b : a;
}
