import type { Runtime } from "@recourse/host";
import { sweepOAuthRecords } from "@recourse/service";

const EVERY_MS = 60_000;

/** Clears out old records, at most once a minute. Requests call it, since only requests add any. */
export function createSweep({ service: { store, clock }, log }: Runtime): () => Promise<void> {
  let due = 0;
  return async () => {
    if (clock() < due) return;
    due = clock() + EVERY_MS;
    await sweepOAuthRecords(store, clock()).catch((err: unknown) =>
      log.warn({ err }, "Old OAuth records could not be deleted"),
    );
  };
}
