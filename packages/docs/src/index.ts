export { type DocsFile, toFiles } from "./files.ts";
export {
  type Manifest,
  type ManifestError,
  type ManifestOperation,
  type RemedyOutline,
  type Transport,
  toManifest,
} from "./manifest.ts";
export { toLlmsTxt, toMarkdown } from "./markdown.ts";
export { GENERATED_NOTICE } from "./notice.ts";
export { type ErrorComponents, toErrorComponents, toOpenApi } from "./openapi/document.ts";
export type { DocsOptions } from "./options.ts";
export { serveDocs } from "./serve.ts";
export { describeRemedy, describeSurfaces, describeTransport, SURFACE_NAMES } from "./wording.ts";
