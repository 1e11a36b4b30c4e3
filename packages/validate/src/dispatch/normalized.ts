import { isJsonObject, isPlainObject, type JsonObject, setMember } from "@recourse/contracts/internal";

/**
 * The input with each value as its schema has filled it in, changed it or emptied it, as when `.trim().toLowerCase()`
 * makes `"root"` of `" Root"`. It is `sent` itself if there is no such value. A field that the schema has renamed or
 * left out, or made into an instance of a class such as Date, stays as it was sent.
 */
export function normalized(sent: unknown, valid: unknown): unknown {
  if (sent === valid) return sent;
  // JSON has no bigint, so it is given as a caller would send it.
  if (typeof valid === "bigint")
    return typeof sent === "number" && Number.isSafeInteger(Number(valid)) ? Number(valid) : String(valid);
  if (sent === undefined || sent === null || valid === null || typeof valid !== "object") return valid;
  if (Array.isArray(valid)) {
    if (!Array.isArray(sent) || sent.length !== valid.length) return valid;
    const items = sent.map((item, index) => normalized(item, valid[index]));
    return items.every((item, index) => item === sent[index]) ? sent : items;
  }
  if (!isPlainObject(valid)) return sent;
  if (!isJsonObject(sent)) return valid;
  let copy: JsonObject | undefined;
  for (const key in valid) {
    const after = normalized(sent[key], (valid as JsonObject)[key]);
    if (after === sent[key]) continue;
    copy ??= { ...sent };
    setMember(copy, key, after);
  }
  return copy ?? sent;
}
