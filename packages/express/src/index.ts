export * from "./body.ts";
export * from "./credentials.ts";
export * from "./edge.ts";
export * from "./error-handler.ts";
export * from "./json-rpc-front.ts";
export * from "./middleware.ts";
export { requestIdOf, requestIds } from "./request-id.ts";
export * from "./rest-router.ts";
export * from "./server.ts";
