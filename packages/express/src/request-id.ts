import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { header, type Middleware } from "./middleware.ts";

const HEADER = "x-request-id";
const HARMLESS = /^[\w.:=-]{8,128}$/;

/** The request's id, which is the response's `X-Request-Id`. It is made on first use. */
export function requestIdOf(response: ServerResponse): string {
  const known = response.getHeader(HEADER);
  if (typeof known === "string") return known;
  const id = randomUUID();
  if (!response.headersSent) response.setHeader(HEADER, id);
  return id;
}

/**
 * Gives every response an `X-Request-Id`. An incoming one is kept only from a proxy that Express's
 * `trust proxy` setting trusts, since a caller could otherwise pass its failures off as another's.
 */
export function requestIds(): Middleware {
  return (request, response, next) => {
    const incoming = header(request, HEADER);
    if (incoming && HARMLESS.test(incoming) && fromTrustedProxy(request))
      response.setHeader(HEADER, incoming);
    else requestIdOf(response);
    next();
  };
}

function fromTrustedProxy(request: IncomingMessage & { app?: { get(setting: string): unknown } }): boolean {
  const trusts = request.app?.get("trust proxy fn");
  return typeof trusts === "function" && Boolean(trusts(request.socket.remoteAddress, 0));
}
