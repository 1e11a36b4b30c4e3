import {
  type Address,
  type Page,
  type PageHead,
  pagesAt,
  pagesOf,
  readHeads,
  readPages,
} from "./pages/page.ts";
import type { Project } from "./projects.ts";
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

/** A project's live pages, in the order of its navigation. */
export async function listSitePages(db: Store, project: Project): Promise<PageHead[]> {
  const pages = await readHeads(pagesOf(db, project.id).where("status", "=", "live").orderBy("path"));
  const position = ({ metadata }: PageHead): number => metadata.order ?? Number.MAX_SAFE_INTEGER;
  return pages.sort((a, b) => position(a) - position(b));
}

/** The projects that have published something, by name. */
export function listSites(db: Store, limit: number): Promise<Pick<Project, "name" | "slug">[]> {
  return db
    .selectFrom("projects")
    .select(["name", "slug"])
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom("pages")
          .select("path")
          .whereRef("project_id", "=", "projects.id")
          .where("status", "=", "live"),
      ),
    )
    .orderBy("name")
    .limit(limit)
    .execute();
}

export async function hasMenus(db: Store, project: Project): Promise<boolean> {
  const locations = db.selectFrom("locations").select("id").where("project_id", "=", project.id);
  return (await locations.limit(1).executeTakeFirst()) !== undefined;
}
