import type { Runtime } from "@recourse/host";
import { sweepRecords } from "@recourse/service";

const EVERY_MS = 60_000;
const MAX_UNUSED_CLIENTS = 10_000;

/** Clears out old records, at most once a minute. Requests call it, since only requests add any. */
export function createSweep({ service: { store, clock }, log }: Runtime): () => Promise<void> {
  let due = 0;
  return async () => {
    if (clock() < due) return;
    due = clock() + EVERY_MS;
    await sweepRecords(store, clock(), MAX_UNUSED_CLIENTS).catch((err: unknown) =>
      log.warn({ err }, "Old OAuth records could not be deleted"),
    );
  };
}
