export { hasMenus, listSites } from "../sites.ts";
export type { Access } from "./access.ts";
export { FAILURE_DAYS, type Failure, MAX_FAILURES, recordFailures } from "./failures.ts";
export {
  acceptInvitation,
  INVITATION_DAYS,
  invite,
  listInvitations,
  readInvitation,
  withdrawInvitation,
} from "./invitations.ts";
export * from "./keys.ts";
export * from "./locations.ts";
export * from "./members.ts";
export { addItem, changeItems, type Menu, type MenuItem, readMenu, removeItem } from "./menu-items.ts";
export * from "./operator.ts";
export * from "./pages.ts";
export * from "./prices.ts";
export {
  addProject,
  changeProject,
  deleteProject,
  type OpenProject,
  openProject,
  setCeilings,
  splitLanguages,
} from "./projects.ts";
export type { Seat } from "./seat.ts";
export * from "./sessions.ts";
export * from "./support.ts";
