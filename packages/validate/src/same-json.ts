import { canonicalJson } from "@recourse/contracts/internal";

export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  const areAlike = typeof a === "object" && typeof b === "object" && Array.isArray(a) === Array.isArray(b);
  return areAlike && canonicalJson(a) === canonicalJson(b);
}
