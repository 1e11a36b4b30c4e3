import type { IncomingMessage, ServerResponse } from "node:http";
import {
  type Contract,
  createReporter,
  encodeOAuth,
  encodeRest,
  type Occasion,
  type Rendered,
  type ReportOptions,
  type Surface,
  standardErrors,
} from "@recourse/contracts";
import { type ErrorMiddleware, type Middleware, send, splitUrl } from "./middleware.ts";
import { requestIdOf } from "./request-id.ts";

export interface EdgeOptions extends ReportOptions {
  /** The URL of the RFC 9728 document that a bearer challenge points to. */
  resourceMetadata?: string;
}

/** What is known of a failure, besides the request's id. */
export type Circumstances = Omit<Occasion, "requestId">;

/** Where a server's failures become answers. The routers and endpoints of one surface share one. */
export interface Edge {
  /** Turns anything thrown into the Fault to send, and tells `onError`. */
  report(thrown: unknown, response: ServerResponse, circumstances: Circumstances): Rendered;
  /** Sends a Fault as an HTTP error: RFC 6749's body on OAuth, and the REST body on every other surface. */
  answer(rendered: Rendered, response: ServerResponse, surface: Surface): void;
  /** Reports and answers. */
  fail(thrown: unknown, response: ServerResponse, circumstances: Circumstances): void;
}

export function createEdge(contract: Contract, options: EdgeOptions = {}): Edge {
  const reporter = createReporter(contract, options);
  const edge: Edge = {
    report: (thrown, response, circumstances) =>
      reporter(thrown, { requestId: requestIdOf(response), ...circumstances }),
    answer(rendered, response, surface) {
      // Half an answer has gone out. Breaking it off is the only way left to say that it failed.
      if (response.headersSent) return void response.destroy();
      if (surface === "oauth") return send(response, encodeOAuth(rendered));
      const problem = surface === "rest" && prefersProblem(response.req);
      send(response, encodeRest(rendered, { problem, resourceMetadata: options.resourceMetadata }));
    },
    fail: (thrown, response, circumstances) =>
      edge.answer(edge.report(thrown, response, circumstances), response, circumstances.surface),
  };
  return edge;
}

function prefersProblem({ headers }: IncomingMessage): boolean {
  return (
    headers.accept !== undefined &&
    /application\/problem\+json(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))/i.test(headers.accept)
  );
}

const SAFE_METHODS = ["GET", "HEAD", "OPTIONS"];

export interface ErrorHandlerOptions extends EdgeOptions {
  /** `oauth` answers with RFC 6749 bodies. */
  surface?: "rest" | "oauth";
}

/**
 * The last middleware of an Express app. It answers a Fault as JSON, and anything else as `internal_error`.
 *
 * @example app.use(errorHandler(contract, { map, onError }))
 */
export function errorHandler(contract: Contract, options: ErrorHandlerOptions = {}): ErrorMiddleware {
  const edge = createEdge(contract, options);
  const { surface = "rest" } = options;
  return (error, request, response, _next) => {
    // Express's router throws a URIError with status 400 for a parameter that it cannot decode.
    const thrown = error instanceof URIError && "status" in error ? standardErrors.invalid_url() : error;
    edge.fail(thrown, response, { surface, writes: !SAFE_METHODS.includes(request.method ?? "") });
  };
}

/** Goes after every route and before `errorHandler`, so that an unknown path gets JSON too. */
export function notFound(): Middleware {
  return (request, _response, next) => {
    try {
      decodeURIComponent(splitUrl(request).path);
    } catch {
      return next(standardErrors.invalid_url());
    }
    next(standardErrors.route_not_found());
  };
}

/** Goes after a path's own routes, and refuses every other method. */
export function onlyMethods(...allowed: string[]): Middleware {
  return (_request, _response, next) => next(standardErrors.method_not_allowed({ allowed }));
}
