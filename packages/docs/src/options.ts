import type { oas31 } from "openapi3-ts";

/** What the docs need to know about a server, beyond its contract. */
export interface DocsOptions {
  /** Where the REST API is served. */
  serverUrl?: string;
  /** Any one of these admits a call to an operation that has a scope. */
  securitySchemes?: Record<string, oas31.SecuritySchemeObject>;
  /** Where the MCP endpoint sends errors that declare a JSON-RPC code. As a tool result by default. */
  declaredErrors?: "result" | "protocol";
  /** The URL of the RFC 9728 document that a bearer challenge points to. */
  resourceMetadata?: string;
}
