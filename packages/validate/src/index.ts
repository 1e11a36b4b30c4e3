export { applyPatch } from "./apply-patch.ts";
export { createDispatcher, type DispatcherOptions, type Handlers } from "./dispatcher.ts";
export type { AsyncRule, Checks, InputSchema } from "./inspect.ts";
export { LIMITS } from "./limits.ts";
export { nearest } from "./nearest.ts";
export { parse, parseParams, refusal } from "./refusal.ts";
export { unknownTool } from "./unknown-tool.ts";
export { isValid, type Validation, type ValueOf, validate, validateAsync } from "./validate.ts";
