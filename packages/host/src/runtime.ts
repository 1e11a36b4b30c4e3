import type { IncomingMessage } from "node:http";
import { isIPv6 } from "node:net";
import type { ErrorEvent } from "@recourse/contracts";
import { credentialsOf } from "@recourse/express";
import { type Caller, callerId, createLimits, PUBLIC_CALLER, type Service } from "@recourse/service";
import type { Logger } from "pino";
import type { Runtime } from "./app.ts";
import { createFailureLog } from "./failure-log.ts";
import type { Settings } from "./settings.ts";

const SECURED_BODY_LIMIT = 16 * 1024 * 1024;
const OPEN_BODY_LIMIT = 16_384;
const LOOPBACK_NAMES = ["127.0.0.1", "localhost", "[::1]"];

export function createRuntime(service: Service, settings: Settings, log: Logger): Runtime {
  const limits = createLimits(settings.limits);
  const failures = createFailureLog(service, log);
  const logFault = logFaults(log);
  const edge = {
    onError(event: ErrorEvent): void {
      logFault(event);
      failures.add(event);
    },
    resourceMetadata: `${service.publicUrl}/.well-known/oauth-protected-resource/mcp`,
  };
  const entrance = { ...edge, origins: ownOrigins(service.publicUrl) };
  return {
    service,
    limits,
    log,
    failures,
    edge,
    addressOf,
    secured: {
      ...entrance,
      bodyLimit: SECURED_BODY_LIMIT,
      authenticate: (request) => service.authenticate(credentialsOf(request)),
    },
    open: {
      ...entrance,
      bodyLimit: OPEN_BODY_LIMIT,
      authenticate: (request) => limits.public(addressOf(request)).then(() => PUBLIC_CALLER),
    },
  };
}

/** Neither inputs nor messages are logged: they may hold a caller's text. */
export function logFaults(log: Logger): (event: ErrorEvent) => void {
  return ({ fault: { requestId, code, type }, occasion: { surface, call, caller }, cause }) => {
    const entry = {
      requestId,
      surface,
      operation: call?.operation,
      caller: caller ? callerId(caller as Caller) : undefined,
      code,
    };
    if (type === "internal" || type === "unavailable") log.error({ ...entry, err: cause }, "failed");
    else log.info(entry, "refused");
  };
}

/** On loopback, each name for this machine is the same site. */
function ownOrigins(publicUrl: string): string[] {
  const { hostname } = new URL(publicUrl);
  return LOOPBACK_NAMES.includes(hostname)
    ? LOOPBACK_NAMES.map((name) => publicUrl.replace(hostname, name))
    : [publicUrl];
}

/** Express reads `X-Forwarded-For` only as far as `trust proxy` allows. An IPv6 caller holds a whole /64. */
function addressOf(request: IncomingMessage & { ip?: string }): string {
  const address = (request.ip ?? "").replace(/^::ffff:(?=\d+\.)|%.*$/i, "");
  if (!isIPv6(address)) return address.replace(/:\d+$/, "").slice(0, 64);
  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(":");
}
