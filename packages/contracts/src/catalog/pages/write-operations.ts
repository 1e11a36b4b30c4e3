import { z } from "zod";
import { schemaMessage } from "../../model/language/words.ts";
import { projectNameField } from "../access/project-name.ts";
import { projectId as project_id, securedOperation } from "../access/secured-operation.ts";
import { historyErrors } from "../history/errors.ts";
import { publishingErrors } from "../publishing/errors.ts";
import { customPageErrors } from "./custom-page-errors.ts";
import { editErrors } from "./edit-errors.ts";
import { pageErrors } from "./errors.ts";
import { customMetadata, editsField, knowledgeMetadata, MAX_BODY_SIZE, pathField } from "./fields.ts";
import { baseRevision, pageName, savedDraft, warning } from "./operation-fields.ts";
import { noOpeningH1 } from "./rules/heading.ts";
import { contentOrEdits, notCustom, someChange, somethingToFind, visibleMetadata } from "./rules/metadata.ts";
import { flatPath, oneWayToName, slugAt } from "./rules/names.ts";
import { hexColor } from "./rules/theme.ts";
import { pageWords } from "./words.ts";

const content = z.string().max(MAX_BODY_SIZE).describe("Markdown. It must not open with a level-1 heading.");
const metadataRules = [slugAt("metadata", "slug"), visibleMetadata];
const markerText = z.string().max(100_000);
const overwriting = {
  role: "editor",
  scope: "pages:write",
  effect: "destructive",
  idempotent: true,
} as const;

export const pageWrites = [
  securedOperation({
    name: "create-page",
    title: "Create a page",
    description:
      "Creates a knowledge (Markdown) page as a draft. It goes live with publish and publish-confirm. A translation is a page of its own: the same slug, another language and another path.",
    route: "POST /v1/projects/{project_id}/pages",
    status: 201,
    role: "editor",
    scope: "pages:write",
    effect: "write",
    input: z.object({
      project_id,
      path: pathField.meta({
        ...pathField.meta(),
        description: "A flat id that you choose, with no slash, and that no page has in any language.",
      }),
      metadata: knowledgeMetadata(),
      content,
    }),
    output: savedDraft,
    etag: "revision",
    invalid: pageErrors.ValidationFailed,
    rules: [flatPath("create"), ...metadataRules, notCustom, noOpeningH1],
    errors: [
      pageErrors.invalid_id_format,
      pageErrors.path_exists,
      pageErrors.slug_in_use,
      pageErrors.page_limit_reached,
    ],
  }),
  securedOperation({
    ...overwriting,
    name: "update-page",
    title: "Edit a page",
    description:
      "Changes a knowledge page, named by path or by slug and language. Read the page first. edits changes some passages and keeps the rest. content replaces the whole text. metadata changes only the fields that you send. The answer says how much was added and removed: check that it is what you meant. Edits of a live page gather in one draft, and the live page keeps serving. A new metadata.slug or metadata.language moves the page: to add a translation, use create-page.",
    route: "PATCH /v1/projects/{project_id}/page",
    input: z.object({
      project_id,
      ...pageName,
      metadata: knowledgeMetadata().partial().optional(),
      edits: editsField.optional(),
      content: content
        .describe("The page's whole new text, in Markdown. It must not open with a level-1 heading.")
        .optional(),
      revision: baseRevision,
    }),
    output: savedDraft.extend({ warning }),
    etag: "revision",
    ifMatch: "revision",
    invalid: pageErrors.ValidationFailed,
    rules: [
      oneWayToName,
      someChange,
      contentOrEdits,
      somethingToFind,
      flatPath("change"),
      slugAt("slug"),
      ...metadataRules,
      notCustom,
      noOpeningH1,
    ],
    errors: [
      pageErrors.invalid_id_format,
      pageErrors.page_not_found,
      pageErrors.slug_in_use,
      pageErrors.wrong_tool_custom_page,
      editErrors.edits_do_not_apply,
      historyErrors.revision_conflict,
      publishingErrors.duplicate_draft_target,
    ],
  }),
  securedOperation({
    ...overwriting,
    name: "upload-custom-page",
    title: "Upload a custom page",
    description:
      "Creates or replaces an HTML page as a draft, by slug and language. It replaces the whole page, strings included. Leave revision out for a new page or translation. get-doc-template with id custom-page explains the markers.",
    route: "PUT /v1/projects/{project_id}/custom-pages",
    input: z.object({
      project_id,
      project_name: projectNameField,
      metadata: customMetadata(),
      body_source: z.string().min(1).describe("HTML, at most 2 MB."),
      strings: z
        .union([z.record(z.string(), markerText), z.array(z.object({ key: z.string(), text: markerText }))])
        .optional()
        .describe(
          'This language\'s text for each marker key, as in {"hero.title":"Verano"} or [{"key":"hero.title","text":"Verano"}].',
        ),
      revision: baseRevision,
    }),
    output: savedDraft.extend({ translatable_strings: z.record(z.string(), z.string()) }),
    etag: "revision",
    ifMatch: "revision",
    rules: metadataRules,
    errors: [
      pageErrors.wrong_tool_knowledge_page,
      historyErrors.revision_conflict,
      pageErrors.page_not_found,
      pageErrors.page_limit_reached,
      ...Object.values(customPageErrors),
    ],
  }),
  securedOperation({
    ...overwriting,
    name: "set-theme",
    title: "Set the theme",
    description:
      "Sets the site's accent colour, as a draft until the next publish. Setting the live colour drops that draft.",
    route: "PUT /v1/projects/{project_id}/theme",
    input: z.object({
      project_id,
      accent_color: z
        .string()
        .regex(/^#[0-9a-fA-F]{6}$/, { error: schemaMessage(pageWords.notAColor) })
        .meta({ description: "As #rrggbb.", examples: ["#b4451f"] }),
    }),
    output: z.object({ accent_color: z.string(), status: z.enum(["live", "draft"]) }),
    rules: [hexColor],
  }),
] as const;
