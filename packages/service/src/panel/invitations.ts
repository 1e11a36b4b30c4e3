import { panelErrors, panelInputs, type Role } from "@recourse/contracts/service";
import { parse } from "@recourse/validate";
import { hashPassword } from "../access/passwords.ts";
import { addPerson, normalizeEmail, type Person, type SignedIn } from "../access/people.ts";
import { digest, newId, newSecret } from "../ids.ts";
import { lockProject } from "../projects.ts";
import type { ServiceOptions } from "../service.ts";
import type { Store } from "../store/schema.ts";
import { inTransaction } from "../store/store.ts";
import { type Access, setLocations, withAccess } from "./access.ts";
import { type PanelContext, type Read, reading, type Write, writing } from "./seat.ts";

// A manager never picks another person's password, and inviting never looks at who has an account
// elsewhere: the person joins by a link, as themselves.

export const INVITATION_DAYS: number = 7;

export interface Invitation {
  id: string;
  email: string;
  role: Role;
  projectId: string;
  projectName: string;
}

export const listInvitations: Read<(Access & { expires_at: number })[]> = reading(
  "manager",
  async (context) =>
    withAccess(
      context,
      await context.db
        .selectFrom("invitations")
        .select(["id", "email as name", "role", "expires_at"])
        .where("project_id", "=", context.project.id)
        .where("expires_at", ">", context.now)
        .orderBy("email")
        .execute(),
    ),
);

/** Gives the link's secret, once. An earlier invitation to the same email stops working. */
export const invite: Write<string> = writing("manager", panelInputs.invitation, async (input, context) => {
  const { db, project, now, personId } = context;
  const email = normalizeEmail(input.email);
  const member = await db
    .selectFrom("members")
    .innerJoin("people", "people.id", "person_id")
    .select("id")
    .where("project_id", "=", project.id)
    .where("email", "=", email)
    .executeTakeFirst();
  if (member) throw panelErrors.already_member({ email });
  await dropInvitations(context, "email", email);
  const id = newId("inv");
  const token = newSecret("rcs_invite");
  await db
    .insertInto("invitations")
    .values({
      id,
      project_id: project.id,
      token_hash: digest(token),
      email,
      role: input.role,
      invited_by: personId,
      expires_at: now + INVITATION_DAYS * 86_400_000,
    })
    .execute();
  await setLocations(context, id, input.location_ids);
  return token;
});

export const withdrawInvitation: Write = writing("manager", panelInputs.target, ({ id }, context) =>
  dropInvitations(context, "id", id),
);

export async function expireInvitations(db: Store, now: number): Promise<void> {
  const expired = db.selectFrom("invitations").select("id").where("expires_at", "<=", now);
  await db.deleteFrom("assignments").where("holder_id", "in", expired).execute();
  await db.deleteFrom("invitations").where("expires_at", "<=", now).execute();
}

export async function dropInvitations(
  { db, project }: PanelContext,
  column: "id" | "email" | "invited_by",
  value: string,
): Promise<void> {
  const dropped = await db
    .deleteFrom("invitations")
    .where("project_id", "=", project.id)
    .where(column, "=", value)
    .returning("id")
    .execute();
  for (const { id } of dropped) await db.deleteFrom("assignments").where("holder_id", "=", id).execute();
}

export async function readInvitation(db: Store, token: string, now: number): Promise<Invitation> {
  const invitation = await db
    .selectFrom("invitations")
    .innerJoin("projects", "projects.id", "project_id")
    .select(["invitations.id", "email", "role", "project_id as projectId", "projects.name as projectName"])
    .where("token_hash", "=", digest(token))
    .where("expires_at", ">", now)
    .executeTakeFirst();
  if (!invitation) throw panelErrors.invitation_invalid();
  return invitation;
}

/** Joins as the person who is signed in. Gives the project's id. */
export function acceptInvitation(
  { store, clock }: Pick<ServiceOptions, "store" | "clock">,
  token: string,
  person: Person,
): Promise<string> {
  return inTransaction(store, async (db) => {
    const now = clock();
    await lockProject(db, (await readInvitation(db, token, now)).projectId, now);
    const { id, email, role, projectId } = await readInvitation(db, token, now);
    if (person.email !== email) throw panelErrors.invitation_for_another({ email });
    await db.insertInto("members").values({ project_id: projectId, person_id: person.id, role }).execute();
    await db.updateTable("assignments").set({ holder_id: person.id }).where("holder_id", "=", id).execute();
    await db.deleteFrom("invitations").where("id", "=", id).execute();
    return projectId;
  });
}

/** Joins with a new account. An existing one is never changed. */
export async function acceptAsNewcomer(
  { store, clock }: ServiceOptions,
  token: string,
  typed: { name: string; password: string },
): Promise<{ person: SignedIn; projectId: string }> {
  const { email } = await readInvitation(store, token, clock());
  const { name, password } = parse({ ...typed, email }, panelInputs.person);
  const password_hash = await hashPassword(password);
  return inTransaction(store, async (db) => {
    const person = await addPerson(db, { email, name, password_hash }, clock());
    return { person, projectId: await acceptInvitation({ store: db, clock }, token, person) };
  });
}
