import { type Contract, type FaultError, fromHttpStatus, standardErrors } from "@recourse/contracts/internal";
import {
  createErrorHandler,
  type ErrorHandlerOptions,
  FetchRequest,
  invalidJson,
  isJsonType,
  replyOf,
  toResponse,
  unknownPath,
} from "@recourse/http/internal";
import type { Context, HonoRequest } from "hono";
import type { HTTPException } from "hono/http-exception";
import { SENT_BODY } from "./validator.ts";

/** The body, if the route has read it. Remedies are built from it, and its secrets are kept out of the log. */
interface ReadBody {
  body?: unknown;
  unreadable?: Error;
}

/**
 * Answers Faults, whatever `map` knows, Hono's `HTTPException` and the errors of http-errors. Anything else is
 * `internal_error`, and its text goes only to `onError`.
 *
 * @example app.onError(errorHandler(contract));
 */
export function errorHandler(
  contract: Contract,
  options?: ErrorHandlerOptions,
): (thrown: unknown, context: Context) => Response | Promise<Response> {
  const handle = createErrorHandler(contract, options);

  function respond(thrown: unknown, context: Context, { body, unreadable }: ReadBody): Response {
    const exception = isHttpException(thrown) ? thrown : undefined;
    // Middleware such as `cors` has set these, and an exception may bring more, such as `WWW-Authenticate`.
    const headers = new Headers(context.res.headers);
    for (const [name, value] of exception?.res?.headers ?? [])
      headers[name === "set-cookie" ? "append" : "set"](name, value);

    // `c.req.json()` and `parseBody()` throw bare errors. One is the caller's only if their body gives the same.
    const isBadBody = thrown instanceof Error && thrown.message === unreadable?.message;
    const answer = handle(thrown, new FetchRequest<[]>([context.req.raw], body), replyOf(headers), () =>
      isBadBody ? fromBodyError(thrown) : exception && fromException(exception),
    );
    // Hono copies the headers of the response that it holds onto a new one, the stale ones too.
    context.res = undefined;
    context.res = toResponse(answer, headers, context.req.method);
    return context.res;
  }

  return (thrown, context) => {
    if (isHttpException(thrown) && thrown.status < 400) return thrown.getResponse();
    const { req } = context;
    if (SENT_BODY in req) return respond(thrown, context, { body: req[SENT_BODY] });
    // On Node, asking for `bodyUsed` builds a whole Request, which costs more than the rest of the error.
    if (req.method === "GET" || !req.raw.bodyUsed) return respond(thrown, context, {});
    return readAgain(req).then((read) => respond(thrown, context, read));
  };
}

/**
 * Answers an unknown path with `route_not_found`. Give it the same options as `errorHandler`.
 *
 * @example app.notFound(notFound(contract));
 */
export function notFound(
  contract: Contract,
  options?: ErrorHandlerOptions,
): (context: Context) => Response | Promise<Response> {
  const handle = errorHandler(contract, options);
  return (context) => handle(unknownPath(new URL(context.req.url).pathname), context);
}

/** By its method, as Hono itself tells, since an app may have several copies of Hono. */
function isHttpException(thrown: unknown): thrown is HTTPException {
  return thrown instanceof Error && "getResponse" in thrown && "status" in thrown;
}

function fromException({ status, message }: HTTPException): FaultError | undefined {
  return status === 500 ? undefined : fromHttpStatus(status, { text: status < 500 ? message : undefined });
}

function fromBodyError(error: Error): FaultError {
  return error instanceof SyntaxError ? invalidJson(error.message) : standardErrors.malformed_request();
}

/** Hono keeps the body that a route has read. */
async function readAgain(req: HonoRequest): Promise<ReadBody> {
  const type = req.header("content-type");
  const isForm = !isJsonType(type) && type?.toLowerCase().includes("form");
  try {
    return { body: await (isForm ? req.parseBody({ all: true }) : req.json()) };
  } catch (error) {
    // Any other failure of JSON is the route's, as when it has read the raw body already.
    return error instanceof SyntaxError || (isForm && error instanceof TypeError)
      ? { unreadable: error }
      : {};
  }
}
