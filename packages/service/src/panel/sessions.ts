import { panelErrors, panelInputs } from "@recourse/contracts/service";
import { parse } from "@recourse/validate";
import { type Person, setPassword } from "../access/people.ts";
import { signIn } from "../access/sign-in.ts";
import { digest, newSecret } from "../ids.ts";
import type { Limits } from "../limits.ts";
import { endSignIns } from "../oauth/connected-agents.ts";
import type { ServiceOptions } from "../service.ts";
import type { Store } from "../store/schema.ts";

export const SESSION_SECONDS: number = 14 * 86_400;

export async function expireSessions(db: Store, now: number): Promise<void> {
  await db.deleteFrom("sessions").where("expires_at", "<=", now).execute();
}

/** Gives the session's secret. The store keeps only its hash. */
export async function startSession({ store, clock }: ServiceOptions, personId: string): Promise<string> {
  const token = newSecret("rcs_session");
  const { password_hash } = await store
    .selectFrom("people")
    .select("password_hash")
    .where("id", "=", personId)
    .executeTakeFirstOrThrow();
  await expireSessions(store, clock());
  await store
    .insertInto("sessions")
    .values({
      token_hash: digest(token),
      person_id: personId,
      password_mark: digest(password_hash),
      expires_at: clock() + SESSION_SECONDS * 1000,
    })
    .execute();
  return token;
}

export async function findSession(
  { store, clock }: ServiceOptions,
  token: string,
): Promise<Person | undefined> {
  const row = await store
    .selectFrom("sessions")
    .innerJoin("people", "people.id", "person_id")
    .select(["id", "email", "name", "password_hash", "password_mark"])
    .where("token_hash", "=", digest(token))
    .where("expires_at", ">", clock())
    .executeTakeFirst();
  if (!row || digest(row.password_hash) !== row.password_mark) return undefined;
  return { id: row.id, email: row.email, name: row.name };
}

/** The OAuth pages forget the person too, or the next user of this browser could connect an agent as them. */
export async function endSession({ store }: ServiceOptions, token: string): Promise<void> {
  const ended = await store
    .deleteFrom("sessions")
    .where("token_hash", "=", digest(token))
    .returning("person_id")
    .executeTakeFirst();
  if (ended) await endSignIns(store, ended.person_id);
}

/** Ends every session of the person. Wrong guesses at the current password count as failed sign-ins. */
export async function changePassword(
  runtime: { service: ServiceOptions; limits: Limits },
  person: Person,
  sent: { current: string; password: string; address: string },
): Promise<void> {
  const { password } = parse({ password: sent.password }, panelInputs.password);
  if (!(await signIn(runtime, { email: person.email, password: sent.current, address: sent.address })))
    throw panelErrors.wrong_password();
  await setPassword(runtime.service.store, person.id, password);
}
