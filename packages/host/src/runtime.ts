import type { IncomingMessage } from "node:http";
import { isIPv6 } from "node:net";
import type { ErrorEvent } from "@recourse/contracts";
import { credentialsOf } from "@recourse/express";
import { PUBLIC_CALLER } from "@recourse/service";
import type { Runtime } from "./app.ts";
import { ownOrigins } from "./urls.ts";

const SECURED_BODY_LIMIT = 16 * 1024 * 1024;
const OPEN_BODY_LIMIT = 16_384;
/** The widest valid input is a custom page's `strings`, with one for each of up to 50,000 markers. */
const VALUE_LIMIT = 100_000;

export function createRuntime(
  parts: Pick<Runtime, "service" | "limits" | "log" | "failures" | "hasDemo">,
  onError: (event: ErrorEvent) => void,
): Runtime {
  const { service, limits } = parts;
  const edge = { onError, resourceMetadata: `${service.publicUrl}/.well-known/oauth-protected-resource/mcp` };
  const endpoint = { ...edge, valueLimit: VALUE_LIMIT, origins: ownOrigins(service.publicUrl) };
  return {
    ...parts,
    edge,
    addressOf,
    secured: {
      ...endpoint,
      bodyLimit: SECURED_BODY_LIMIT,
      authenticate: (request) => service.authenticate(credentialsOf(request)),
    },
    open: {
      ...endpoint,
      bodyLimit: OPEN_BODY_LIMIT,
      authenticate: (request) => limits.public(addressOf(request)).then(() => PUBLIC_CALLER),
    },
  };
}

/** Express reads `X-Forwarded-For` only as far as `trust proxy` allows. An IPv6 caller holds a whole /64. */
export function addressOf(request: IncomingMessage & { ip?: string }): string {
  const address = (request.ip ?? "").replace(/^::ffff:(?=\d+\.)|%.*$/i, "");
  if (!address.includes(":") || !isIPv6(address)) return address.replace(/:\d+$/, "").slice(0, 64);
  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(":");
}
