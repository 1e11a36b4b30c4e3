import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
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
  constructor(message: IncomingMessage & { body?: unknown }, body: unknown = message.body) {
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

export function hasBody({ headers }: IncomingMessage): boolean {
  return headers["transfer-encoding"] !== undefined || Number(headers["content-length"]) > 0;
}

export function readJson(message: IncomingMessage, bodyLimit: number, valueLimit?: number): Promise<unknown> {
  return bodies.readJson(new NodeRequest(message), { bodyLimit, valueLimit });
}

export function readForm(message: IncomingMessage, bodyLimit: number): Promise<URLSearchParams> {
  return bodies.readForm(new NodeRequest(message), { bodyLimit });
}
