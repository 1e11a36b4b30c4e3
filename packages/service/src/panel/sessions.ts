import { panelErrors, panelInputs } from "@recourse/contracts/service";
import { parse } from "@recourse/validate";
import { normalizeEmail, type Person, setPassword } from "../access/people.ts";
import { type SignInAttempt, signIn } from "../access/sign-in.ts";
import { digest, newSecret } from "../ids.ts";
import type { Limits } from "../limits.ts";
import { endSignIns } from "../oauth/connected-agents.ts";
import type { ServiceOptions } from "../service.ts";
import type { Store } from "../store/schema.ts";

export const SESSION_SECONDS: number = 14 * 86_400;

export async function expireSessions(db: Store, now: number): Promise<void> {
  await db.deleteFrom("sessions").where("expires_at", "<=", now).execute();
}

async function passwordHashOf({ store }: ServiceOptions, email: string): Promise<string> {
  const account = normalizeEmail(email).replaceAll("\0", "");
  const row = await store
    .selectFrom("people")
    .select("password_hash")
    .where("email", "=", account)
    .executeTakeFirst();
  return row?.password_hash ?? "";
}

async function addSession(
  { store, clock }: ServiceOptions,
  { id }: Person,
  passwordHash: string,
): Promise<string> {
  const token = newSecret("rcs_session");
  await store
    .insertInto("sessions")
    .values({
      token_hash: digest(token),
      person_id: id,
      password_mark: digest(passwordHash),
      expires_at: clock() + SESSION_SECONDS * 1000,
    })
    .execute();
  return token;
}

/** Gives the session's secret. The store keeps only its hash. */
export async function signInToPanel(
  runtime: { service: ServiceOptions; limits: Limits },
  attempt: SignInAttempt,
): Promise<string> {
  // Read first: a password that is replaced while it is being checked must not give a session that lasts.
  const passwordHash = await passwordHashOf(runtime.service, attempt.email);
  const person = await signIn(runtime, attempt);
  if (!person) throw panelErrors.wrong_sign_in();
  return addSession(runtime.service, person, passwordHash);
}

/** The same, for a person who has just chosen their password. */
export async function startSession(service: ServiceOptions, person: Person): Promise<string> {
  return addSession(service, person, await passwordHashOf(service, person.email));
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
