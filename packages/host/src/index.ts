export * from "./app.ts";
export { run } from "./run.ts";
export { readSettings, type Settings } from "./settings.ts";
export { openStoreOf, type Running, type StartOptions, start } from "./start.ts";
export { StartError } from "./start-error.ts";
