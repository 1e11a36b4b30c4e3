export * from "./connection.ts";
export * from "./load.ts";
export * from "./process.ts";
export * from "./rounds.ts";
export * from "./table.ts";
