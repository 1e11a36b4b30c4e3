import { setImmediate } from "node:timers/promises";
import { inBatches, readSizes } from "../pages/batches.ts";
import { type Page, pagesOf, readPages } from "../pages/page.ts";
import { parse } from "../pages/parsing/parse.ts";
import type { Project } from "../projects.ts";
import type { PageLink } from "../sites.ts";
import type { Store } from "../store/schema.ts";
import { excerptOf, type SearchableText } from "./searchable-text.ts";
import { createWordIndex } from "./word-index.ts";
import { wordsOf } from "./words.ts";

interface Match {
  project: Pick<Project, "name" | "slug">;
  page: PageLink;
  /** The block of text that matches best. */
  excerpt: string;
  /** The share of the query's words that the page has. */
  coverage: number;
}

interface Query {
  words: readonly string[];
  projectId?: string;
  language?: string;
  limit: number;
}

/** Live pages, in memory. Every read first catches up with the store, so nothing stale or unpublished shows. */
export interface SearchIndex {
  find(query: Query): Promise<Match[]>;
}

type Listing = Pick<Project, "id" | "name" | "slug" | "site_revision">;

interface Site {
  project: Listing;
  /** The revision that the index holds. */
  revision: number;
  /** The way to take each page out of the index, by its path. */
  pages: Map<string, () => void>;
  updating: Promise<void>;
}

export function createSearchIndex(db: Store): SearchIndex {
  const index = createWordIndex<{ site: Site; page: PageLink; text: SearchableText }>();
  const sites = new Map<string, Site>();

  async function add(site: Site, page: Page): Promise<void> {
    const { path, slug, language, metadata } = page;
    const { title, description, keywords = [] } = metadata;
    const text = await parse("searchableText", page);
    const remove = index.add({ site, text, page: { slug, language, title, description } }, [
      { words: wordsOf(title), weight: 3, usualLength: 4 },
      { words: keywords.flatMap(wordsOf), weight: 3, usualLength: 4 },
      { words: wordsOf(description), weight: 1.5, usualLength: 12 },
      { words: text.words.match(/\S+/g) ?? [], weight: 1, usualLength: 300 },
    ]);
    site.pages.set(path, remove);
  }

  /** A live page's path changes whenever its content does, so comparing paths finds every change. */
  async function update(site: Site, revision: number): Promise<void> {
    if (site.revision >= revision) return;
    const live = pagesOf(db, site.project.id).where("status", "=", "live");
    const pages = await readSizes(live);
    const paths = new Set(pages.map(({ path }) => path));
    for (const [path, remove] of site.pages) {
      if (paths.has(path)) continue;
      remove();
      site.pages.delete(path);
    }
    for await (const batch of inBatches(pages.filter(({ path }) => !site.pages.has(path)))) {
      const added = batch.map(({ path }) => path);
      for (const page of await readPages(live.where("path", "in", added))) {
        await add(site, page);
        await setImmediate();
      }
    }
    site.revision = revision;
  }

  /** One update of a site at a time. A failed one leaves its revision behind, and the next read takes it up again. */
  function catchUp(site: Site, revision: number): Promise<void> {
    const next = (): Promise<void> => update(site, revision);
    site.updating = site.updating.then(next, next);
    return site.updating;
  }

  /** The sites that a search may show, up to date. */
  async function currentSites(projectId?: string): Promise<Set<Site>> {
    const all = db.selectFrom("projects").select(["id", "name", "slug", "site_revision"]);
    // Taken before the read, so that a site which is made meanwhile does not pass for a deleted one.
    const known = projectId ? [] : [...sites.values()];
    const current = new Set<Site>();
    for (const project of await (projectId ? all.where("id", "=", projectId) : all).execute()) {
      const site = sites.get(project.id) ?? {
        revision: 0,
        pages: new Map(),
        updating: Promise.resolve(),
        project,
      };
      sites.set(project.id, Object.assign(site, { project }));
      if (site.revision < project.site_revision) await catchUp(site, project.site_revision);
      current.add(site);
    }
    for (const deleted of known.filter((site) => !current.has(site))) {
      await catchUp(deleted, Number.POSITIVE_INFINITY);
      sites.delete(deleted.project.id);
    }
    return current;
  }

  return {
    async find({ words, projectId, language, limit }) {
      const shown = await currentSites(projectId);
      const sought = [...new Set(words)];
      const { hits, forms } = index.rank(
        sought,
        ({ site, page }) => shown.has(site) && (!language || isIn(page.language, language)),
      );
      return hits.slice(0, limit).map(({ item: { site, page, text }, matches }) => ({
        project: site.project,
        page,
        excerpt: excerptOf(text, forms) ?? page.description,
        coverage: matches / sought.length,
      }));
    },
  };
}

/** `en` and `en-US` find each other, as in RFC 4647's filtering and lookup. `en-GB` and `en-US` do not. */
function isIn(pageTag: string, askedTag: string): boolean {
  const [page, asked] = [`${pageTag.toLowerCase()}-`, `${askedTag.toLowerCase()}-`];
  return page.startsWith(asked) || asked.startsWith(page);
}
