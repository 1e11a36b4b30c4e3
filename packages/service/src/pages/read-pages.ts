import { isFaultError } from "@recourse/contracts";
import { TEMPLATES } from "@recourse/contracts/service/internal";
import type { ProjectContext, UseCase } from "../context.ts";
import type { RemovedPage } from "../history/removals.ts";
import { pageUrl, siteUrl } from "../sites.ts";
import { draftOf, findPage } from "./find-page.ts";
import { type PageHead, pagesOf, readHeads, readPages, versionsOf } from "./page.ts";

export const getDocTemplate: UseCase<"get-doc-template"> = async ({ id }) => TEMPLATES[id];

export const getPageContent: UseCase<"get-page-content"> = async (name, context) => {
  const head = await findPage(context, name).catch((error: unknown) => noteRemoval(context, error));
  const draft = head.status === "live" ? await draftOf(context, head) : undefined;
  // The text comes last. Otherwise each parallel call would hold its megabytes while it waits for a connection.
  const [page] = await readPages(pagesOf(context.db, context.project.id).where("path", "=", head.path));
  // A publish came between the reads. Naming the page again gives the answer as it is now.
  if (page?.page_id !== head.page_id) return getPageContent(name, context);
  const { page_id, path, status, revision, metadata, body, strings } = page;
  context.reads.noteRead(context, page_id, { revision, latest: (draft ?? page).revision });
  return {
    page_id,
    path,
    status,
    revision,
    draft_path: draft?.path,
    metadata,
    ...(page.type === "custom" ? { body_source: body, strings } : { content: body }),
  };
};

/** Being told that a page was deleted counts as reading it. */
async function noteRemoval(context: ProjectContext, error: unknown): Promise<never> {
  const removed = isFaultError(error) && (error.data.removed as RemovedPage | undefined);
  if (removed && !(await versionsOf(context.db, [removed]).select("path").executeTakeFirst()))
    context.reads.noteRead(context, removed.page_id, { revision: null, latest: null });
  throw error;
}

export const getProjectState: UseCase<"get-project-state"> = async (
  { limit, cursor = "" },
  { db, project, publicUrl },
) => {
  // Drafts come first, since they are what an agent works on. A cursor is the last page's status and path.
  const [, status = "", path = ""] = /^(draft|live):(.*)$/.exec(cursor) ?? [];
  const after = pagesOf(db, project.id).where((eb) =>
    eb(eb.refTuple("status", "path"), ">", eb.tuple(status as "live", path)),
  );
  const found = await readHeads(
    after
      .orderBy("status")
      .orderBy("path")
      .limit(limit + 1),
  );
  const pages = found.slice(0, limit);
  const drafts = pages.filter((page) => page.status === "draft");
  const edited = versionsOf(db, drafts).select(["page_id", "path"]).where("status", "=", "live");
  const livePaths = new Map(
    drafts.length > 0 ? (await edited.execute()).map((live) => [live.page_id, live.path]) : [],
  );
  const last = pages.at(-1);
  return {
    project_id: project.id,
    project_name: project.name,
    site_url: siteUrl(publicUrl, project),
    languages: project.languages,
    default_language: project.languages[0],
    theme: {
      accent_color: project.accent_color,
      draft_accent_color: project.draft_accent_color ?? undefined,
    },
    live_pages: pages
      .filter((page) => page.status === "live")
      .map((page) => ({ ...listing(page), url: pageUrl(publicUrl, project, page) })),
    draft_pages: drafts.map((draft) => ({ ...listing(draft), live_path: livePaths.get(draft.page_id) })),
    next_cursor: found.length > limit && last ? `${last.status}:${last.path}` : undefined,
  };
};

export function listing({ page_id, revision, path, slug, language, type, metadata }: PageHead): Pick<
  PageHead,
  "page_id" | "revision" | "path" | "slug" | "language" | "type"
> & {
  title: string;
} {
  return { page_id, revision, path, slug, language, title: metadata.title, type };
}
