import type { HttpRequest } from "../handler.ts";
import { readBytes } from "./read-bytes.ts";

/** A fetch `Request`, as an `HttpRequest`. `Extra` is what the runtime passes with it, such as a Worker's `env`. */
export class FetchRequest<Extra extends unknown[] = []> implements HttpRequest<[Request, ...Extra]> {
  readonly native: [Request, ...Extra];
  readonly method: string;
  readonly headers: Headers;
  readonly body: unknown;
  #url: URL | undefined;

  /** A `Request` does not keep its body once it is read, so give what it was parsed to as `body`. */
  constructor(native: [Request, ...Extra], body?: unknown) {
    const [{ method, headers }] = native;
    this.native = native;
    this.method = method;
    this.headers = headers;
    this.body = body;
  }

  get path(): string {
    return this.#parsedUrl().pathname;
  }

  get query(): string {
    return this.native[0].url.includes("?") ? this.#parsedUrl().search.slice(1) : "";
  }

  get hasBody(): boolean {
    return this.body !== undefined || (this.header("content-length") !== "0" && this.native[0].body !== null);
  }

  get bodyUsed(): boolean {
    return this.body !== undefined || this.native[0].bodyUsed;
  }

  header(name: string): string | undefined {
    return this.headers.get(name) ?? undefined;
  }

  readBytes(limit: number): Promise<Uint8Array> {
    return readBytes(this.native[0], limit);
  }

  /** Most errors need no part of the URL, so it is parsed on first use. */
  #parsedUrl(): URL {
    this.#url ??= new URL(this.native[0].url);
    return this.#url;
  }
}
