import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import type { Http2Stream } from "node:http2";
import { isPlainObject } from "@recourse/contracts/internal";
import * as bodies from "../body/read.ts";
import { type HttpRequest, splitUrl } from "../handler.ts";
import { readBytes } from "./read-bytes.ts";

/** Node's request, as an `HttpRequest`. */
export class NodeRequest implements HttpRequest<[IncomingMessage]> {
  readonly native: [IncomingMessage];
  readonly method: string;
  readonly path: string;
  readonly query: string;
  readonly body: unknown;

  /** Express's body parsers put the parsed body on the message. Give it as `body` where a framework does not. */
  constructor(message: IncomingMessage, body: unknown = parsedBodyOf(message)) {
    const { path, query } = splitUrl(message.url ?? "/");
    this.native = [message];
    this.method = message.method ?? "";
    this.path = path;
    this.query = query;
    this.body = body;
  }

  get headers(): IncomingHttpHeaders {
    return this.native[0].headers;
  }

  get hasBody(): boolean {
    return hasBody(this.native[0]);
  }

  get bodyUsed(): boolean {
    const [{ readableEnded, readableDidRead }] = this.native;
    return readableEnded || readableDidRead;
  }

  /** Node joins repeated headers, all but Set-Cookie. */
  header(name: string): string | undefined {
    return this.headers[name] as string | undefined;
  }

  readBytes(limit: number): Promise<Uint8Array> {
    return readBytes(this.native[0], limit);
  }
}

/**
 * A parser of Express 4 sets `body` to `{}` even on a request that it skips, and `_body` only on one that it reads.
 * Express 5 does neither, and is told apart by its lack of `param`.
 */
function parsedBodyOf(message: IncomingMessage & { body?: unknown }): unknown {
  const { body } = message;
  if (body === undefined || !("param" in message) || "_body" in message) return body;
  // The app's own code may have parsed it, and a body this short can have lost no member.
  if (Number(message.headers["content-length"]) < '{"":0}'.length) return body;
  return isPlainObject(body) && Object.keys(body as object).length === 0 ? undefined : body;
}

export function hasBody({ headers, stream }: IncomingMessage & { stream?: Http2Stream }): boolean {
  if (headers["transfer-encoding"] !== undefined) return true;
  const length = headers["content-length"];
  // HTTP/2 needs neither header. Its frames say whether more follows (RFC 9113 §8.1).
  return length === undefined ? stream?.endAfterHeaders === false : Number(length) > 0;
}

export function readJson(message: IncomingMessage, bodyLimit: number, valueLimit?: number): Promise<unknown> {
  return bodies.readJson(new NodeRequest(message), { bodyLimit, valueLimit });
}

export function readForm(message: IncomingMessage, bodyLimit: number): Promise<URLSearchParams> {
  return bodies.readForm(new NodeRequest(message), { bodyLimit });
}
