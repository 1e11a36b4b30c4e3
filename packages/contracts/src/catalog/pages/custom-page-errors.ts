import { defineErrors } from "../../model/define-errors.ts";
import { countIssues, issueListSchema } from "../../model/issue.ts";

const upload = { type: "validation", mcp: -32602, surfaces: ["rest", "mcp"], data: issueListSchema } as const;

/** The checks of an upload. When it fails several, the code is the first of these, and `issues` has them all. */
export const customPageErrors = defineErrors({
  is_faq_forbidden: {
    ...upload,
    when: "A custom page's metadata has is_faq: true.",
    message: "is_faq=true is forbidden on custom-page docs (template.forbids_is_faq=true)",
    fix: "Remove is_faq, or write the FAQ as a knowledge page with create-page.",
    example: { issues: [] },
  },
  body_source_too_large: {
    ...upload,
    when: "body_source is over 2,097,152 bytes of UTF-8.",
    message: "body_source is above the 2 MB hard cap",
    fix: "Move large embedded assets out of body_source, and link to them.",
    example: { issues: [] },
  },
  marker_extraction_failed: {
    ...upload,
    when: "A <T> or data-t-key marker cannot be read.",
    message: (found) => `Marker extraction failed (${countIssues(found)} issue(s))`,
    fix: "Correct the marker at each offset, then upload again. Keys match /^[a-z][a-z0-9_.]*[a-z0-9]$/.",
    example: { issues: [] },
  },
  blocked_href_scheme: {
    ...upload,
    when: "An href or xlink:href would be read by a browser as a javascript:, data: or vbscript: URL.",
    message: "body_source has a blocked href scheme",
    fix: "Use an https:, mailto: or tel: URL, a relative one, or an #anchor. data: is fine in src.",
    example: { issues: [] },
  },
});
