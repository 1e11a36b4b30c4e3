/**
 * Shares refreshes among a client's calls. A server that rotates refresh tokens takes a second use of one for
 * theft and revokes the grant, so ten calls that meet a 401 together must cause one refresh.
 */
export interface Refresher {
  /** Call it before a request. What it returns refreshes, unless that has been done since. */
  mark(): () => Promise<void>;
}

export function createRefresher(refresh: () => unknown): Refresher {
  let finished = 0;
  let running: Promise<void> | undefined;
  const run = async (): Promise<void> => {
    await refresh();
    finished += 1;
  };
  return {
    mark() {
      const seen = finished;
      return async () => {
        if (seen !== finished) return running;
        running ??= run().finally(() => {
          running = undefined;
        });
        return running;
      };
    },
  };
}
