import { newId } from "../ids.ts";
import type { Store } from "../store/schema.ts";
import { hashPassword, verifyPassword } from "./passwords.ts";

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

/** The person with that email and password, if there is one. */
export async function signIn(db: Store, email: string, password: string): Promise<Person | undefined> {
  const row = await db
    .selectFrom("people")
    .selectAll()
    .where("email", "=", normalizeEmail(email))
    .executeTakeFirst();
  const matches = await verifyPassword(password, row?.password_hash);
  return row && matches ? { id: row.id, email: row.email, name: row.name } : undefined;
}
