import { MAX_PAGES, type PageMetadata } from "@recourse/contracts/service/internal";
import { type RawBuilder, type SelectQueryBuilder, sql } from "kysely";
import { type Address, type PageHead, pagesOf, readHeads } from "./pages/page.ts";
import { type Project, projectWithSlug, toProject } from "./projects.ts";
import type { Store, Tables } from "./store/schema.ts";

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

/**
 * The pages that a path under a site's URL may name, in the order in which they are tried. `parts` are in lower
 * case. There are none for a front page.
 */
export function addressesAt({ languages }: Project, parts: readonly string[]): Address[] {
  const [first, ...rest] = parts.filter(Boolean);
  const named = languages.find((tag) => tag.toLowerCase() === first);
  if (!first || (named && rest.length === 0)) return [];
  // Every language is tried, so that a short address still has its page after the languages are reordered.
  const short = languages.map((language) => ({ language, slug: [first, ...rest].join("/") }));
  return named ? [{ language: named, slug: rest.join("/") }, ...short] : short;
}

/** The live page at the first of the addresses that has one. */
export async function findSitePage(
  db: Store,
  project: Project,
  addresses: readonly Address[],
): Promise<PageHead | undefined> {
  if (addresses.length === 0) return undefined;
  const slugs = [...new Set(addresses.map(({ slug }) => slug))];
  // With the status in the query, SQLite would read through all the live pages.
  const heads = await readHeads(pagesOf(db, project.id).where("slug", "in", slugs));
  const pages = heads.filter(({ status }) => status === "live");
  return addresses
    .map(({ slug, language }) => pages.find((page) => page.slug === slug && page.language === language))
    .find(Boolean);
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
    .orderBy("slug")
    .limit(limit)
    .execute();
  return rows.map(toPageLink);
}

export function toPageLink({ slug, language, metadata }: Address & { metadata: string }): PageLink {
  const { title, description }: PageMetadata = JSON.parse(metadata);
  return { slug, language, title, description };
}

/** Whether the project with the id in this column is public, which it is from its first published page. */
export function isPublic(column: string = "projects.id"): RawBuilder<boolean> {
  // Given `exists`, PostgreSQL may read every live page of every project to answer for a few.
  return sql`(select 1 from pages where pages.project_id = ${sql.ref(column)} and pages.status = 'live' limit 1) is not null`;
}

export async function findBusiness(db: Store, slug: string): Promise<Project | undefined> {
  const row = await projectWithSlug(db, slug).where(isPublic()).executeTakeFirst();
  return row && toProject(row);
}

const BUSINESS = ["id", "name", "slug", "currency"] as const;

export type Business = Pick<Project, (typeof BUSINESS)[number]>;

/** The projects that have published something, by name. */
export function businesses(db: Store): SelectQueryBuilder<Tables, "projects", Business> {
  return db.selectFrom("projects").select(BUSINESS).where(isPublic()).orderBy("name");
}

export function listBusinesses(db: Store, limit: number): Promise<Business[]> {
  return businesses(db).limit(limit).execute();
}

export async function hasMenus(db: Store, project: Project): Promise<boolean> {
  const locations = db.selectFrom("locations").select("id").where("project_id", "=", project.id);
  return (await locations.limit(1).executeTakeFirst()) !== undefined;
}
