import { setImmediate } from "node:timers/promises";
import { clip } from "@recourse/contracts";
import MiniSearch from "minisearch";
import { type PageHead, pagesOf, readPages } from "../pages/page.ts";
import { pageText } from "../pages/page-text.ts";
import { type Project, toProject } from "../projects.ts";
import type { Store } from "../store/schema.ts";
import { countMatches, wordsOf } from "./words.ts";

const BATCH = 100;

export interface Match {
  project: Project;
  page: PageHead;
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
  /** The projects that have a live page. Until then a project is not public. */
  businesses(): Promise<Project[]>;
  find(query: Query): Promise<Match[]>;
}

interface Entry {
  projectId: string;
  page: PageHead;
  text: string;
}

export function createSearchIndex(db: Store): SearchIndex {
  const index = new MiniSearch({
    fields: ["title", "keywords", "description", "text"],
    tokenize: wordsOf,
    processTerm: (word) => word,
  });
  const entries = new Map<string, Entry>();
  const sites = new Map<string, { project: Project; revision: number; paths: Set<string> }>();
  let catchingUp: Promise<unknown> = Promise.resolve();

  /** A live page's path changes whenever its content does, so comparing paths finds every change. */
  async function update(project: Project): Promise<void> {
    const site = sites.get(project.id) ?? { project, revision: -1, paths: new Set<string>() };
    sites.set(project.id, Object.assign(site, { project }));
    if (site.revision >= project.site_revision) return;
    const live = pagesOf(db, project.id).where("status", "=", "live");
    const paths = new Set((await live.select("path").execute()).map((page) => page.path));
    for (const path of site.paths) {
      if (paths.has(path)) continue;
      index.discard(`${project.id}/${path}`);
      entries.delete(`${project.id}/${path}`);
      site.paths.delete(path);
    }
    const added = [...paths].filter((path) => !site.paths.has(path));
    for (let start = 0; start < added.length; start += BATCH) {
      for (const { body, strings, ...page } of await readPages(
        live.where("path", "in", added.slice(start, start + BATCH)),
      )) {
        const id = `${project.id}/${page.path}`;
        const text = pageText({ ...page, body, strings }).join("\n");
        const { title, description, keywords = [] } = page.metadata;
        index.add({ id, title, description, keywords: keywords.join(" "), text });
        entries.set(id, { projectId: project.id, page, text });
        site.paths.add(page.path);
      }
      await setImmediate();
    }
    site.revision = project.site_revision;
  }

  async function catchUp(projectId?: string): Promise<void> {
    const all = db.selectFrom("projects").selectAll();
    const projects = (await (projectId ? all.where("id", "=", projectId) : all).execute()).map(toProject);
    // One update at a time. A failed one leaves its revision behind, and the next read takes it up again.
    const next = async (): Promise<void> => {
      for (const project of projects) await update(project);
    };
    catchingUp = catchingUp.then(next, next);
    await catchingUp;
  }

  return {
    async businesses() {
      await catchUp();
      return [...sites.values()].filter((site) => site.paths.size > 0).map((site) => site.project);
    },
    async find({ words, projectId, language, limit }) {
      await catchUp(projectId);
      const sought = [...new Set(words)];
      const results = index.search(sought.join(" "), {
        tokenize: (query) => query.split(" "),
        boost: { title: 3, keywords: 3, description: 1.5 },
        prefix: (word) => word.length >= 4,
        fuzzy: (word) => (word.length >= 7 ? 1 : false),
        filter: ({ id }) => {
          const entry = entries.get(id);
          return (
            (!projectId || entry?.projectId === projectId) &&
            (!language || entry?.page.language.toLowerCase() === language.toLowerCase())
          );
        },
      });
      return results.slice(0, limit).flatMap(({ id, queryTerms, terms }) => {
        const entry = entries.get(id);
        const project = entry && sites.get(entry.projectId)?.project;
        return project
          ? {
              project,
              page: entry.page,
              excerpt: excerptOf(entry, terms),
              coverage: queryTerms.length / sought.length,
            }
          : [];
      });
    },
  };
}

function excerptOf({ page, text }: Entry, words: readonly string[]): string {
  let best = { block: page.metadata.description, matches: 0 };
  for (const block of text.split("\n")) {
    const matches = countMatches(words, block);
    if (matches > best.matches) best = { block, matches };
  }
  return clip(best.block, 500);
}
