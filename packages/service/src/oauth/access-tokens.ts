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
    .selectFrom("oauth_records as token")
    // A refresh that races a revocation can leave a token behind, but never its grant.
    .innerJoin("oauth_records as grant", "grant.id_hash", "token.grant_id")
    .select(["token.person_id", "token.client_id", "token.payload", "grant.id_hash"])
    .where("token.model", "=", "AccessToken")
    .where("token.id_hash", "=", digest(token))
    .where("token.expires_at", ">", now)
    .where("grant.model", "=", "Grant")
    .where("grant.expires_at", ">", now)
    .executeTakeFirst();
  if (!record?.person_id || !record.client_id) return undefined;
  const { aud, scope } = JSON.parse(record.payload) as { aud?: string; scope?: string };
  if (aud !== resourceOf(publicUrl)) return undefined;
  return {
    kind: "token",
    personId: record.person_id,
    clientId: record.client_id,
    grantHash: record.id_hash,
    scopes: scope ? scope.split(" ") : [],
  };
}
