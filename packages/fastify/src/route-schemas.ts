import {
  type FaultError,
  isJsonObject,
  isStandardSchema,
  type JsonObject,
  openApiFindings,
  type Path,
  type Schema,
  toPointer,
  valueAt,
} from "@recourse/contracts/internal";
import {
  applyPatch,
  effectOfMethod,
  fromUrl,
  refusal,
  refusalWithPatches,
  sameJson,
  validateAsync,
} from "@recourse/validate/internal";
import type { FastifyError, FastifyRequest } from "fastify";
import { asSent, copyForAjv, type Part } from "./as-sent.ts";

const bundles = new WeakMap<object, Schema>();

export function isSchemaError(thrown: unknown): thrown is FastifyError {
  return isJsonObject(thrown) && thrown.code === "FST_ERR_VALIDATION" && thrown.statusCode === 400;
}

/**
 * The Fault for a request that a route's schema refused. Fastify's validator decides what is valid, so a request
 * that passed before still does. Ours then finds every issue, and the patches.
 */
export async function schemaFault(
  error: FastifyError,
  request: FastifyRequest,
): Promise<FaultError | undefined> {
  // A schema that we cannot read, such as one of Joi, throws.
  const withPatches = await validatePart(request, error).catch(() => undefined);
  return withPatches ?? fromAjv(error);
}

async function validatePart(request: FastifyRequest, error: FastifyError): Promise<FaultError | undefined> {
  const part = error.validationContext as Part;
  const kept = asSent(request, part);
  if (kept === undefined) return undefined;
  const { params, body = null, query: querystring, headers } = request;
  const parts = { params, body, querystring, headers };
  const mediaType = request.headers["content-type"]?.split(";")[0]?.trim().toLowerCase() ?? "";
  // If the validator alone does not make the same of it, a hook has changed it, and the schema is not the caller's.
  const replayed = copyForAjv(kept);
  await passes(request, part, mediaType, replayed);
  if (!sameJson(replayed, parts[part])) return undefined;

  // The app's own parser may have made values that JSON lacks, such as dates.
  const sent: unknown = JSON.parse(JSON.stringify(kept));
  const declared = request.routeOptions.schema?.[part];
  const schema = withSharedSchemas(request, valueAt(declared, ["content", mediaType, "schema"]) ?? declared);
  const input: unknown = part === "body" ? sent : fromUrl(sent, schema);
  const checked = await validateAsync(input, { schema, effect: effectOfMethod(request.method) });
  if (checked.ok) return undefined;

  // A value that Ajv has coerced and accepted is no issue, and a hook may need it as it was sent.
  const coerced = checked.findings.filter(({ path }) => wasCoerced(input, replayed, path, error));
  const findings = checked.findings.filter((finding) => !coerced.includes(finding));
  const coercedAt = new Set(coerced.map(({ path }) => toPointer(path)));
  // What a hook would make of the patched request cannot be tried.
  const untried = hasOwnHook(request) && { auto: false, complete: false };
  const patches = checked.patches
    .map((offer) => ({ ...offer, ...untried, patch: offer.patch.filter(({ path }) => !coercedAt.has(path)) }))
    .filter(({ patch }) => patch.length > 0);
  // Fastify stops at the first part that fails, and the app's Ajv may have keywords and formats of its own.
  for (const offer of patches)
    for (const [name, value] of Object.entries({ ...parts, [part]: applyPatch(input, offer.patch) }))
      offer.complete &&= await passes(request, name as Part, mediaType, copyForAjv(value));
  return findings.length > 0 ? refusalWithPatches({ ok: false, findings, patches }) : undefined;
}

/**
 * Whether the route has a `preValidation` hook besides ours. Only Fastify's private route context tells, so the
 * answer is yes if that cannot be read.
 */
function hasOwnHook(request: FastifyRequest): boolean {
  const key = Object.getOwnPropertySymbols(request).find(
    ({ description }) => description === "fastify.context",
  );
  const hooks = key && valueAt(Reflect.get(request, key), ["preValidation"]);
  return !Array.isArray(hooks) || hooks.length > 1;
}

/** Whether Ajv turned the text at `path` into a number or a boolean, and then had nothing against it. */
function wasCoerced(
  sent: unknown,
  validated: unknown,
  path: Path,
  { validation = [] }: FastifyError,
): boolean {
  return (
    typeof valueAt(sent, path) === "string" &&
    ["number", "boolean"].includes(typeof valueAt(validated, path)) &&
    validation.every(({ instancePath }) => instancePath !== toPointer(path))
  );
}

/** Whether the route's own validator accepts `value` as this part of the request. It may change `value`. */
async function passes(
  request: FastifyRequest,
  part: Part,
  mediaType: string,
  value: unknown,
): Promise<boolean> {
  const compiled: unknown = request.getValidationFunction(part);
  const check = valueAt(compiled, [mediaType]) ?? compiled;
  try {
    const verdict: unknown = typeof check !== "function" || (await check(value));
    return verdict !== false && !valueAt(verdict, ["error"]);
  } catch {
    return false;
  }
}

/** A `$ref` may name a schema of `app.addSchema`. Our validator finds it by its `$id` among the definitions. */
function withSharedSchemas({ server }: FastifyRequest, declared: unknown): Schema {
  if (isStandardSchema(declared)) return declared;
  const schema = declared as JsonObject;
  if (!bundles.has(schema)) {
    const bundle = { ...schema, $defs: { ...server.getSchemas(), ...(schema.$defs as object) } };
    bundles.set(schema, JSON.parse(JSON.stringify(bundle, optionalIfDefaulted)));
  }
  return bundles.get(schema) as Schema;
}

/** Ajv fills in defaults first, so a required field that has one is never missing. */
function optionalIfDefaulted(_key: string, node: unknown): unknown {
  if (!isJsonObject(node) || !Array.isArray(node.required)) return node;
  const required = node.required.filter(
    (name) => valueAt(node, ["properties", name, "default"]) === undefined,
  );
  return { ...node, required };
}

/** Ajv's own issues, which have no patches. express-openapi-validator passes on the same ones. */
function fromAjv({ validation = [], validationContext }: FastifyError): FaultError | undefined {
  const place = validationContext === "querystring" ? "query" : validationContext;
  const errors = validation.map(({ instancePath = "", keyword, message, params }) => {
    const key = params?.missingProperty ?? params?.additionalProperty;
    const path = `/${place}${instancePath}${key === undefined ? "" : toPointer([String(key)])}`;
    return { path, message, errorCode: keyword };
  });
  const findings = openApiFindings({ name: "Bad Request", status: 400, errors });
  return findings && refusal(findings);
}
