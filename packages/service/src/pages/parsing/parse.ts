import { availableParallelism } from "node:os";
import { extname } from "node:path";
import { LRUCache } from "lru-cache";
import type { Piscina } from "piscina";
import { outage } from "../../store/outage.ts";
import type { Source } from "../page.ts";
import runJob, { type JobName, type JobResult } from "./jobs.ts";

/** A page up to this long takes a few milliseconds, which is less than it might wait behind a large one. */
const SHORT = 16_384;
/** Each waiting job holds a whole page, and a caller who is told to come back holds none. */
const MAX_WAITING = 100;

let workers: Promise<Piscina> | undefined;

async function startWorkers(): Promise<Piscina> {
  const { Piscina } = await import("piscina");
  const extension = extname(import.meta.url);
  return new Piscina({
    filename: new URL(`jobs${extension}`, import.meta.url).href,
    // Node 20 needs a loader to run this package from its source.
    execArgv:
      extension === ".ts"
        ? ["--conditions=recourse-source", "--import", import.meta.resolve("@oxc-node/core/register")]
        : [],
    // One core is left for requests. A worker that ends gives back all that its largest page took.
    maxThreads: Math.max(1, Math.min(availableParallelism() - 1, 4)),
    minThreads: 0,
    idleTimeout: 60_000,
  });
}

/** Runs a job. A long page goes to a worker thread, since parsing it here would hold up every other call. */
export async function parse<Name extends JobName>(
  name: Name,
  { type, body, strings }: Source,
): Promise<JobResult<Name>> {
  const job = { name, source: { type, body, strings } };
  const length = Object.values(strings ?? {}).reduce((sum, text) => sum + text.length, body.length);
  if (length <= SHORT) return runJob(job) as JobResult<Name>;
  workers ??= startWorkers();
  const pool = await workers;
  if (pool.queueSize >= MAX_WAITING)
    throw outage(new Error("Too many large pages are waiting to be parsed."));
  return pool.run(job);
}

/**
 * A job whose latest results are kept, and shared with callers who come while it runs. The page itself is
 * the key, so no replica can give a stale one.
 */
export function remembered<Name extends JobName>(
  name: Name,
  { pages, bytes }: { pages: number; bytes: number },
): (source: Source) => Promise<JobResult<Name>> {
  const cache = new LRUCache<string, Promise<JobResult<Name>>>({ max: pages, maxSize: bytes });
  return (source) => {
    const key = JSON.stringify(source.strings ?? {}) + source.body;
    const known = cache.get(key);
    if (known) return known;
    const pending = parse(name, source);
    // Until a result is there, and where it is not text, it counts for as much as its page.
    cache.set(key, pending, { size: 4 * key.length });
    pending.then(
      // Kept anew, since pages that came while it waited may have pushed it out, and its write asks again next.
      (result) => {
        const { length } = typeof result === "string" ? result : key;
        cache.set(key, Promise.resolve(result), { size: 2 * (key.length + length) });
      },
      () => cache.delete(key),
    );
    return pending;
  };
}
