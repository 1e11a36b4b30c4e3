import { type Call, encodeCall, openConnection } from "./connection.ts";
import type { ServerProcess } from "./process.ts";
import { percentile } from "./rounds.ts";

export interface LoadOptions {
  /** The status that every answer must have. */
  status: number;
  /** It stops after this long, or after `requests`, whichever comes first. */
  ms?: number;
  requests?: number;
  connections?: number;
}

export interface Sample {
  requests: number;
  perSecond: number;
  /** The server's CPU time for one request. */
  cpuMicros: number;
  p50Ms: number;
  p99Ms: number;
}

/** Keeps each connection busy with one request after another. A function gets the request's number. */
export async function load(
  server: Pick<ServerProcess, "url" | "cpuMicros">,
  call: Call | ((index: number) => Call),
  { status, ms = 1000, requests = Number.POSITIVE_INFINITY, connections = 16 }: LoadOptions,
): Promise<Sample> {
  const { url } = server;
  const requestOf = encoderOf(url, call);
  const open = await Promise.all(Array.from({ length: connections }, () => openConnection(url)));
  const latencies: number[] = [];
  let sent = 0;
  const cpuBefore = await server.cpuMicros();
  const began = performance.now();
  try {
    await Promise.all(
      open.map(async ({ send }) => {
        while (sent < requests && performance.now() - began < ms) {
          const request = requestOf(sent++);
          const start = performance.now();
          const answer = await send(request);
          latencies.push(performance.now() - start);
          if (answer.status !== status)
            throw new Error(`Expected ${status}, got ${answer.status}: ${answer.body.subarray(0, 500)}`);
        }
      }),
    );
    const perSecond = (1000 * sent) / (performance.now() - began);
    const cpuMicros = ((await server.cpuMicros()) - cpuBefore) / sent;
    const [p50Ms, p99Ms] = [percentile(latencies, 50), percentile(latencies, 99)];
    return { requests: sent, perSecond, cpuMicros, p50Ms, p99Ms };
  } finally {
    for (const { close } of open) close();
  }
}

function encoderOf(url: string, call: Call | ((index: number) => Call)): (index: number) => Buffer {
  if (typeof call === "function") return (index) => encodeCall(url, call(index));
  const request = encodeCall(url, call);
  return () => request;
}
