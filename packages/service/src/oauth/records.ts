import { digest } from "../ids.ts";
import type { Store } from "../store/schema.ts";
import { inTransaction } from "../store/store.ts";

/** What the authorization server remembers. Its id is often a secret, so the store keeps only the hash. */
export interface OAuthRecord<Payload extends object = object> {
  /** Its kind: `AccessToken`, `Client`. */
  model: string;
  id: string;
  payload: Payload;
  expiresAt?: number;
  /** The grant that it ends with. */
  grantId?: string;
  /** A second name, which is no secret, to find it by. */
  uid?: string;
  personId?: string;
  clientId?: string;
}

export interface FoundRecord<Payload> {
  payload: Payload;
  consumedAt: number | undefined;
}

export async function saveRecord(db: Store, { model, id, ...record }: OAuthRecord): Promise<void> {
  const columns = {
    grant_id: record.grantId ? digest(record.grantId) : null,
    uid: record.uid ?? null,
    person_id: record.personId ?? null,
    client_id: record.clientId ?? null,
    expires_at: record.expiresAt ?? null,
    payload: JSON.stringify(record.payload),
  };
  await db
    .insertInto("oauth_records")
    .values({ model, id_hash: digest(id), ...columns })
    .onConflict((conflict) => conflict.columns(["model", "id_hash"]).doUpdateSet(columns))
    .execute();
}

export async function findRecord<Payload extends object>(
  db: Store,
  model: string,
  key: string | { uid: string },
  now: number,
): Promise<FoundRecord<Payload> | undefined> {
  const row = await db
    .selectFrom("oauth_records")
    .select(["payload", "consumed_at"])
    .where("model", "=", model)
    .where((row) => (typeof key === "string" ? row("id_hash", "=", digest(key)) : row("uid", "=", key.uid)))
    .where((row) => row("expires_at", "is", null).or("expires_at", ">", now))
    .executeTakeFirst();
  return row && { payload: JSON.parse(row.payload), consumedAt: row.consumed_at ?? undefined };
}

/**
 * Uses up a code or a refresh token and stores what it was exchanged for: both, or neither. Of any number of
 * callers, on any number of replicas, one gets `true`.
 */
export function exchangeRecord(
  store: Store,
  spent: { model: string; id: string },
  issued: readonly OAuthRecord[],
  now: number,
): Promise<boolean> {
  return inTransaction(store, async (db) => {
    const { numUpdatedRows } = await db
      .updateTable("oauth_records")
      .set({ consumed_at: now })
      .where("model", "=", spent.model)
      .where("id_hash", "=", digest(spent.id))
      .where("consumed_at", "is", null)
      .executeTakeFirst();
    if (!numUpdatedRows) return false;
    for (const record of issued) await saveRecord(db, record);
    return true;
  });
}

export async function deleteRecord(db: Store, model: string, id: string): Promise<void> {
  await db.deleteFrom("oauth_records").where("model", "=", model).where("id_hash", "=", digest(id)).execute();
}

/** Ends a grant, with every code and token made from it. */
export async function deleteGrant(db: Store, grantId: string): Promise<void> {
  await db.deleteFrom("oauth_records").where("grant_id", "=", digest(grantId)).execute();
}

const MAX_UNUSED_CLIENTS = 10_000;

/** Deletes what has expired. Anyone may register, so of the clients that nobody has allowed only the newest stay. */
export async function sweepOAuthRecords(db: Store, now: number): Promise<void> {
  await db.deleteFrom("oauth_records").where("expires_at", "<=", now).execute();
  const newestOfTheRest = db
    .selectFrom("oauth_records")
    .select("expires_at")
    .where("model", "=", "Client")
    .where("expires_at", "is not", null)
    .orderBy("expires_at", "desc")
    .limit(1)
    .offset(MAX_UNUSED_CLIENTS);
  await db
    .deleteFrom("oauth_records")
    .where("model", "=", "Client")
    .where("expires_at", "<=", newestOfTheRest)
    .execute();
}
