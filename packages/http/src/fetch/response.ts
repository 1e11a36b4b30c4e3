import type { HttpAnswer } from "@recourse/contracts/internal";
import type { Handler, HttpReply } from "../handler.ts";
import { FetchRequest } from "./request.ts";

/** What Workers, Bun, Deno and Next.js call, and what Hono mounts. `Extra` is passed on to `authenticate`. */
export type FetchHandler<Extra extends unknown[] = []> = (
  request: Request,
  ...extra: Extra
) => Promise<Response>;

/** A reply that reads and writes these headers. */
export function replyOf(headers: Headers): HttpReply {
  return {
    getHeader: (name) => headers.get(name) ?? undefined,
    getHeaderNames: () => [...headers.keys()],
    removeHeader: (name) => headers.delete(name),
    setHeader(name, value) {
      if (!Array.isArray(value)) return headers.set(name, value);
      headers.delete(name);
      for (const each of value) headers.append(name, each);
    },
  };
}

/** `headers` holds what was set on the reply. The answer's own headers are added to it. */
export function toResponse(answer: HttpAnswer, headers: Headers, method: string): Response {
  for (const [name, value] of Object.entries(answer.headers)) headers.set(name, value);
  return new Response((method !== "HEAD" && answer.body) || null, { status: answer.status, headers });
}

export function toFetchHandler<Extra extends unknown[]>(
  handler: Handler<[Request, ...Extra]>,
): FetchHandler<Extra> {
  return async (...native) => {
    const request = new FetchRequest<Extra>(native);
    // Hono's Node adapter opens a body on first use, and gives an empty one if the caller has hung up by then.
    // With no length to tell the loss by, it must be opened before anything is awaited.
    if (request.method !== "GET" && !request.headers.has("content-length")) void native[0].body;
    const headers = new Headers();
    return toResponse(await handler(request, replyOf(headers)), headers, request.method);
  };
}
