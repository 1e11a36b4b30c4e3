import { AsyncResource } from "node:async_hooks";
import type { ServerOptions } from "node:http";
import type { ErrorEvent } from "@recourse/contracts";
import { serviceContract } from "@recourse/contracts/service";
import { createServer, errorHandler, notFound, requestIds } from "@recourse/express";
import { createLimits, createService, type Service, seedDemo, sweep, translations } from "@recourse/service";
import express from "express";
import type { Logger } from "pino";
import type { App, Runtime } from "./app.ts";
import { startCatchingUp } from "./catching-up.ts";
import { saveDemo } from "./demo-file.ts";
import { createDrain } from "./drain.ts";
import { createFailureLog } from "./failure-log.ts";
import { fairTurns } from "./fair-turns.ts";
import { healthRoutes } from "./health.ts";
import { listen, urlOf } from "./listen.ts";
import { logFault, openStandardLog } from "./log.ts";
import { addressOf, createRuntime } from "./runtime.ts";
import type { Settings } from "./settings.ts";
import { limitUnreadAnswers } from "./slow-readers.ts";
import { openCountersOf, openStoreOf } from "./stores.ts";
import { surfaceOf } from "./surface-of.ts";

export interface StartOptions {
  settings: Settings;
  log?: Logger;
  clock?: () => number;
  http?: ServerOptions;
}

export interface Running {
  /** Where it listens. Behind a proxy, this is not the public URL. */
  url: string;
  metricsUrl: string | undefined;
  runtime: Runtime;
  /** Lets the requests under way finish, then closes the store. Open connections may send one more for `lingerMs`. */
  stop(lingerMs?: number): Promise<void>;
}

const DRAIN_MS = 20_000;
const SWEEP_MS = 10 * 60_000;
const TIMEOUTS: ServerOptions = {
  headersTimeout: 15_000,
  // 16 MiB at just over a megabit a second.
  requestTimeout: 120_000,
  connectionsCheckingInterval: 1000,
  // Longer than a load balancer's usual 60 seconds, so that it never reuses a connection as we close it.
  keepAliveTimeout: 65_000,
};

/** Runs some apps in one HTTP server, on one store. */
export async function start(apps: readonly App[], options: StartOptions): Promise<Running> {
  const { settings, clock = () => Date.now() } = options;
  const { log, output } = options.log ? { log: options.log } : openStandardLog(settings.logLevel);
  const listeners = [(event: ErrorEvent) => logFault(log, event)];
  const onError = (event: ErrorEvent): void => {
    for (const listener of listeners) listener(event);
  };

  const turns = fairTurns(addressOf);
  const web = express()
    .disable("x-powered-by")
    .disable("etag")
    .set("trust proxy", settings.trustProxy)
    .use(requestIds(), turns.middleware, limitUnreadAnswers(addressOf));
  // The port comes first: a busy one then changes nothing on disk, and port 0 is known before links are made.
  // Requests that come before the routes do wait for them.
  let early: (() => void)[] | undefined = [];
  web.use((_request, _response, next) =>
    early ? void early.push(AsyncResource.bind(() => next())) : next(),
  );
  const http = options.http ?? TIMEOUTS;
  const links = { ...serviceContract(settings.publicUrl ?? urlOf(settings), translations) };
  const server = createServer(web, links, { onError, surfaceOf, http }).on("connection", turns.onConnection);
  const drain = createDrain(server);

  // Undone last first, once no request is under way.
  const opened: (() => unknown)[] = [() => output?.close()];
  const stop = async (lingerMs?: number): Promise<void> => {
    await drain(early ? 0 : DRAIN_MS, lingerMs);
    for (const close of opened.splice(0).reverse()) await close();
  };
  try {
    const url = await listen(server, settings, "PORT");
    let metricsUrl: string | undefined;
    if (settings.metrics) {
      const metrics = (await import("./metrics.ts")).createMetrics(server, output);
      const drainMetrics = createDrain(metrics.server);
      metricsUrl = `${await listen(metrics.server, settings.metrics, "METRICS_PORT")}/metrics`;
      opened.push(() => drainMetrics(0));
      listeners.push(metrics.count);
    }
    const store = await openStoreOf(settings);
    opened.push(() => store.destroy());
    const counters = await openCountersOf(store, settings);
    opened.push(counters.close);
    const service = createService({ store, clock, publicUrl: settings.publicUrl ?? url });
    links.docs = service.contract.docs;
    if (settings.demo) await seedDemo(service, (demo) => saveDemo(settings.dataDir, demo));
    opened.push(await startCatchingUp(store, log));
    const failures = createFailureLog(service, log);
    opened.push(failures.flush, keepSweeping(service, log));
    listeners.push(failures.add);
    web.use(failures.noteUnrouted);

    const runtime = createRuntime(
      { service, log, failures, limits: createLimits(settings.limits, counters), hasDemo: settings.demo },
      onError,
    );
    for (const app of apps) web.use(await app.routes(runtime));
    web.use(healthRoutes(store, counters), notFound(), errorHandler(service.contract, runtime.edge));
    for (const next of early.splice(0)) next();
    early = undefined;
    return { url, metricsUrl, runtime, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** Gives the way to stop. */
function keepSweeping({ store, clock }: Service, log: Logger): () => void {
  const failed = (err: unknown): void => log.warn({ err }, "expired records could not be deleted");
  const timer = setInterval(() => sweep(store, clock()).catch(failed), SWEEP_MS).unref();
  return () => clearInterval(timer);
}
