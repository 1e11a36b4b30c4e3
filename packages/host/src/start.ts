import { once } from "node:events";
import type { Server, ServerOptions } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import type { Surface } from "@recourse/contracts";
import { serviceContract } from "@recourse/contracts/service";
import { createServer, errorHandler, notFound, requestIds } from "@recourse/express";
import { createService, openStore, type Store, seedDemo } from "@recourse/service";
import express, { type Express } from "express";
import { type Logger, pino } from "pino";
import type { App, Runtime } from "./app.ts";
import { saveDemo } from "./demo-file.ts";
import { healthRoutes } from "./health.ts";
import { createRuntime, logFaults } from "./runtime.ts";
import type { Settings } from "./settings.ts";
import { StartError } from "./start-error.ts";

export interface StartOptions {
  settings: Settings;
  log?: Logger;
  clock?: () => number;
  http?: ServerOptions;
}

export interface Running {
  /** Where it listens. Behind a proxy, this is not the public URL. */
  url: string;
  runtime: Runtime;
  /** Lets the requests under way finish, then closes the store. */
  stop(): Promise<void>;
}

const DRAIN_MS = 10_000;

/** Runs some apps in one HTTP server, on one store. */
export async function start(apps: readonly App[], options: StartOptions): Promise<Running> {
  const { settings, log = pino({ level: settings.logLevel }), clock = () => Date.now() } = options;
  const web = express()
    .disable("x-powered-by")
    .disable("etag")
    .set("trust proxy", settings.trustProxy)
    .use(requestIds());
  // The port comes first: a busy one then changes nothing on disk, and port 0 is known before links are made.
  // Requests that come before the routes do wait for them.
  let early: (() => void)[] | undefined = [];
  web.use((_request, _response, next) => (early ? void early.push(next) : next()));
  const contract = serviceContract(settings.publicUrl ?? urlOf(settings.host, settings.port));
  let runtime: Runtime | undefined;
  const server = createServer(web, contract, {
    onError: (event) => (runtime?.edge.onError ?? logFaults(log))(event),
    surfaceOf,
    http: options.http,
  });
  const url = await listen(server, settings);

  let store: Store | undefined;
  const stop = async (): Promise<void> => {
    const deadline = setTimeout(() => server.closeAllConnections(), early ? 0 : DRAIN_MS);
    const sweep = setInterval(() => server.closeIdleConnections(), 50);
    await new Promise((resolve) => server.close(resolve));
    clearTimeout(deadline);
    clearInterval(sweep);
    await runtime?.failures.close();
    await store?.destroy();
  };
  try {
    store = await openStoreOf(settings);
    const service = createService({ store, clock, publicUrl: settings.publicUrl ?? url });
    if (settings.demo) await seedDemo(service, (demo) => saveDemo(settings.dataDir, demo));
    runtime = createRuntime(service, settings, log);
    await mount(web, apps, runtime);
    for (const next of early.splice(0)) next();
    early = undefined;
    return { url, runtime, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

export function openStoreOf(settings: Settings): Promise<Store> {
  return openStore(settings).catch((cause: Error) => {
    throw new StartError(`The store in DATA_DIR (${settings.dataDir}) cannot be opened: ${cause.message}`, {
      cause,
    });
  });
}

async function mount(web: Express, apps: readonly App[], runtime: Runtime): Promise<void> {
  const { contract, store } = runtime.service;
  for (const app of apps) web.use(await app.routes(runtime));
  web.use(healthRoutes(store), notFound(), errorHandler(contract, runtime.edge));
}

function surfaceOf(path: string): Surface {
  if (/^\/oauth(?:[/?]|$)/.test(path)) return "oauth";
  if (/^(?:\/public)?\/mcp(?:[/?]|$)/.test(path)) return "mcp";
  return /^\/a2a(?:[/?]|$)/.test(path) ? "a2a" : "rest";
}

function urlOf(host: string, port: number): string {
  const reachable = host === "0.0.0.0" || host === "::" ? "127.0.0.1" : host;
  return new URL(`http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`).origin;
}

async function listen(server: Server, { host, port }: Settings): Promise<string> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const line =
      code === "EADDRINUSE"
        ? `Port ${port} on ${host} is already in use. Stop what holds it, or set PORT.`
        : `Cannot listen on HOST ${host}, PORT ${port}: ${message}`;
    throw new StartError(line, { cause });
  }
  return urlOf(host, (server.address() as AddressInfo).port);
}
