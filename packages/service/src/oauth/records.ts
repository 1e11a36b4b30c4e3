import { digest } from "../ids.ts";
import type { Store } from "../store/schema.ts";

/** What the authorization server remembers. Its id is often a secret, so the store keeps only the hash. */
export interface OAuthRecord<Payload extends object = object> {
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

export async function saveRecord(db: Store, model: string, id: string, record: OAuthRecord): Promise<void> {
  const columns = {
    grant_id: record.grantId ?? null,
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

/** Marks a record as used. Of any number of callers, on any number of replicas, one gets `true`. */
export async function consumeRecord(db: Store, model: string, id: string, now: number): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable("oauth_records")
    .set({ consumed_at: now })
    .where("model", "=", model)
    .where("id_hash", "=", digest(id))
    .where("consumed_at", "is", null)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

export async function deleteRecord(db: Store, model: string, id: string): Promise<void> {
  await db.deleteFrom("oauth_records").where("model", "=", model).where("id_hash", "=", digest(id)).execute();
}

/** Ends a grant, with every code and token made from it. */
export async function deleteGrant(db: Store, grantId: string): Promise<void> {
  await db.deleteFrom("oauth_records").where("grant_id", "=", grantId).execute();
}

export async function deleteExpiredRecords(db: Store, now: number): Promise<void> {
  await db.deleteFrom("oauth_records").where("expires_at", "<=", now).execute();
}
