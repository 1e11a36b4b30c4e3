import { listSitePages, type Project, type Store } from "@recourse/service";

export interface Link {
  slug: string;
  language: string;
  title: string;
  description: string;
}

/** A site's live pages by language and then by slug, in the order of its navigation. */
export type Outline = ReadonlyMap<string, { links: Link[]; slugs: Set<string> }>;

const MAX_SITES = 100;
const remembered = new Map<string, { revision: number; outline: Promise<Outline> }>();

/**
 * Read once for each revision of a site, so that a page's cost does not grow with the site. The revision
 * comes from the store at every request, so no process serves an old outline.
 */
export function outlineOf(store: Store, project: Project): Promise<Outline> {
  const known = remembered.get(project.id);
  const entry =
    known?.revision === project.site_revision
      ? known
      : { revision: project.site_revision, outline: read(store, project) };
  // A Map keeps the order of insertion, so its first key is the site that was visited longest ago.
  remembered.delete(project.id);
  remembered.set(project.id, entry);
  if (remembered.size > MAX_SITES) remembered.delete(remembered.keys().next().value ?? "");
  if (entry !== known) entry.outline.catch(() => remembered.delete(project.id));
  return entry.outline;
}

async function read(store: Store, project: Project): Promise<Outline> {
  const outline = new Map<string, { links: Link[]; slugs: Set<string> }>();
  for (const link of await listSitePages(store, project)) {
    const { slug, language } = link;
    const pages = outline.get(language) ?? { links: [], slugs: new Set() };
    pages.links.push(link);
    pages.slugs.add(slug);
    outline.set(language, pages);
  }
  return outline;
}
