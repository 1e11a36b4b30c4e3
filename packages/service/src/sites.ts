import { MAX_PAGES, type PageMetadata } from "@recourse/contracts/service";
import { sql } from "kysely";
import { type Address, type Page, pagesAt, pagesOf, readPages } from "./pages/page.ts";
import { type Project, projectWithSlug, toProject } from "./projects.ts";
import type { Store } from "./store/schema.ts";

export function siteUrl(publicUrl: string, project: Pick<Project, "slug">): string {
  return `${publicUrl}/sites/${project.slug}`;
}

/** The language is always there, since a slug may itself start with `es/`. */
export function pageUrl(
  publicUrl: string,
  project: Pick<Project, "slug">,
  { slug, language }: Address,
): string {
  return `${siteUrl(publicUrl, project)}/${language}/${slug}`;
}

export async function findSitePage(db: Store, project: Project, address: Address): Promise<Page | undefined> {
  const [page] = await readPages(pagesAt(db, project.id, address).where("status", "=", "live"));
  return page;
}

/** What a list shows of a live page. */
export interface PageLink extends Address {
  title: string;
  description: string;
}

/** A project's live pages, in the order of its navigation. */
export async function listSitePages(
  db: Store,
  project: Project,
  limit: number = MAX_PAGES,
): Promise<PageLink[]> {
  const rows = await pagesOf(db, project.id)
    .select(["slug", "language", "metadata"])
    .where("status", "=", "live")
    .orderBy("position")
    .orderBy("path")
    .limit(limit)
    .execute();
  return rows.map(({ slug, language, metadata }) => {
    const { title, description }: PageMetadata = JSON.parse(metadata);
    return { slug, language, title, description };
  });
}

/** A project is public from its first published page. */
const IS_PUBLIC = sql<boolean>`exists (select 1 from pages where project_id = projects.id and status = 'live')`;

export async function findBusiness(db: Store, slug: string): Promise<Project | undefined> {
  const row = await projectWithSlug(db, slug).where(IS_PUBLIC).executeTakeFirst();
  return row && toProject(row);
}

export type Business = Pick<Project, "id" | "name" | "slug" | "currency">;

/** The projects that have published something, by name. */
export function listBusinesses(db: Store, limit?: number): Promise<Business[]> {
  const all = db
    .selectFrom("projects")
    .select(["id", "name", "slug", "currency"])
    .where(IS_PUBLIC)
    .orderBy("name");
  return (limit === undefined ? all : all.limit(limit)).execute();
}

export async function hasMenus(db: Store, project: Project): Promise<boolean> {
  const locations = db.selectFrom("locations").select("id").where("project_id", "=", project.id);
  return (await locations.limit(1).executeTakeFirst()) !== undefined;
}
