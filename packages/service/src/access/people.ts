import { newId } from "../ids.ts";
import { endSignIns } from "../oauth/connected-agents.ts";
import type { Store } from "../store/schema.ts";
import { inTransaction } from "../store/store.ts";
import { hashPassword } from "./passwords.ts";

export interface Person {
  id: string;
  email: string;
  name: string;
}

export function normalizeEmail(email: string): string {
  return email.trim().toLowerCase().normalize("NFC");
}

export async function createPerson(
  db: Store,
  details: { email: string; name: string; password: string },
  now: number,
): Promise<Person> {
  const person = { id: newId("usr"), email: normalizeEmail(details.email), name: details.name };
  await db
    .insertInto("people")
    .values({ ...person, password_hash: await hashPassword(details.password), created_at: now })
    .execute();
  return person;
}

export function findPerson(db: Store, id: string): Promise<Person | undefined> {
  return db.selectFrom("people").select(["id", "email", "name"]).where("id", "=", id).executeTakeFirst();
}

/** Also signs the person out of the OAuth pages in every browser. Their connected agents stay connected. */
export async function setPassword(store: Store, personId: string, password: string): Promise<void> {
  const password_hash = await hashPassword(password);
  await inTransaction(store, async (db) => {
    await db.updateTable("people").set({ password_hash }).where("id", "=", personId).execute();
    await endSignIns(db, personId);
  });
}
