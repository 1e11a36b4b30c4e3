import {
  type Contract,
  type ErrorEntry,
  encodeRest,
  issueSchema,
  type JsonSchema,
  remedySchema,
  renderExample,
  toJsonSchema,
} from "@recourse/contracts";
import type { oas31 } from "openapi3-ts";

export function schemaRef(name: string): oas31.ReferenceObject {
  return { $ref: `#/components/schemas/${name}` };
}

export function asSchema(json: JsonSchema): oas31.SchemaObject {
  return json as oas31.SchemaObject;
}

const REQUEST_ID: oas31.HeaderObject = {
  description: "The id to give to support.",
  required: true,
  schema: { type: "string" },
};

export const RESPONSE_HEADERS: oas31.HeadersObject = { "X-Request-Id": REQUEST_ID };

/** The schemas of the common members, and of each of the given errors under its code. */
export function errorSchemas(entries: Iterable<ErrorEntry>): Record<string, oas31.SchemaObject> {
  const schemas: Record<string, oas31.SchemaObject> = {
    Issue: asSchema(toJsonSchema(issueSchema, "output")),
    Remedy: asSchema(toJsonSchema(remedySchema, "output")),
    Fault: {
      type: "object",
      required: ["type", "code", "requestId", "message", "remedies"],
      properties: {
        type: { type: "string" },
        code: { type: "string" },
        requestId: { type: "string" },
        message: { type: "string" },
        fix: { type: "string" },
        remedies: { type: "array", items: schemaRef("Remedy"), description: "Alternatives, best first." },
        docs: { type: "string", format: "uri" },
        outcome: { const: "unknown", description: "Present when a write may have happened." },
      },
    },
  };
  for (const { code, type, when, schema } of entries) {
    const { properties, required } = asSchema(toJsonSchema(schema, "output"));
    const issues = properties?.issues && { issues: { type: "array", items: schemaRef("Issue") } as const };
    const own: oas31.SchemaObject = {
      type: "object",
      required,
      properties: { type: { const: type }, code: { const: code }, ...properties, ...issues },
    };
    schemas[code] = { description: when, allOf: [schemaRef("Fault"), own] };
  }
  return schemas;
}

/** One response per HTTP status, each of which is one of the errors that have it. */
export function errorResponses(contract: Contract, entries: readonly ErrorEntry[]): oas31.ResponsesObject {
  const responses: oas31.ResponsesObject = {};
  for (const status of new Set(entries.map((entry) => entry.wire.status))) {
    const group = entries.filter((entry) => entry.wire.status === status);
    const examples = group.map((entry) => [
      entry.code,
      { summary: entry.when, value: JSON.parse(encodeRest(renderExample(contract, entry)).body) },
    ]);
    const waits = (status === 429 || status === 503) && {
      "Retry-After": { description: "In seconds.", required: true, schema: { type: "integer" } },
    };
    responses[status] = {
      description: group.map(({ code }) => `\`${code}\``).join(", "),
      headers: { ...RESPONSE_HEADERS, ...waits },
      content: {
        "application/json": {
          schema: { oneOf: group.map(({ code }) => schemaRef(code)) },
          examples: Object.fromEntries(examples),
        },
      },
    };
  }
  return responses;
}
