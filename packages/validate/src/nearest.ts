import { distance } from "fastest-levenshtein";

function fold(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** The candidates that a name could be a slip for, nearest first. Letter case, accents and separators do not count. */
export function nearest(name: string, candidates: Iterable<string>, most: number = 3): string[] {
  const sought = fold(name.slice(0, 200));
  const near: { candidate: string; edits: number }[] = [];
  for (const candidate of candidates) {
    const folded = fold(candidate);
    const edits = distance(sought, folded);
    const overlaps =
      Math.min(sought.length, folded.length) >= 4 && (folded.includes(sought) || sought.includes(folded));
    if (overlaps || edits <= Math.ceil(Math.max(sought.length, folded.length) / 3))
      near.push({ candidate, edits });
  }
  return near
    .sort((a, b) => a.edits - b.edits)
    .slice(0, most)
    .map(({ candidate }) => candidate);
}
