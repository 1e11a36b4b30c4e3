import { publishingErrors } from "@recourse/contracts/service";
import { sql } from "kysely";
import { callerId } from "../access/caller.ts";
import type { ProjectContext, UseCase } from "../context.ts";
import { digest, newSecret } from "../ids.ts";
import { refuseCollisions } from "../pages/find-page.ts";
import { type PageHead, pagesOf, readHeads } from "../pages/page.ts";
import { listing } from "../pages/read-pages.ts";
import { markSiteChanged } from "../projects.ts";
import { pageUrl } from "../sites.ts";

const TOKEN_LIFETIME_MS = 5 * 60 * 1000;

/** Everything that waits to go live, and a hash that any edit to it changes. */
async function pending({ db, project }: ProjectContext): Promise<{ drafts: PageHead[]; hash: string }> {
  const drafts = await readHeads(
    pagesOf(db, project.id).where("status", "=", "draft").orderBy("created_at").orderBy("path"),
  );
  const versions = drafts.map(({ path, revision }) => [path, revision]);
  return {
    drafts,
    hash: digest(JSON.stringify([project.accent_color, project.draft_accent_color, versions])),
  };
}

export const publish: UseCase<"publish"> = async (_input, context) => {
  const { db, project, caller, now, publicUrl } = context;
  const { drafts, hash } = await pending(context);
  refuseCollisions(drafts);
  const edited = await pagesOf(db, project.id)
    .select("page_id")
    .where("status", "=", "live")
    .where("page_id", "in", draftedPages(context))
    .execute();
  const isLive = new Set(edited.map((page) => page.page_id));

  const token = newSecret("rcs_confirm");
  const expires_at = now + TOKEN_LIFETIME_MS;
  await db
    .insertInto("confirmations")
    .values({
      token_hash: digest(token),
      project_id: project.id,
      caller_id: callerId(caller),
      manifest_hash: hash,
      expires_at,
    })
    .execute();
  return {
    manifest: {
      pages: drafts.map((draft) => ({
        ...listing(draft),
        url: pageUrl(publicUrl, project, draft),
        action: isLive.has(draft.page_id) ? "update" : "create",
      })),
      theme: project.draft_accent_color
        ? { from: project.accent_color, to: project.draft_accent_color }
        : undefined,
    },
    confirmation_token: token,
    expires_at: new Date(expires_at).toISOString(),
  };
};

export const publishConfirm: UseCase<"publish-confirm"> = async ({ confirmation_token }, context) => {
  const { db, project, caller, now, publicUrl } = context;
  const confirmation = await db
    .deleteFrom("confirmations")
    .where("token_hash", "=", digest(confirmation_token))
    .where("project_id", "=", project.id)
    .where("caller_id", "=", callerId(caller))
    .where("expires_at", ">", now)
    .returning("manifest_hash")
    .executeTakeFirst();
  if (!confirmation) throw publishingErrors.invalid_confirmation_token();
  if (confirmation.manifest_hash !== (await pending(context)).hash) throw publishingErrors.manifest_changed();

  const published = await promoteDrafts(context);
  await db
    .updateTable("projects")
    .set({ accent_color: project.draft_accent_color ?? project.accent_color, draft_accent_color: null })
    .where("id", "=", project.id)
    .execute();
  await markSiteChanged(db, project);
  return { published: published.map((page) => ({ ...page, url: pageUrl(publicUrl, project, page) })) };
};

function draftedPages({ db, project }: ProjectContext) {
  return pagesOf(db, project.id).select("page_id").where("status", "=", "draft");
}

/** Three statements however many drafts there are: remember the old paths, drop the old pages, raise the drafts. */
async function promoteDrafts(
  context: ProjectContext,
): Promise<Pick<PageHead, "path" | "slug" | "language">[]> {
  const { db, project, now } = context;
  await db
    .insertInto("retired_paths")
    .columns(["project_id", "path", "page_id"])
    .expression(
      pagesOf(db, project.id)
        .select(["project_id", "path", "page_id"])
        .where("page_id", "in", draftedPages(context)),
    )
    .onConflict((conflict) =>
      conflict.columns(["project_id", "path"]).doUpdateSet((eb) => ({ page_id: eb.ref("excluded.page_id") })),
    )
    .execute();
  await db
    .deleteFrom("pages")
    .where("status", "=", "live")
    .where("page_id", "in", draftedPages(context))
    .execute();
  return db
    .updateTable("pages")
    .set({
      status: "live",
      updated_at: now,
      path: sql`substr(replace(slug, '/', '-'), 1, 100) || '-' || revision`,
    })
    .where("project_id", "=", project.id)
    .where("status", "=", "draft")
    .returning(["path", "slug", "language"])
    .execute();
}
