import { a2aErrors } from "./a2a.ts";
import { callErrors } from "./call.ts";
import { credentialErrors } from "./credentials.ts";
import { httpErrors } from "./http.ts";
import { idempotencyErrors } from "./idempotency.ts";
import { jsonRpcErrors } from "./json-rpc.ts";
import { mcpErrors } from "./mcp.ts";

/** The errors that any server can meet, and that the adapters raise. Every contract includes them. */
export const standardErrors: typeof callErrors &
  typeof credentialErrors &
  typeof httpErrors &
  typeof idempotencyErrors &
  typeof jsonRpcErrors &
  typeof mcpErrors &
  typeof a2aErrors = {
  ...callErrors,
  ...credentialErrors,
  ...httpErrors,
  ...idempotencyErrors,
  ...jsonRpcErrors,
  ...mcpErrors,
  ...a2aErrors,
};
