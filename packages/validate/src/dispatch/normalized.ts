import { setMember } from "@recourse/contracts/internal";

type Members = Record<string, unknown>;

/**
 * The input with each value as its schema has normalized it, as when `.trim().toLowerCase()` makes `"root"` of
 * `" Root"`. It is `sent` itself if there is no such value. A value that became another type stays as it was sent.
 */
export function normalized(sent: unknown, valid: unknown): unknown {
  if (sent === valid || typeof sent !== typeof valid || sent === null || valid === null) return sent;
  if (typeof sent !== "object") return valid;
  let copy: Members | undefined;
  for (const key of Array.isArray(sent) ? sent.keys() : Object.keys(sent)) {
    const before = (sent as Members)[key];
    const after = normalized(before, (valid as Members)[key]);
    if (after === before) continue;
    copy ??= (Array.isArray(sent) ? [...sent] : { ...sent }) as Members;
    setMember(copy, String(key), after);
  }
  return copy ?? sent;
}
