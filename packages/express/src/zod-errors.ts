import type { IncomingMessage } from "node:http";
import { isJsonObject } from "@recourse/contracts";
import type { SchemaIssue } from "@recourse/contracts/foreign";

type Request = IncomingMessage & { body?: unknown; query?: unknown; route?: { path?: unknown } };

export function zodIssuesOf(thrown: unknown): SchemaIssue[] | undefined {
  if (!isJsonObject(thrown) || (thrown.name !== "ZodError" && thrown.name !== "$ZodError")) return undefined;
  return Array.isArray(thrown.issues) ? thrown.issues : undefined;
}

// zod 4 names what it got only in its message. A missing field, a NaN or a fraction could be anyone's.
const WRONG_TYPE = /expected (?!int)\w+, received (?:null|string|number|boolean|array|object)$/i;

/**
 * A ZodError does not say what was parsed. But one that finds a value of the wrong type, in fields that the
 * request does not even name, is about the server's own data: a row, or another service's answer.
 */
export function isAboutOwnData(issues: SchemaIssue[], request: Request): boolean {
  const fields = issues
    .filter(({ message }) => WRONG_TYPE.test(message))
    .map(({ path = [] }) => path.findLast((key) => typeof key === "string") ?? "");
  // An upload's fields are not in `body`.
  if (fields.length === 0 || request.headers["content-type"]?.startsWith("multipart/")) return false;
  const { body, query, route, headers } = request;
  const parts = [route?.path, Object.keys(headers), headers.cookie];
  let sent: string;
  try {
    sent = folded(`${parts.join()} ${JSON.stringify([query, Buffer.isBuffer(body) ? String(body) : body])}`);
  } catch {
    // Nested too deeply, or no longer JSON.
    return false;
  }
  return ![...new Set(fields)].slice(0, MAX_FIELDS).some((field) => sent.includes(folded(field)));
}

/** Each costs a search of the whole body. */
const MAX_FIELDS = 20;

/** A middleware may have respelled the keys. */
function folded(text: string): string {
  return text.toLowerCase().replace(/[_-]/g, "");
}
