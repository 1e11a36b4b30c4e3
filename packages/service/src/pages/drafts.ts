import { MAX_PAGES, type PageMetadata, pageErrors } from "@recourse/contracts/service";
import type { Output, ProjectContext } from "../context.ts";
import { newId, randomText } from "../ids.ts";
import { countPages } from "../projects.ts";
import { draftOf } from "./find-page.ts";
import { freePath } from "./free-names.ts";
import type { PageHead } from "./page.ts";

export interface DraftContent {
  metadata: PageMetadata;
  body: string;
  strings?: Record<string, string>;
}

type Draft = Output<"create-page">;

/** Starts a new page, as a draft. */
export async function addDraft(context: ProjectContext, path: string, content: DraftContent): Promise<Draft> {
  if (context.project.page_count >= MAX_PAGES) throw pageErrors.page_limit_reached({ limit: MAX_PAGES });
  return insertDraft(context, path, content, newId("pag"));
}

async function insertDraft(
  { db, project, now }: ProjectContext,
  path: string,
  content: DraftContent,
  pageId: string,
): Promise<Draft> {
  await db
    .insertInto("pages")
    .values({
      ...columns(content, now),
      project_id: project.id,
      path,
      page_id: pageId,
      status: "draft",
      created_at: now,
    })
    .execute();
  await countPages(db, project, 1);
  return summary(path, content);
}

/** Writes a page's one draft. A live page is left serving. */
export async function writeDraft(
  context: ProjectContext,
  page: PageHead,
  content: DraftContent,
): Promise<Draft> {
  const { db, project, now } = context;
  const draft = await draftOf(context, page);
  if (!draft)
    return insertDraft(context, await freePath(context, `${page.path}-draft`), content, page.page_id);
  await db
    .updateTable("pages")
    .set(columns(content, now))
    .where("project_id", "=", project.id)
    .where("path", "=", draft.path)
    .execute();
  return summary(draft.path, content);
}

function columns({ metadata, body, strings }: DraftContent, now: number) {
  const { slug, language, type } = metadata;
  return {
    slug,
    language,
    type,
    revision: randomText(8),
    updated_at: now,
    position: metadata.order ?? Number.MAX_SAFE_INTEGER,
    metadata: JSON.stringify(metadata),
    strings: strings ? JSON.stringify(strings) : null,
    body,
  };
}

function summary(path: string, { metadata: { slug, language } }: DraftContent): Draft {
  return { path, slug, language, status: "draft" };
}
