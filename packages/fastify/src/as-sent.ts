import { isJsonObject } from "@recourse/contracts/internal";
import { isJsonType } from "@recourse/http/internal";
import { copyOf } from "@recourse/validate/internal";
import type { FastifyRequest } from "fastify";

export type Part = "body" | "querystring" | "params";

/**
 * Where a request keeps each part that has a schema, as it was before Ajv saw it. In a WeakMap the copies would
 * outlive their requests, and collecting them would cost more than making them.
 */
const AS_SENT = Symbol("as sent");
type KeepingRequest = FastifyRequest & { [AS_SENT]?: Record<Part, unknown> };

/** Ajv coerces values and fills in defaults in place, but a patch must fit the request as it was sent. */
export function keepAsSent(request: KeepingRequest): void {
  const { body, querystring, params } = request.routeOptions.schema ?? {};
  if (!body && !querystring && !params) return;
  try {
    request[AS_SENT] = {
      body: body && isJsonType(request.headers["content-type"]) ? copyForAjv(request.body) : undefined,
      querystring: querystring ? copyForAjv(request.query) : undefined,
      params: params ? copyForAjv(request.params) : undefined,
    };
  } catch {
    // It is nested too deeply to copy. If Fastify refuses it, it gets Fastify's issue.
  }
}

/** Undefined for a part that was not kept. */
export function asSent(request: KeepingRequest, part: Part): unknown {
  return request[AS_SENT]?.[part];
}

/** Ajv also changes an instance of a class, which the app's own parser may have made. One with `toJSON` is a value. */
const isData = (value: unknown): boolean => isJsonObject(value) && typeof value.toJSON !== "function";

export function copyForAjv(value: unknown): unknown {
  return copyOf(value, isData);
}
