import {
  type Contract,
  errorsOf,
  type JsonSchema,
  type Operation,
  type Route,
  toJsonSchema,
} from "@recourse/contracts";
import { oas31 } from "openapi3-ts";
import { asSchema, errorResponses, errorSchemas, RESPONSE_HEADERS } from "./error-components.ts";

export interface OpenApiOptions {
  serverUrl?: string;
  /** Any one of these admits a call to an operation that has a scope. */
  securitySchemes?: Record<string, oas31.SecuritySchemeObject>;
}

/** The OpenAPI 3.1 document of a contract. Each operation lists exactly the errors that it can raise. */
export function toOpenApi(
  contract: Contract,
  { serverUrl, securitySchemes = {} }: OpenApiOptions = {},
): oas31.OpenAPIObject {
  const builder = oas31.OpenApiBuilder.create()
    .addOpenApiVersion("3.1.0")
    .addInfo({ title: contract.name, version: contract.version, description: contract.description });
  if (serverUrl) builder.addServer({ url: serverUrl });
  for (const [name, scheme] of Object.entries(securitySchemes)) builder.addSecurityScheme(name, scheme);
  const routed = [...contract.operations.values()].flatMap((operation) =>
    operation.route ? { operation, route: operation.route } : [],
  );
  const raised = new Set(routed.flatMap(({ operation }) => errorsOf(operation, "rest")));
  for (const [name, schema] of Object.entries(errorSchemas(raised))) builder.addSchema(name, schema);
  for (const { operation, route } of routed) {
    const { scope } = operation;
    const security = scope
      ? Object.entries(securitySchemes).map(([name, { type }]) => ({
          [name]: type === "oauth2" ? [scope] : [],
        }))
      : [];
    builder.addPath(route.path, {
      [route.method.toLowerCase()]: { ...describe(contract, operation, route), security },
    });
  }
  return builder.getSpec();
}

function describe(contract: Contract, operation: Operation, route: Route): oas31.OperationObject {
  const { name, title, description, role, status, input, output } = operation;
  const success = { "application/json": { schema: asSchema(toJsonSchema(output, "output")) } };
  return {
    operationId: name,
    summary: title,
    description: role ? `${description}\n\nNeeds the role \`${role}\`.` : description,
    ...placeInput(toJsonSchema(input, "input"), route),
    responses: {
      [status]: { description: "Success", headers: RESPONSE_HEADERS, content: success },
      ...errorResponses(contract, errorsOf(operation, "rest")),
    },
  };
}

/** What the path does not hold goes in the query, or in the body where the method has one. */
function placeInput(
  input: JsonSchema,
  { method, parameters: inPath }: Route,
): Pick<oas31.OperationObject, "parameters" | "requestBody"> {
  const { properties = {}, required = [] } = input;
  const hasBody = method !== "GET" && method !== "DELETE";
  const fields = Object.entries(properties as Record<string, JsonSchema>);
  const inBody = fields.filter(([name]) => hasBody && !inPath.includes(name));
  const parameters = fields
    .filter((field) => !inBody.includes(field))
    .map(
      ([name, schema]): oas31.ParameterObject => ({
        name,
        in: inPath.includes(name) ? "path" : "query",
        required: required.includes(name),
        description: schema.description,
        schema: asSchema(schema),
      }),
    );
  const schema = asSchema({
    ...input,
    properties: Object.fromEntries(inBody),
    required: required.filter((name) => !inPath.includes(name)),
  });
  return {
    parameters,
    ...(inBody.length > 0 && {
      requestBody: { required: true, content: { "application/json": { schema } } },
    }),
  };
}
