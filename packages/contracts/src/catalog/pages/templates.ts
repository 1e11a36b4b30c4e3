import type { JsonObject } from "../../model/json.ts";
import { toJsonSchema } from "../../model/json-schema.ts";
import { customMetadata, knowledgeMetadata } from "./fields.ts";

export type TemplateId = "doc" | "faq" | "custom-page";

export type Template = {
  id: TemplateId;
  description: string;
  /** The operation that makes such a page. */
  operation: string;
  forbids_is_faq: boolean;
  /** JSON Schema of `metadata`. */
  schema: JsonObject;
  metadata_example: JsonObject;
  /** An example of `content`, or of `body_source`. */
  body_example: string;
};

const knowledge = {
  operation: "create-page",
  forbids_is_faq: false,
  schema: toJsonSchema(knowledgeMetadata(), "input"),
};

export const TEMPLATES: Readonly<Record<TemplateId, Template>> = {
  doc: {
    ...knowledge,
    id: "doc",
    description: "A page of Markdown. Its title is the level-1 heading, so its own headings start at ##.",
    metadata_example: {
      title: "Opening hours and holidays",
      description: "When each of our dining rooms opens and closes, public holidays included.",
      slug: "opening-hours",
      keywords: ["hours", "holidays"],
    },
    body_example: "## Hours\n\nWe open at noon.",
  },
  faq: {
    ...knowledge,
    id: "faq",
    description:
      "Questions and answers in Markdown: each ## heading is a question, and the text under it the answer.",
    metadata_example: {
      title: "Questions about booking",
      description: "How to book a table, change a booking, or bring a large group to dinner.",
      slug: "booking-questions",
      template: "faq",
      is_faq: true,
    },
    body_example: "## Can I book for today?\n\nYes, until five.",
  },
  "custom-page": {
    id: "custom-page",
    operation: "upload-custom-page",
    forbids_is_faq: true,
    schema: toJsonSchema(customMetadata(), "input"),
    description:
      'A page of HTML, served in a sandbox. Mark text as <T key="…">text</T>, <T key="…" default="…"> or data-t-key="…"; strings overrides it by key, as plain text. A key has two or more of a-z, 0-9, _ and ., and starts with a letter. No href may be javascript:, data: or vbscript:. At most 2 MB.',
    metadata_example: {
      title: "Summer on the terrace",
      description: "Long tables, cold drinks and live music on our terrace, every evening in July.",
      slug: "summer",
    },
    body_example: '<h1><T key="hero.title">Summer on the terrace</T></h1>',
  },
};
