import { setImmediate } from "node:timers/promises";
import MiniSearch from "minisearch";
import { inBatches, readSizes } from "../pages/batches.ts";
import { type Page, pagesOf, readPages } from "../pages/page.ts";
import { parse } from "../pages/parsing/parse.ts";
import type { Project } from "../projects.ts";
import type { PageLink } from "../sites.ts";
import type { Store } from "../store/schema.ts";
import { excerptOf, type SearchableText } from "./searchable-text.ts";
import { wordsOf } from "./words.ts";

export interface Match {
  project: Pick<Project, "name" | "slug">;
  page: PageLink;
  /** The block of text that matches best. */
  excerpt: string;
  /** The share of the query's words that the page has. */
  coverage: number;
}

export interface Query {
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
  /** Each page's id in the index, by its path. */
  ids: Map<string, number>;
  updating: Promise<void>;
}

export function createSearchIndex(db: Store): SearchIndex {
  const index = new MiniSearch({
    fields: ["title", "keywords", "description", "text"],
    tokenize: (words) => words.split(/[ \n]/),
    processTerm: (word) => word,
  });
  const entries = new Map<number, { site: Site; page: PageLink; text: SearchableText }>();
  const sites = new Map<string, Site>();
  let lastId = 0;

  async function add(site: Site, page: Page): Promise<void> {
    const { path, slug, language, metadata } = page;
    const { title, description, keywords = [] } = metadata;
    const text = await parse("searchableText", page);
    const id = ++lastId;
    index.add({
      id,
      title: wordsOf(title).join(" "),
      description: wordsOf(description).join(" "),
      keywords: keywords.flatMap(wordsOf).join(" "),
      text: text.words,
    });
    entries.set(id, { site, text, page: { slug, language, title, description } });
    site.ids.set(path, id);
  }

  /** A live page's path changes whenever its content does, so comparing paths finds every change. */
  async function update(site: Site, revision: number): Promise<void> {
    if (site.revision >= revision) return;
    const live = pagesOf(db, site.project.id).where("status", "=", "live");
    const pages = await readSizes(live);
    const paths = new Set(pages.map(({ path }) => path));
    for (const [path, id] of site.ids) {
      if (paths.has(path)) continue;
      index.discard(id);
      entries.delete(id);
      site.ids.delete(path);
    }
    for await (const batch of inBatches(pages.filter(({ path }) => !site.ids.has(path)))) {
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
        ids: new Map(),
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
      const tag = language?.toLowerCase();
      const results = index.search(sought.join(" "), {
        boost: { title: 3, keywords: 3, description: 1.5 },
        prefix: (word) => word.length >= 4,
        fuzzy: (word) => (word.length >= 7 ? 1 : false),
        // A boost of nothing leaves a page out before it is scored.
        boostDocument(id) {
          const entry = entries.get(id);
          return entry && shown.has(entry.site) && (!tag || entry.page.language.toLowerCase() === tag)
            ? 1
            : 0;
        },
      });
      return results.slice(0, limit).flatMap(({ id, queryTerms, terms }) => {
        const entry = entries.get(id);
        if (!entry) return [];
        const { site, page, text } = entry;
        const excerpt = excerptOf(text, terms) ?? page.description;
        return { project: site.project, page, excerpt, coverage: queryTerms.length / sought.length };
      });
    },
  };
}
