// For Recourse's own packages. What is not also in the public entry may change in any release.
// A type that none of them imports is here so that an app's declaration files can name it.

export { fromHttpError, headersOf, withHttpRefusals } from "./catalog/foreign/http-error.ts";
export { fromOAuthError } from "./catalog/foreign/http-oauth-error.ts";
export { openApiFindings } from "./catalog/foreign/http-openapi-error.ts";
export { fromHttpStatus } from "./catalog/foreign/http-status.ts";
export { clientErrors, foreignWords, wordlessFailure } from "./catalog/standard/client.ts";
export { faultWords, typeTitles } from "./catalog/standard/fault-words.ts";
export { IDEMPOTENCY_META_KEY } from "./catalog/standard/idempotency.ts";
export { inputIssues } from "./catalog/standard/input-issues.ts";
export type { Place } from "./catalog/standard/issue-terms.ts";
export type { MalformedReason } from "./catalog/standard/json-rpc.ts";
export { proxyErrors } from "./catalog/standard/proxy.ts";
export {
  apiReferenceWords,
  errorReferenceWords,
  referenceWords,
} from "./catalog/standard/reference-words.ts";
export { repairWords } from "./catalog/standard/repair-words.ts";
export * from "./index.ts";
export * from "./languages.ts";
export { convertZod } from "./model/convert-zod.ts";
export type { ContractDefinition, OperationOf } from "./model/define-contract.ts";
export type { DeprecatedErrorFactory, ErrorDefinition, ErrorFactory } from "./model/define-errors.ts";
export type { HttpMethod, OperationDefinition, Route, ValidInputOf } from "./model/define-operation.ts";
export { type Deprecation, describeDeprecation, withDeprecation } from "./model/deprecation.ts";
export type { Call, Dispatch, Outcome } from "./model/dispatch.ts";
export type { Catalog, ErrorEntry, FailedCall, Wire } from "./model/error-entry.ts";
export type { RequestContext } from "./model/error-event.ts";
export {
  ERROR_TYPES,
  isErrorType,
  isFailure,
  SURFACES,
  type Surface,
  type TypeDefaults,
  typeOfStatus,
} from "./model/error-types.ts";
export { describeError, explainError, whoCanAct } from "./model/explain.ts";
export { type FaultMembers, faultSchema, readFault } from "./model/fault.ts";
export { amendFault, type RaiseOptions } from "./model/fault-error.ts";
export {
  type ExpectedRange,
  fieldOf,
  type IssueDetails,
  type IssueList,
  issueAt,
  issueIn,
  issueSchema,
  MAX_ISSUES,
  withEnglish,
} from "./model/issue.ts";
export {
  canonicalJson,
  isJsonObject,
  isPlainObject,
  type JsonObject,
  parseJson,
  setMember,
} from "./model/json.ts";
export {
  declaredNames,
  fieldNamesOf,
  type JsonSchema,
  jsonSchemaOf,
  resolveRef,
} from "./model/json-schema.ts";
export { deprecationIn, errorKey, whenIn } from "./model/language/error-texts.ts";
export { type Formats, nativeName } from "./model/language/formats.ts";
export { translationGaps } from "./model/language/gaps.ts";
export {
  ENGLISH,
  findLanguage,
  type Language,
  type Languages,
  languageFor,
  languagesOf,
  type Translation,
  type Translations,
} from "./model/language/language.ts";
export { englishOf } from "./model/language/translate.ts";
export { Phrase, type Text, textIn, wordsIn } from "./model/language/words.ts";
export { errorsOf } from "./model/operation-errors.ts";
export { mayHaveWritten, withoutAutoRepeat } from "./model/outcome.ts";
export { type PatchStep, patchSchema } from "./model/patch.ts";
export { type Path, parsePointer, toPointer } from "./model/pointer.ts";
export { clip, count, oneLine, shortJson } from "./model/quote.ts";
export { redact } from "./model/redaction/redact-event.ts";
export {
  type AuthorizeRemedy,
  type CallRemedy,
  type EscalateRemedy,
  findRemedy,
  type PatchRemedy,
  remedySchema,
  type WaitRemedy,
} from "./model/remedy.ts";
export { type Rendered, type RenderOptions, remediesOf, renderExample } from "./model/render.ts";
export { createReporter, type ReportOptions } from "./model/reporter.ts";
export {
  type InputOfSchema,
  isStandardSchema,
  isZod4Schema,
  type OutputOfSchema,
  requireSchema,
  type StandardIssue,
  type StandardSchema,
} from "./model/schema.ts";
export { isSecretField } from "./model/secret-field.ts";
export { MAX_FAULT_BYTES } from "./model/size-limit.ts";
export {
  borrowedCallSpan,
  type CallFailure,
  type CallSpan,
  isInToolSpan,
  type SpanDescription,
  startCallSpan,
  traceMeta,
} from "./tracing/call-span.ts";
export { failureOfResponse, mcpSpan } from "./tracing/mcp.ts";
export { traceFault, traceOperation, traceRepair, traceRequestId } from "./tracing/record.ts";
export { deprecationHeaders } from "./wire/deprecation.ts";
export { type HttpAnswer, type HttpReading, isResponse, JSON_TYPE, retryAfterSeconds } from "./wire/http.ts";
export type { JsonRpcError } from "./wire/json-rpc.ts";
export { chooseLanguage, LANGUAGE_META_KEY, type LanguageWishes } from "./wire/language.ts";
export {
  encodeMcpRefusal,
  FAULT_META_KEY,
  type McpChannel,
  type McpErrorResult,
  mcpChannel,
} from "./wire/mcp.ts";
export { type OAuthError, toOAuthError } from "./wire/oauth.ts";
export type { RestOptions } from "./wire/rest.ts";
export { issueLine } from "./wire/text.ts";
