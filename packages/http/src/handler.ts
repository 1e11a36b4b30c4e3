import { type HttpAnswer, JSON_TYPE } from "@recourse/contracts/internal";

/** A request as this package reads it. `node/request.ts` and `fetch/request.ts` each make one from their runtime's. */
export interface HttpRequest<Native extends unknown[] = unknown[]> {
  /** The runtime's own request, and what came with it. These are the arguments of `authenticate`. */
  readonly native: Native;
  readonly method: string;
  /** Still percent-encoded. */
  readonly path: string;
  /** Still percent-encoded, and without the `?`. */
  readonly query: string;
  /** False when the request is known to have no body. */
  readonly hasBody: boolean;
  /** Whether earlier code, such as a body parser, has read any of the body. */
  readonly bodyUsed: boolean;
  /** What that code parsed it to. */
  readonly body: unknown;
  /** Every header, in the runtime's own form. The log's redaction searches them for secrets. */
  readonly headers: object;
  /** `name` is in lower case. */
  header(name: string): string | undefined;
  /** The body, decompressed. `limit` applies both before and after decompression. */
  readBytes(limit: number): Promise<Uint8Array>;
}

/** The headers of a response that has not been sent yet. Node's `ServerResponse` is one. */
export interface HttpReply {
  readonly headersSent?: boolean;
  getHeader(name: string): unknown;
  /** In lower case. */
  getHeaderNames(): string[];
  setHeader(name: string, value: string | string[]): unknown;
  removeHeader(name: string): unknown;
}

/** Serves a request on any runtime. Its caller sends the answer that it returns, with the headers set on `reply`. */
export type Handler<Native extends unknown[]> = (
  request: HttpRequest<Native>,
  reply: HttpReply,
) => HttpAnswer | Promise<HttpAnswer>;

/** A handler for some paths. It gives `undefined` for any other. */
export type Router<Native extends unknown[]> = (
  request: HttpRequest<Native>,
  reply: HttpReply,
) => ReturnType<Handler<Native>> | undefined;

export function jsonAnswer(status: number, value: unknown): HttpAnswer {
  return { status, headers: { "content-type": JSON_TYPE }, body: JSON.stringify(value) };
}

export function splitUrl(url: string): { path: string; query: string } {
  const mark = url.indexOf("?");
  return mark < 0 ? { path: url, query: "" } : { path: url.slice(0, mark), query: url.slice(mark + 1) };
}

export function queryParameter({ query }: HttpRequest, name: string): string | undefined {
  return (query && new URLSearchParams(query).get(name)) || undefined;
}
