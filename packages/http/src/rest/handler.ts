import {
  type Contract,
  deprecationHeaders,
  type HttpAnswer,
  isJsonObject,
  type Operation,
  standardErrors,
  traceOperation,
  withHttpRefusals,
} from "@recourse/contracts/internal";
import { unlessFalse } from "@recourse/validate/internal";
import { type MatchFunction, match } from "path-to-regexp";
import { readOptionalJson } from "../body/read.ts";
import { callOperation, type EndpointOptions } from "../call-operation.ts";
import { createEdge, type FailureContext } from "../edge.ts";
import { type HttpReply, type HttpRequest, jsonAnswer, type Router } from "../handler.ts";
import { requestIdOf } from "../request-id.ts";
import { toEntityTag } from "./entity-tag.ts";
import { mergeInput, withoutLang } from "./input.ts";

export interface RestRouterOptions<Caller, Native extends unknown[]> extends EndpointOptions<Caller, Native> {
  /** What comes before every route, such as `/api`. Leave it out where the framework takes it off, as Express does. */
  basePath?: string;
}

/** The operations that share a path. */
interface Resource {
  matches: MatchFunction<Record<string, string>>;
  /** By HTTP method. */
  operations: Map<string, Operation>;
}

/** Serves each of a contract's operations at its route. */
export function restHandler<Caller, Native extends unknown[]>(
  contract: Contract,
  options: RestRouterOptions<Caller, Native>,
): Router<Native> {
  const { authenticate, dispatch, basePath = "" } = options;
  const edge = createEdge(contract, withHttpRefusals(options));
  const base = basePath.replace(/\/$/, "");
  const resources = resourcesOf(contract, base);

  async function serve(
    operation: Operation,
    parameters: Record<string, string>,
    request: HttpRequest<Native>,
    reply: HttpReply,
  ): Promise<HttpAnswer> {
    const context: FailureContext = {
      surface: "rest",
      call: { operation: operation.name, input: parameters },
      language: edge.languageOf(request),
    };
    // Before the credentials are checked, so that a refusal there shows its route too.
    traceOperation(operation, requestIdOf(reply), base + operation.route?.path);
    if (operation.deprecated)
      for (const [name, value] of deprecationHeaders(operation.deprecated)) reply.setHeader(name, value);
    try {
      const caller = await unlessFalse(authenticate(...request.native), "authenticate");
      context.caller = caller;
      const body = operation.route?.method === "GET" ? undefined : await readOptionalJson(request, options);
      const { input, findings } = mergeInput(operation, {
        parameters,
        query: contract.languages.size > 1 ? withoutLang(request.query, operation) : request.query,
        // `mergeInput` adds to the body, and the app's own `request.body` must not change.
        body: isJsonObject(body) && body === request.body ? { ...body } : body,
        ifMatch: request.header("if-match"),
      });
      const outcome = await callOperation(
        dispatch,
        { request, reply, caller, context },
        { operation, input, findings },
      );
      if (!outcome.ok) return edge.fail(outcome.error, request, reply, context);
      const answer = jsonAnswer(operation.status, outcome.output);
      const version = operation.etag && outcome.output[operation.etag];
      if (version && typeof version === "string") answer.headers.etag = toEntityTag(version);
      return answer;
    } catch (thrown) {
      return edge.fail(thrown, request, reply, context);
    }
  }

  return (request, reply) => {
    const allowed: string[] = [];
    for (const { matches, operations } of resources) {
      const matched = matches(request.path);
      if (!matched) continue;
      const operation = operations.get(request.method === "HEAD" ? "GET" : request.method);
      if (operation) return serve(operation, matched.params, request, reply);
      allowed.push(...operations.keys());
    }
    if (allowed.length === 0) return undefined;
    return edge.fail(standardErrors.method_not_allowed({ allowed }), request, reply, { surface: "rest" });
  };
}

function resourcesOf(contract: Contract, basePath: string): Resource[] {
  const byPath = new Map<string, Resource & { parameterCount: number }>();
  for (const operation of contract.operations.values()) {
    if (!operation.route) continue;
    const { method, path, parameters } = operation.route;
    // `/pages/{id}` in the syntax of path-to-regexp, with its special characters escaped.
    const pattern = (basePath + path).replace(/[:*()[\]?+!]/g, "\\$&").replace(/\{(\w+)\}/g, ':"$1"');
    const resource = byPath.get(path) ?? {
      matches: match<Record<string, string>>(pattern, { decode: false, sensitive: true }),
      operations: new Map(),
      parameterCount: parameters.length,
    };
    resource.operations.set(method, operation);
    byPath.set(path, resource);
  }
  // As in OpenAPI, a literal segment wins over a parameter.
  return [...byPath.values()].sort((a, b) => a.parameterCount - b.parameterCount);
}
