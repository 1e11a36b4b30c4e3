import type { ErrorEvent } from "@recourse/contracts";
import { type Caller, callerId } from "@recourse/service";
import pino, { type DestinationStream, type Logger } from "pino";

// A write for each line would be a tenth of a refused call's cost. Lines wait for 8 KiB or 100 ms, and an exit
// writes the rest.
const BATCHED = { minLength: 8192, periodicFlush: 100 };
const ERROR_LEVEL = 50;

type Destination = DestinationStream & { flush?(): void };

export function createLog(level: string, destination: Destination = pino.destination(BATCHED)): Logger {
  const hooks: pino.LoggerOptions["hooks"] = {
    logMethod(args, write, severity) {
      write.apply(this, args);
      // A server failure's cause does not wait for its batch. The logger's own flush would fsync each time.
      if (severity >= ERROR_LEVEL) destination.flush?.();
    },
  };
  return pino({ level, hooks, serializers: { err: describe } }, destination);
}

/** A driver's error also carries its query's values, or the password that it sent. Only these members are kept. */
function describe(error: unknown, depth: number = 0): unknown {
  if (!(error instanceof Error))
    return { message: typeof error === "object" ? "An object that is no Error was thrown" : String(error) };
  const { name, message, stack, code, cause, errors } = error as NodeJS.ErrnoException & { errors?: unknown };
  const causes = depth < 3 ? [cause ?? [], Array.isArray(errors) ? errors : []].flat() : [];
  return {
    type: name,
    message,
    code,
    stack,
    causes: causes.length > 0 ? causes.map((each) => describe(each, depth + 1)) : undefined,
  };
}

/** Neither inputs nor messages are logged: they may hold a caller's text. */
export function logFault(
  log: Logger,
  { fault: { requestId, code, type }, occasion: { surface, call, caller }, cause }: ErrorEvent,
): void {
  const entry = {
    requestId,
    surface,
    operation: call?.operation,
    caller: caller ? callerId(caller as Caller) : undefined,
    code,
  };
  if (type === "internal" || type === "unavailable") log.error({ ...entry, err: cause }, "failed");
  else log.info(entry, "refused");
}
