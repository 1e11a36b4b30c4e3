import { z } from "zod";
import { schemaMessage } from "../../model/language/words.ts";
import { projectId as project_id, securedOperation } from "../access/secured-operation.ts";
import { accessWords } from "../access/words.ts";
import { pageErrors } from "../pages/errors.ts";
import { savedDraft } from "../pages/operation-fields.ts";
import { historyErrors } from "./errors.ts";
import { change, HISTORY_LIMITS, revisionField } from "./fields.ts";

export const historyOperations = [
  securedOperation({
    name: "list-changes",
    title: "List recent changes",
    description: `Lists who changed which page, theme, price, availability or item name, and when, newest first, for the last ${HISTORY_LIMITS.days} days. Menu changes are those of your locations. To undo one: restore-page takes a page's previous_revision, restore-item brings back a removed item (a price with no to), and any other change is set back to its from.`,
    route: "GET /v1/projects/{project_id}/changes",
    role: "viewer",
    scope: "read",
    effect: "read",
    input: z.object({
      project_id,
      since: z
        .union([z.iso.datetime({ offset: true }), z.iso.date()])
        .meta({
          description: "Only changes at or after this time. A date alone starts at midnight, UTC.",
          examples: ["2026-05-04T09:00:00Z", "2026-05-04"],
        })
        .optional(),
      page_id: z
        .string()
        .max(64)
        .regex(/^pag_/, { error: schemaMessage(accessWords.notAPageId) })
        .optional()
        .describe("Only the changes of this page."),
      limit: z.int().min(1).max(200).default(50).describe("Changes per answer."),
      cursor: z
        .string()
        .regex(/^before:\d{1,15}$/, { error: schemaMessage(accessWords.notACursor) })
        .optional()
        .describe("next_cursor from the answer before."),
    }),
    output: z.object({
      changes: z.array(change),
      next_cursor: z.string().optional().describe("Present when there are older changes."),
    }),
  }),
  securedOperation({
    name: "restore-page",
    title: "Restore a page",
    description:
      "Brings a revision back as its page's draft, even if the page was deleted or the draft discarded. The draft that it replaces stays in the history. If another page now has its slug, it gets a free one.",
    route: "POST /v1/projects/{project_id}/revisions/{revision}/restore",
    role: "editor",
    scope: "pages:write",
    effect: "destructive",
    idempotent: true,
    input: z.object({
      project_id,
      revision: revisionField.describe("The one to bring back, from list-changes or an earlier answer."),
    }),
    output: savedDraft.extend({
      slug_was: z.string().optional().describe("The revision's own slug, if another page has taken it."),
    }),
    etag: "revision",
    errors: [
      historyErrors.revision_not_found,
      historyErrors.revision_conflict,
      historyErrors.language_removed,
      pageErrors.page_limit_reached,
    ],
  }),
] as const;
