export * from "./error-resources.ts";
export * from "./tools.ts";
