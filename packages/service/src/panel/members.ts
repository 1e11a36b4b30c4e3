import { panelErrors, panelInputs } from "@recourse/contracts/service";
import type { Person } from "../access/people.ts";
import { type Access, pick, setLocations, withAccess } from "./access.ts";
import { dropInvitations } from "./invitations.ts";
import { dropKeysOf } from "./keys.ts";
import { type PanelContext, type Read, reading, requireFresh, type Write, writing } from "./seat.ts";

export type Member = Access & Person;

function peopleOf({ db, project }: PanelContext) {
  return db
    .selectFrom("members")
    .innerJoin("people", "people.id", "person_id")
    .select(["id", "name", "email", "role"])
    .where("project_id", "=", project.id)
    .orderBy("name")
    .orderBy("email");
}

async function membersOf(context: PanelContext): Promise<Member[]> {
  return withAccess(context, await peopleOf(context).execute());
}

export const listMembers: Read<Member[]> = reading("manager", membersOf);

/** Whom any member can ask for what their own role does not allow. */
export const listManagers: Read<Person[]> = reading("viewer", (context) =>
  peopleOf(context).where("role", "=", "manager").execute(),
);

export const changeMember: Write = writing("manager", panelInputs.member, async (input, context) => {
  const { id, role } = input;
  const members = await membersOf(context);
  const member = pick("member", members, id);
  requireFresh(member, input.seen);
  if (member.role === "manager" && role !== "manager") await endManagement(context, members, input);
  await context.db
    .updateTable("members")
    .set({ role })
    .where("project_id", "=", context.project.id)
    .where("person_id", "=", id)
    .execute();
  await setLocations(context, id, input.location_ids);
});

export const removeMember: Write = writing("manager", panelInputs.memberRemoval, async (input, context) => {
  const { id, seen } = input;
  const members = await membersOf(context);
  requireFresh(pick("member", members, id), seen);
  await endManagement(context, members, input);
  await setLocations(context, id, []);
  await context.db
    .deleteFrom("members")
    .where("project_id", "=", context.project.id)
    .where("person_id", "=", id)
    .execute();
});

/** Their open invitations and their keys go too, or a secret that they kept would let them back in. */
async function endManagement(
  context: PanelContext,
  members: Member[],
  { id: personId, kept_key_ids }: { id: string; kept_key_ids: string[] },
): Promise<void> {
  if (!members.some(({ id, role }) => role === "manager" && id !== personId))
    throw panelErrors.last_manager();
  await dropInvitations(context, "invited_by", personId);
  await dropKeysOf(context, personId, kept_key_ids);
}
