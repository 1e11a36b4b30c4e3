import { canonicalJson } from "@recourse/contracts/internal";

/** A value that JSON cannot hold, as with a bigint inside, equals only itself. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  const areAlike = typeof a === "object" && typeof b === "object" && Array.isArray(a) === Array.isArray(b);
  try {
    return areAlike && canonicalJson(a) === canonicalJson(b);
  } catch {
    return false;
  }
}
