import { pageErrors } from "@recourse/contracts/service";
import type { ProjectContext, UseCase } from "../context.ts";
import { countPages, markSiteChanged } from "../projects.ts";
import { draftOf, findPage } from "./find-page.ts";

export const discardDraft: UseCase<"discard-draft"> = async ({ path }, context) => {
  const draft = await draftOf(context, await findPage(context, { path }));
  if (!draft) throw pageErrors.draft_not_found({ path });
  await remove(context, [draft.path]);
  return { discarded: draft.path };
};

export const deletePage: UseCase<"delete-page"> = async ({ path }, context) => {
  const page = await findPage(context, { path });
  // A draft that outlived its page would bring it back at the next publish.
  const draft = page.status === "live" ? await draftOf(context, page) : undefined;
  const deleted = draft ? [path, draft.path] : [path];
  await remove(context, deleted);
  if (page.status === "live") {
    await context.db.deleteFrom("retired_paths").where("page_id", "=", page.page_id).execute();
    await markSiteChanged(context.db, context.project);
  }
  return { deleted };
};

async function remove({ db, project }: ProjectContext, paths: string[]): Promise<void> {
  await db.deleteFrom("pages").where("project_id", "=", project.id).where("path", "in", paths).execute();
  await countPages(db, project, -paths.length);
}
