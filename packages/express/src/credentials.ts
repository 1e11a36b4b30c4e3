import type { IncomingMessage } from "node:http";
import { header } from "./middleware.ts";

export interface Credentials {
  /** From `Authorization: Bearer`. */
  bearer?: string;
  /** From `X-API-Key`. */
  apiKey?: string;
}

export function credentialsOf(request: IncomingMessage): Credentials {
  // RFC 9110 §11.1: the scheme is case-insensitive.
  const [, bearer] = /^bearer +(\S+)$/i.exec(request.headers.authorization ?? "") ?? [];
  return { bearer, apiKey: header(request, "x-api-key") };
}

/** Finds out who is calling, or throws the Fault that refuses them. It runs before the body is read. */
export type Authenticate<Caller> = (request: IncomingMessage) => Caller | Promise<Caller>;
