import type { Caller } from "../access/caller.ts";
import { digest } from "../ids.ts";
import type { Store } from "../store/schema.ts";

/** The RFC 8707 name of the service. The REST API offers the same operations, and takes the same tokens. */
export function resourceOf(publicUrl: string): string {
  return `${publicUrl}/mcp`;
}

/** Read from the store at every call, so that a revocation holds at once. */
export async function findTokenCaller(
  db: Store,
  token: string,
  publicUrl: string,
  now: number,
): Promise<Caller | undefined> {
  const record = await db
    .selectFrom("oauth_records")
    .select(["person_id", "client_id", "payload"])
    .where("model", "=", "AccessToken")
    .where("id_hash", "=", digest(token))
    .where("expires_at", ">", now)
    .executeTakeFirst();
  if (!record?.person_id || !record.client_id) return undefined;
  const { aud, scope } = JSON.parse(record.payload) as { aud?: string; scope?: string };
  if (aud !== resourceOf(publicUrl)) return undefined;
  return {
    kind: "token",
    personId: record.person_id,
    clientId: record.client_id,
    scopes: scope ? scope.split(" ") : [],
  };
}
