export * from "./errors.ts";
export * from "./form-errors.ts";
export * from "./inputs.ts";
