import type { FaultError } from "@recourse/contracts";
import { pageErrors, publishingErrors } from "@recourse/contracts/service/internal";
import type { ProjectContext } from "../context.ts";
import { findRemoval } from "../history/removals.ts";
import {
  type Address,
  type Page,
  type PageHead,
  pagesAt,
  pagesOf,
  readHeads,
  readPages,
  versionsOf,
} from "./page.ts";
import { formerOwner } from "./retired-paths.ts";

export interface PageName extends Partial<Address> {
  path?: string;
}

/** The page that a caller named. By slug, a draft comes before the live page. */
export async function findPage(
  context: ProjectContext,
  { path, slug = "", language }: PageName,
): Promise<PageHead> {
  const { db, project } = context;
  if (path !== undefined) {
    const [page] = await readHeads(pagesOf(db, project.id).where("path", "=", path));
    if (!page) throw await pathNotFound(context, path);
    return page;
  }
  const address = { slug, language: language ?? project.languages[0] };
  const pages = await readHeads(pagesAt(db, project.id, address).orderBy("created_at").orderBy("path"));
  const drafts = pages.filter((page) => page.status === "draft");
  refuseCollisions(drafts);
  const page = drafts[0] ?? pages[0];
  if (!page) throw pageErrors.page_not_found({ ...address, removed: await findRemoval(context, address) });
  return page;
}

/** A draft itself, or a live page's draft if it has one. */
export async function draftOf(
  { db, project }: ProjectContext,
  page: PageHead,
): Promise<PageHead | undefined> {
  if (page.status === "draft") return page;
  const [draft] = await readHeads(
    pagesOf(db, project.id).where("page_id", "=", page.page_id).where("status", "=", "draft"),
  );
  return draft;
}

/** A page in full: its draft if it has one, and otherwise as it is live. */
export async function readLatest({ db, project }: ProjectContext, pageId: string): Promise<Page | undefined> {
  const versions = pagesOf(db, project.id).where("page_id", "=", pageId);
  const having = async (status: Page["status"]): Promise<Page | undefined> =>
    (await readPages(versions.where("status", "=", status)))[0];
  return (await having("draft")) ?? having("live");
}

/** Throws when drafts share a slug and a language. */
export function refuseCollisions(drafts: readonly PageHead[]): void {
  const byAddress = new Map<string, PageHead[]>();
  for (const draft of drafts) {
    const address = `${draft.language} ${draft.slug}`;
    (byAddress.get(address) ?? byAddress.set(address, []).get(address))?.push(draft);
  }
  const rivals = [...byAddress.values()].filter((group) => group.length > 1).flat();
  if (rivals.length === 0) return;
  throw publishingErrors.duplicate_draft_target({
    collisions: rivals.map(({ path, slug, language }) => ({ path, slug, language })),
  });
}

/** Says what became of the page that had this path: it was removed, or it has another path now. */
async function pathNotFound(context: ProjectContext, path: string): Promise<FaultError> {
  const { db, project } = context;
  const page_id = await formerOwner(db, project.id, path);
  if (!page_id) return pageErrors.page_not_found({ path });
  const current = await versionsOf(db, [{ page_id }])
    .select("path")
    .orderBy("status", "desc")
    .executeTakeFirst();
  const removed =
    (await findRemoval(context, { page_id, path })) ??
    (current ? undefined : await findRemoval(context, { page_id }));
  return pageErrors.page_not_found(removed ? { path, removed } : { path, current_path: current?.path });
}
