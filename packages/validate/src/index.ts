export { applyPatch } from "./apply-patch.ts";
export * from "./dispatcher.ts";
export { nearest } from "./nearest.ts";
export { parse, parseParams, refusal } from "./refusal.ts";
export * from "./validate.ts";
