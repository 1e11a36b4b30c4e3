import { panelErrors, panelInputs } from "@recourse/contracts/service";
import { parse } from "@recourse/validate";
import { createPerson, normalizeEmail, type Person, setPassword } from "../access/people.ts";
import { revokeAgents } from "../oauth/connected-agents.ts";
import type { Project } from "../projects.ts";
import type { Store } from "../store/schema.ts";
import { inTransaction } from "../store/store.ts";
import { checkNewProject, foundProject, type TypedProject } from "./projects.ts";

// For whoever can open the store. No role is checked, so no request may reach these.

/** Called only once everything else has been checked, and only if a password is needed. */
export type AskPassword = () => Promise<string>;

function personWith(db: Store, email: string): Promise<Person | undefined> {
  const account = normalizeEmail(parse({ email }, panelInputs.email).email);
  return db
    .selectFrom("people")
    .select(["id", "email", "name"])
    .where("email", "=", account)
    .executeTakeFirst();
}

/** Creates a project and its manager. A person who already exists keeps their name and password. */
export async function setUpProject(
  store: Store,
  { manager, project }: { manager: { email: string; name: string }; project: TypedProject },
  askPassword: AskPassword,
  now: number,
): Promise<{ person: Person; isNew: boolean; project: Project }> {
  await checkNewProject(store, project);
  const details =
    (await personWith(store, manager.email)) ??
    parse({ ...manager, password: await askPassword() }, panelInputs.person);
  return inTransaction(store, async (db) => {
    const person = "id" in details ? details : await createPerson(db, details, now);
    return { person, isNew: person !== details, project: await foundProject(db, person.id, project, now) };
  });
}

/** The account may have been in other hands, so its sessions end and its agents are disconnected. */
export async function resetPassword(store: Store, email: string, askPassword: AskPassword): Promise<Person> {
  const person = await personWith(store, email);
  if (!person) throw panelErrors.person_not_found({ email });
  const { password } = parse({ password: await askPassword() }, panelInputs.password);
  await inTransaction(store, async (db) => {
    await setPassword(db, person.id, password);
    await revokeAgents(db, person.id);
  });
  return person;
}
