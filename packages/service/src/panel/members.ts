import { panelErrors, panelInputs } from "@recourse/contracts/service";
import type { Person } from "../access/people.ts";
import { type Access, pick, setLocations, withAccess } from "./access.ts";
import { dropInvitations } from "./invitations.ts";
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

export const changeMember: Write = writing("manager", panelInputs.access, async (input, context) => {
  const { id, role } = input;
  const members = await membersOf(context);
  requireFresh(pick("member", members, id), input.seen);
  if (role !== "manager") await endManagement(context, members, id);
  await context.db
    .updateTable("members")
    .set({ role })
    .where("project_id", "=", context.project.id)
    .where("person_id", "=", id)
    .execute();
  await setLocations(context, id, input.location_ids);
});

export const removeMember: Write = writing("manager", panelInputs.removal, async ({ id, seen }, context) => {
  const members = await membersOf(context);
  requireFresh(pick("member", members, id), seen);
  await endManagement(context, members, id);
  await setLocations(context, id, []);
  await context.db
    .deleteFrom("members")
    .where("project_id", "=", context.project.id)
    .where("person_id", "=", id)
    .execute();
});

/** Their open invitations go too, or a link that they kept would let them back in. */
async function endManagement(context: PanelContext, members: Member[], personId: string): Promise<void> {
  if (!members.some(({ id, role }) => role === "manager" && id !== personId))
    throw panelErrors.last_manager();
  await dropInvitations(context, "invited_by", personId);
}
