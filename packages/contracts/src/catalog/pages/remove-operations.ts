import { z } from "zod";
import { projectNameField } from "../access/project-name.ts";
import { projectId as project_id, securedOperation } from "../access/secured-operation.ts";
import { historyErrors } from "../history/errors.ts";
import { pageErrors } from "./errors.ts";
import { pathField } from "./fields.ts";
import { baseRevision, warning } from "./operation-fields.ts";
import { flatPath } from "./rules/names.ts";

const removedRevision = z.string().describe("What restore-page takes to bring it back.");
const removing = {
  role: "manager",
  scope: "publish",
  effect: "destructive",
  input: z.object({ project_id, project_name: projectNameField, path: pathField, revision: baseRevision }),
  ifMatch: "revision",
} as const;

export const pageRemovals = [
  securedOperation({
    ...removing,
    name: "discard-draft",
    role: "editor",
    title: "Discard a draft",
    description:
      "Throws a draft away, given its path or its live page's. The live page stays as it is. restore-page can bring the draft back. An editor may discard only a draft that nobody else wrote.",
    route: "DELETE /v1/projects/{project_id}/drafts/{path}",
    output: z.object({ discarded: z.string(), revision: removedRevision }),
    rules: [flatPath("change")],
    errors: [
      pageErrors.invalid_id_format,
      pageErrors.page_not_found,
      pageErrors.draft_not_found,
      historyErrors.revision_conflict,
    ],
  }),
  securedOperation({
    ...removing,
    name: "delete-page",
    title: "Delete a page",
    description:
      "Takes a live page off the site at once, with its draft. Its translations stay. Without its last live page, a site is no longer public, nor are its menus. Given a draft's path, it deletes only that draft. restore-page can bring either back as a draft.",
    route: "DELETE /v1/projects/{project_id}/pages/{path}",
    output: z.object({
      deleted: z.array(z.string()).describe("The paths that are gone."),
      revision: removedRevision,
      warning,
    }),
    rules: [flatPath("change")],
    errors: [pageErrors.invalid_id_format, pageErrors.page_not_found, historyErrors.revision_conflict],
  }),
] as const;
