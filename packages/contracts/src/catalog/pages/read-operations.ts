import { z } from "zod";
import { schemaMessage } from "../../model/language/words.ts";
import { projectId as project_id, securedOperation } from "../access/secured-operation.ts";
import { accessWords } from "../access/words.ts";
import { pageId, savedRevision } from "../history/fields.ts";
import { publishingErrors } from "../publishing/errors.ts";
import { pageErrors } from "./errors.ts";
import { pageType, storedMetadata } from "./fields.ts";
import { pageName } from "./operation-fields.ts";
import { flatPath, oneWayToName, slugAt } from "./rules/names.ts";

const listedPage = z.object({
  page_id: pageId,
  revision: savedRevision,
  path: z.string(),
  slug: z.string(),
  language: z.string(),
  title: z.string(),
  type: pageType,
});
const jsonObject = z.record(z.string(), z.unknown());
const reading = { role: "viewer", scope: "read", effect: "read" } as const;

export const pageReads = [
  securedOperation({
    name: "get-doc-template",
    title: "Get a page template",
    description:
      "Gives the rules for a kind of page: the schema of its metadata, and an example that passes.",
    route: "GET /v1/templates/{id}",
    scope: "read",
    effect: "read",
    input: z.object({ id: z.enum(["doc", "faq", "custom-page"]) }),
    output: z.object({
      id: z.string(),
      description: z.string(),
      operation: z.string(),
      forbids_is_faq: z.boolean(),
      schema: jsonObject,
      metadata_example: jsonObject,
      body_example: z.string(),
    }),
  }),
  securedOperation({
    ...reading,
    name: "get-project-state",
    title: "Get a project's state",
    description:
      "Gives a project's name, languages and theme, and lists its live pages and drafts with their current paths.",
    route: "GET /v1/projects/{project_id}",
    input: z.object({
      project_id,
      limit: z
        .int()
        .min(1)
        .max(1000)
        .default(200)
        .describe("Pages per answer, drafts and live ones together."),
      cursor: z
        .string()
        .max(200)
        .regex(/^(?:draft|live):/, { error: schemaMessage(accessWords.notACursor) })
        .optional()
        .describe("next_cursor from the answer before."),
    }),
    output: z.object({
      project_id: z.string(),
      project_name: z.string(),
      site_url: z.string(),
      languages: z.array(z.string()),
      default_language: z.string(),
      theme: z.object({ accent_color: z.string(), draft_accent_color: z.string().optional() }),
      live_pages: z.array(listedPage.extend({ url: z.string() })),
      draft_pages: z.array(listedPage.extend({ live_path: z.string().optional() })),
      next_cursor: z.string().optional().describe("Present when there are more pages."),
    }),
  }),
  securedOperation({
    ...reading,
    name: "get-page-content",
    title: "Read a page",
    description:
      "Reads a page by path, or by slug and language. By slug it gives the draft, if there is one.",
    route: "GET /v1/projects/{project_id}/page",
    input: z.object({ project_id, ...pageName }),
    output: z.object({
      page_id: pageId,
      path: z.string(),
      status: z.enum(["live", "draft"]),
      revision: savedRevision,
      draft_path: z
        .string()
        .optional()
        .describe("On a live page that has a draft. Read that before you edit."),
      metadata: storedMetadata,
      content: z.string().optional().describe("On a knowledge page."),
      body_source: z.string().optional().describe("On a custom page."),
      strings: z.record(z.string(), z.string()).optional(),
    }),
    etag: "revision",
    rules: [oneWayToName, flatPath("read"), slugAt("slug")],
    errors: [
      pageErrors.invalid_id_format,
      pageErrors.page_not_found,
      publishingErrors.duplicate_draft_target,
    ],
  }),
] as const;
