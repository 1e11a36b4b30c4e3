import type { ErrorEvent } from "@recourse/contracts";
import {
  type Caller,
  callerId,
  type Failure,
  PUBLIC_CALLER,
  recordFailures,
  type ServiceOptions,
} from "@recourse/service";
import type { Logger } from "pino";

/** Keeps failures for support. A request only adds to a list in memory; a timer writes the list. */
export interface FailureLog {
  add(event: ErrorEvent): void;
  /** Writes what is waiting. It never throws. */
  flush(): Promise<void>;
}

const DELAY_MS = 1000;
/** In one batch. Each caller has a share of their own, so that nobody's flood crowds out another's failure. */
const SHARE = { known: 1000, anonymous: 200 };

export function createFailureLog({ store, clock }: ServiceOptions, log: Logger): FailureLog {
  let waiting: Failure[] = [];
  const taken = new Map<string, number>();
  let timer: NodeJS.Timeout | undefined;
  let writing = Promise.resolve();

  // The batch is taken only when its turn comes, so a slow store cannot make batches pile up.
  function write(): Promise<void> {
    writing = writing.then(async () => {
      const batch = waiting;
      waiting = [];
      taken.clear();
      clearTimeout(timer);
      timer = undefined;
      if (batch.length === 0) return;
      await recordFailures(store, batch, clock()).catch((err: unknown) =>
        log.error({ err, lost: batch.length }, "support records could not be written"),
      );
    });
    return writing;
  }

  return {
    add({ fault, occasion: { surface, call, ...occasion } }) {
      const caller = (occasion.caller as Caller | undefined) ?? PUBLIC_CALLER;
      const sender = callerId(caller);
      const count = taken.get(sender) ?? 0;
      if (count >= (caller.kind === "public" ? SHARE.anonymous : SHARE.known)) return;
      taken.set(sender, count + 1);
      const named = call?.input.project_id;
      waiting.push({
        requestId: fault.requestId,
        at: clock(),
        surface: caller.kind === "person" ? "panel" : surface,
        operation: call?.operation,
        code: fault.code ?? fault.type,
        caller,
        // No project has a long id, and a caller's megabytes must not wait here.
        projectId: typeof named === "string" ? (named.length > 64 ? "" : named) : undefined,
      });
      timer ??= setTimeout(write, DELAY_MS).unref();
    },
    flush: write,
  };
}
