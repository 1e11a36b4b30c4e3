import { digest } from "../ids.ts";
import type { Store } from "../store/schema.ts";
import { saveRecord } from "./records.ts";

/** Long enough for a client to read the metadata again and reach the token endpoint. */
const STEP_UP_MS = 30_000;

/** Notes, for every replica, that one of a grant's tokens has just been refused for want of a scope. */
export function expectStepUp(db: Store, grantHash: string, scope: string, now: number): Promise<void> {
  return saveRecord(db, { model: "StepUp", id: grantHash, payload: { scope }, expiresAt: now + STEP_UP_MS });
}

/** The scope of the grant's note, if it has one. It is given once. */
export async function takeStepUp(db: Store, grantId: string, now: number): Promise<string | undefined> {
  const note = await db
    .deleteFrom("oauth_records")
    .where("model", "=", "StepUp")
    .where("id_hash", "=", digest(digest(grantId)))
    .where("expires_at", ">", now)
    .returning("payload")
    .executeTakeFirst();
  return note && JSON.parse(note.payload).scope;
}
