import { isIP } from "node:net";

// A document's URL is its client's id, which goes into index keys. PostgreSQL bounds their size.
const MAX_URL_BYTES = 900;

/**
 * Whether the server may fetch this for a stranger. What the name resolves to is for oidc-provider's guard,
 * which drops a connection to a private address before any request is sent on it.
 */
export function isPublicUrl(text: string): boolean {
  const url = Buffer.byteLength(text) <= MAX_URL_BYTES ? URL.parse(text) : null;
  if (url?.protocol !== "https:" || url.port) return false;
  const host = url.hostname.replace(/\.$/, "");
  return host.includes(".") && !isIP(host) && !host.endsWith(".localhost");
}

class Outage extends Error {}

/** Gets a client's metadata document or keys. `options` carries the guard, and a time limit. */
export async function fetchDocument(url: string | URL | Request, options?: RequestInit): Promise<Response> {
  // A redirect could lead to a URL that `isPublicUrl` would refuse.
  const response = await fetch(url, { ...options, redirect: "manual" }).catch((cause: unknown) => {
    throw new Outage("A client's host did not answer", { cause });
  });
  if (response.status < 500 && response.status !== 429) return response;
  await response.body?.cancel();
  throw new Outage(`A client's host answered ${response.status}`);
}

/** Whether this comes of a document that could not be fetched just now, and not of a wrong one. */
export function isOutage(thrown: unknown): boolean {
  if (!(thrown instanceof Error)) return false;
  return thrown instanceof Outage || thrown.name === "TimeoutError" || isOutage(thrown.cause);
}
