import { defineErrors } from "../../model/define-errors.ts";

/** Where an MCP call carries its idempotency key, in `params._meta`. REST has the `Idempotency-Key` header. */
export const IDEMPOTENCY_META_KEY: string = "recourse/idempotency-key";

/** An operation that lists `idempotency_key_reused` promises to run at most once per key. */
export const idempotencyErrors = defineErrors({
  idempotency_key_reused: {
    type: "conflict",
    mcp: -32600,
    surfaces: ["rest", "mcp"],
    when: "The idempotency key was already used for another operation or input.",
    message: "This idempotency key was already used for a different call.",
    fix: "Send a new key with each new call, and the same key only to repeat a call unchanged.",
  },
  invalid_idempotency_key: {
    type: "validation",
    mcp: -32602,
    surfaces: ["rest", "mcp"],
    when: "The idempotency key is not 1 to 255 printable ASCII characters.",
    message: "The idempotency key is not 1 to 255 printable ASCII characters.",
    fix: "Send a UUID as the key.",
  },
});
