import { z } from "zod";
import { editSize, pageId, revisionField, savedRevision } from "../history/fields.ts";
import { languageField, pathField, slugField } from "./fields.ts";

export const pageName = {
  path: pathField.optional(),
  slug: slugField.optional(),
  language: languageField().optional(),
};

export const baseRevision: z.ZodOptional<z.ZodString> = revisionField
  .describe(
    "From the read or write that this call is based on. The call is refused if the page has changed since. Left out, it is the one that you last read or wrote, so agents that share a key must send it.",
  )
  .optional();

export const savedDraft = z.object({
  page_id: pageId,
  path: z.string().describe("The draft's path."),
  slug: z.string(),
  language: z.string(),
  status: z.literal("draft"),
  revision: savedRevision,
  ...editSize.shape,
});

export const warning: z.ZodOptional<z.ZodString> = z
  .string()
  .optional()
  .describe("A consequence that may not be meant. Tell the person.");
