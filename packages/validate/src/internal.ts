// For Recourse's own packages. What is not also in the public entry may change in any release.
// A type that none of them imports is here so that an app's declaration files can name it.

export { copyOf } from "./copy.ts";
export type { DispatcherOptions } from "./dispatch/dispatcher.ts";
export { unlessFalse } from "./dispatch/gate.ts";
export { effectOfAnnotations, effectOfMethod, hasConfirmationField, repairEffectOf } from "./effects.ts";
export { fieldFromUrl, fromUrl, membersOf } from "./from-url.ts";
export * from "./index.ts";
export type { AsyncRule } from "./inspect.ts";
export { type Candidate, effectOfTool, type ListedTool, type Review, reviewCall } from "./listed-tool.ts";
export { forRequest, type ParseOptions } from "./parse.ts";
export { refusalWithPatches } from "./refusal.ts";
export { describeRepair } from "./repair/applied.ts";
export { sameJson } from "./same-json.ts";
export { type Keywords, subschemasByField } from "./schemas/keywords.ts";
export { isDeclarative } from "./schemas/prepare.ts";
export { toolInputSchema } from "./schemas/tool-input.ts";
export { matchToolName } from "./tool-names.ts";
export { type Refused, readObject, type ValueOf, validateParsed } from "./validate.ts";
