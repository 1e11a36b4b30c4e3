import {
  type Contract,
  type ErrorEntry,
  errorsOf,
  type Operation,
  type Route,
  standardErrors,
} from "@recourse/contracts";

/** An operation as REST offers it. */
export interface RestOperation {
  operation: Operation;
  route: Route;
  /** Its errors, by HTTP status in rising order. */
  errors: [status: number, entries: ErrorEntry[]][];
  /** The optional request headers that it reads. */
  headers: RequestHeader[];
}

export interface RequestHeader {
  name: string;
  description: string;
  example: string;
}

const PREFER: RequestHeader = {
  name: "Prefer",
  description:
    "With handling=lenient, the server applies a complete, automatic patch itself instead of refusing the input. The answer then has the patch as _repaired, and a Preference-Applied header.",
  example: "handling=lenient",
};

const IDEMPOTENCY_KEY: RequestHeader = {
  name: "Idempotency-Key",
  description:
    "A unique value of your choice, such as a UUID, that makes the call safe to repeat. A repeat gets the first answer; the same key with another input gets idempotency_key_reused.",
  example: "5b1f7c1e-8a0d-4c57-9d43-0f6f2a9b7e11",
};

// The HTTP server refuses these before it knows the operation, but to a caller they are that call's answer.
const BEFORE_ROUTING = [
  standardErrors.malformed_request,
  standardErrors.request_timeout,
  standardErrors.headers_too_large,
];

export function restOperations(contract: Contract): RestOperation[] {
  if (!contract.surfaces.includes("rest")) return [];
  return [...contract.operations.values()].flatMap((operation) => {
    if (!operation.route) return [];
    const entries = [...new Set([...errorsOf(operation, "rest"), ...BEFORE_ROUTING])];
    const statuses = [...new Set(entries.map(({ wire }) => wire.status))].sort((a, b) => a - b);
    const takesKey = entries.some(({ code }) => code === "idempotency_key_reused");
    return {
      operation,
      route: operation.route,
      errors: statuses.map((status) => [status, entries.filter(({ wire }) => wire.status === status)]),
      headers: takesKey ? [PREFER, IDEMPOTENCY_KEY] : [PREFER],
    };
  });
}

/** Where a field of the input goes. What the path does not hold goes in the body, if the method has one. */
export function placeOf(field: string, { method, parameters }: Route): "path" | "query" | "body" {
  if (parameters.includes(field)) return "path";
  return method === "GET" || method === "DELETE" ? "query" : "body";
}
