import { type Contract, isResponse, valueAt } from "@recourse/contracts/internal";
import { membersOf } from "@recourse/validate/internal";
import { type BodyOptions, readOptionalJson } from "../body/read.ts";
import { createErrorHandler, type ErrorHandlerOptions } from "../error-handler.ts";
import { orNotFound } from "../not-found.ts";
import { type RestRouterOptions, restHandler } from "../rest/handler.ts";
import { FetchRequest } from "./request.ts";
import { type FetchHandler, replyOf, toFetchHandler, toResponse } from "./response.ts";

/** What a handler has read. Remedies are built from it, and its secrets are kept out of the log. */
const bodies = new WeakMap<Request, unknown>();

/**
 * Next.js throws to redirect, to answer 404, and to give up answering a route while it builds. The `digest` of such
 * an error starts with one of these.
 */
const NEXT_SIGNAL =
  /^(?:NEXT_(?:REDIRECT|NOT_FOUND|HTTP_ERROR_FALLBACK|PRERENDER_INTERRUPTED)|DYNAMIC_SERVER_USAGE|HANGING_PROMISE_REJECTION)\b/;

/**
 * Serves each of a contract's operations at its route. Any other path gets `route_not_found`.
 *
 * @example export default { fetch: restRouter(contract, { authenticate, dispatch }) };
 */
export function restRouter<Caller, Extra extends unknown[] = []>(
  contract: Contract,
  options: RestRouterOptions<Caller, [request: Request, ...extra: Extra]>,
): FetchHandler<Extra> {
  return toFetchHandler<Extra>(orNotFound(restHandler(contract, options), contract, options));
}

/**
 * Wraps a fetch handler of your own, and answers whatever it throws with a Fault. A thrown `Response` is sent as it is,
 * and Next.js's `redirect()` and `notFound()` are left to Next.js.
 *
 * @example export const POST = withFaults(async (request) => Response.json(await lend(request)), contract);
 */
export function withFaults<Args extends [request: Request, ...extra: unknown[]]>(
  handler: (...args: Args) => Response | Promise<Response>,
  contract: Contract,
  options?: ErrorHandlerOptions,
): (...args: Args) => Promise<Response> {
  const handle = createErrorHandler(contract, options);
  return async (...args) => {
    const [request] = args;
    try {
      if (request.method !== "GET") rememberBody(request);
      return await handler(...args);
    } catch (thrown) {
      if (isResponse(thrown)) return thrown;
      const digest = valueAt(thrown, ["digest"]);
      if (typeof digest === "string" && NEXT_SIGNAL.test(digest)) throw thrown;
      const headers = new Headers();
      const answer = handle(thrown, new FetchRequest<[]>([request], bodies.get(request)), replyOf(headers));
      return toResponse(answer, headers, request.method);
    }
  };
}

/** A `Request` does not keep its body, so this one's `json()` and `formData()` are made to note what they give. */
function rememberBody(request: Request): void {
  for (const name of ["json", "formData"] as const) {
    const read: () => Promise<unknown> = request[name];
    async function value(): Promise<unknown> {
      const body = await read.call(request);
      bodies.set(request, name === "json" ? body : membersOf(body as FormData));
      return body;
    }
    Reflect.defineProperty(request, name, { value, configurable: true, writable: true });
  }
}

/**
 * Use it in place of `request.json()`. It throws a Fault for a body that is too large, not JSON or of another media
 * type, and gives `undefined` for an empty one.
 *
 * @example const loan = parse(await readJson(request), loanSchema);
 */
export async function readJson(request: Request, options?: BodyOptions): Promise<unknown> {
  const earlier = bodies.get(request);
  if (earlier === undefined && bodies.has(request)) return undefined;
  const body = await readOptionalJson(new FetchRequest<[]>([request], earlier), options);
  bodies.set(request, body);
  return body;
}
