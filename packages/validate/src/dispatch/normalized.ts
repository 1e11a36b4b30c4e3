import { isJsonObject, isPlainObject, setMember } from "@recourse/contracts/internal";

type Members = Record<string, unknown>;

/**
 * The input with each value as its schema has filled it in or changed it, as when `.trim().toLowerCase()` makes
 * `"root"` of `" Root"`. It is `sent` itself if there is no such value. What the schema has dropped, or made into
 * an object of the app's own such as a Date, stays as it was sent.
 */
export function normalized(sent: unknown, valid: unknown): unknown {
  if (sent === valid || valid === undefined || typeof valid === "bigint") return sent;
  if (sent === undefined || sent === null || valid === null || typeof valid !== "object") return valid;
  if (Array.isArray(valid)) {
    if (!Array.isArray(sent) || sent.length !== valid.length) return valid;
    const items = sent.map((item, index) => normalized(item, valid[index]));
    return items.every((item, index) => item === sent[index]) ? sent : items;
  }
  if (!isJsonObject(sent) || !isPlainObject(valid)) return sent;
  let copy: Members | undefined;
  for (const key in valid) {
    const after = normalized(sent[key], (valid as Members)[key]);
    if (after === sent[key]) continue;
    copy ??= { ...sent };
    setMember(copy, key, after);
  }
  return copy ?? sent;
}
