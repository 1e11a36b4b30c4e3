import type { Finding, Patch, PatchRemedy } from "@recourse/contracts";

/**
 * Puts the repairs of what a surface found, the `opening`, in front of each patch of the input, since those
 * refer to the input that it leaves. `valid` says that the input had no issue of its own.
 */
export function afterSurfaceRepairs(
  seen: readonly Finding[],
  patches: PatchRemedy[],
  valid: boolean,
): { opening: Patch; patches: PatchRemedy[] } {
  if (seen.length === 0) return { opening: [], patches };
  const opening = seen.flatMap(({ repair }) => (repair?.lossless ? repair.patch : []));
  if (seen.some(({ repair }) => !repair?.lossless)) {
    // Two values for one name are not settled by an opening that holds only one of them.
    const partial = opening.length > 0 ? [] : patches;
    return { opening, patches: partial.map((offer) => ({ ...offer, complete: false })) };
  }
  if (valid) return { opening, patches: [{ kind: "patch", auto: true, patch: opening, complete: true }] };
  return { opening, patches: patches.map((offer) => ({ ...offer, patch: opening.concat(offer.patch) })) };
}
