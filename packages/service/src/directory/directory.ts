import { directoryErrors } from "@recourse/contracts/service";
import { nearest } from "@recourse/validate";
import type { Context, Output, UseCase } from "../context.ts";
import type { Project } from "../projects.ts";
import { findBusiness, listBusinesses, listSitePages, type PageLink, pageUrl, siteUrl } from "../sites.ts";
import type { Store } from "../store/schema.ts";
import { GUIDES } from "./guides.ts";
import { wordsOf } from "./words.ts";

const LISTED_PAGES = 100;

async function requireBusiness({ db }: Context, slug: string): Promise<Project> {
  const project = await findBusiness(db, slug);
  if (project) return project;
  const slugs = (await listBusinesses(db)).map((business) => business.slug);
  throw directoryErrors.business_not_found({ slug, near_matches: nearest(slug, slugs) });
}

function link(
  publicUrl: string,
  project: Pick<Project, "slug">,
  page: PageLink,
): Output<"get-business">["pages"][number] {
  const { title, description, language } = page;
  return { title, description, language, url: pageUrl(publicUrl, project, page) };
}

/** A business's menus as the public sees them: with no ids, which only its staff have a use for. */
export async function publicMenus(
  db: Store,
  project: Pick<Project, "id">,
): Promise<Output<"get-public-menu">["locations"]> {
  const rows = await db
    .selectFrom("locations")
    .leftJoin("menu_items", "location_id", "locations.id")
    .select([
      "locations.id",
      "locations.name as place",
      "address",
      "menu_items.name",
      "price_cents",
      "available",
    ])
    .where("project_id", "=", project.id)
    .orderBy("locations.position")
    .orderBy("menu_items.position")
    .execute();
  const menus = new Map<string, Output<"get-public-menu">["locations"][number]>();
  for (const { id, place, address, name, price_cents, available } of rows) {
    const menu = menus.get(id) ?? { name: place, address, items: [] };
    if (name !== null && price_cents !== null)
      menu.items.push({ name, price_cents, available: available === 1 });
    menus.set(id, menu);
  }
  return [...menus.values()];
}

export const getBusiness: UseCase<"get-business"> = async ({ slug }, context) => {
  const { db, publicUrl } = context;
  const project = await requireBusiness(context, slug);
  return {
    slug: project.slug,
    name: project.name,
    url: siteUrl(publicUrl, project),
    languages: project.languages,
    locations: await db
      .selectFrom("locations")
      .select(["name", "address"])
      .where("project_id", "=", project.id)
      .orderBy("position")
      .execute(),
    pages: (await listSitePages(db, project, LISTED_PAGES)).map((page) => link(publicUrl, project, page)),
  };
};

export const getPublicMenu: UseCase<"get-public-menu"> = async ({ slug }, context) => {
  const project = await requireBusiness(context, slug);
  return {
    slug: project.slug,
    name: project.name,
    currency: project.currency,
    locations: await publicMenus(context.db, project),
  };
};

export const searchPages: UseCase<"search-pages"> = async ({ query, slug, language, limit }, context) => {
  const projectId = slug === undefined ? undefined : (await requireBusiness(context, slug)).id;
  const matches = await context.search.find({ words: wordsOf(query), projectId, language, limit });
  return {
    results: matches.map(({ project, page, excerpt }) => ({
      ...link(context.publicUrl, project, page),
      business: project.slug,
      slug: page.slug,
      excerpt,
    })),
  };
};

export const listGuides: UseCase<"list-guides"> = async () => ({
  guides: GUIDES.map(({ id, title, summary }) => ({ id, title, summary })),
});

export const getGuide: UseCase<"get-guide"> = async ({ id }) => {
  const guide = GUIDES.find((each) => each.id === id);
  if (!guide)
    throw directoryErrors.guide_not_found({
      id,
      near_matches: nearest(
        id,
        GUIDES.map((each) => each.id),
      ),
    });
  return guide;
};
