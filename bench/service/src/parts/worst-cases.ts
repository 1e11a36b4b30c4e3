import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { ask, figure } from "@recourse/bench-harness";
import { timed } from "../callers.ts";
import { ENGINES, type Installation, withInstallation } from "../installation.ts";
import { WORST_CASES } from "../worst-cases/index.ts";
import type { WorstCase } from "../worst-cases/worst-case.ts";

const SCALES = [1, 10];
const HEAP_CAP_MB = 256;
const RESIDENT_CAP_MB = 768;

interface Reading {
  result: string;
  ms: number;
  mb: number;
  /** The longest that `/healthz` took meanwhile. */
  stall: number;
}

/** Each worst case whose input holds the text `only`, at its size and at ten times that. It needs Linux's /proc. */
export async function worstCases(only: string = ""): Promise<string[][]> {
  const rows = [["1x → 10x", "store", "result", "ms", "MB added", "longest stall, ms", "goal at 1x"]];
  for (const worstCase of WORST_CASES.filter(({ input }) => input.includes(only))) {
    const { input, goal, engines = ENGINES } = worstCase;
    for (const engine of engines.filter((name) => ENGINES.includes(name))) {
      console.error(`Measuring on ${engine}: ${input}`);
      const readings: Reading[] = [];
      for (const scale of SCALES) {
        const run = async (installation: Installation): Promise<Reading> =>
          measure(await worstCase.prepare(installation, scale), installation);
        const flags = [`--max-old-space-size=${HEAP_CAP_MB}`];
        readings.push(await withInstallation(engine, run, flags).catch(failed));
      }
      const results = [...new Set(readings.map(({ result }) => result))].join(" → ");
      const figures = (["ms", "mb", "stall"] as const).map((name) =>
        readings.map((reading) => figure(reading[name])).join(" → "),
      );
      rows.push([input, engine, results, ...figures, verdict(goal, readings[0] as Reading)]);
    }
  }
  return rows;
}

async function measure(
  step: Awaited<ReturnType<WorstCase["prepare"]>>,
  { server }: Installation,
): Promise<Reading> {
  const megabytes = (field: "VmRSS" | "VmHWM"): number => {
    const status = readFileSync(`/proc/${server.pid}/status`, "utf8");
    return (Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1]) * 1024) / 1e6;
  };
  await server.memory();
  // proc(5): this resets the peak, VmHWM, to what is resident now.
  writeFileSync(`/proc/${server.pid}/clear_refs`, "5");
  const before = megabytes("VmRSS");
  let [done, stall] = [false, 0];

  async function watchStalls(): Promise<void> {
    for (; !done; await sleep(10))
      stall = Math.max(stall, (await timed(() => ask(server.url, { path: "/healthz" })))[0]);
  }
  // Buffers lie outside V8's heap and its cap, so this does what a container's memory limit would.
  async function enforceCap(): Promise<void> {
    for (; !done; await sleep(10)) {
      if (!(megabytes("VmHWM") > RESIDENT_CAP_MB)) continue;
      process.kill(server.pid, "SIGKILL");
      throw new Error(`The server passed ${RESIDENT_CAP_MB} MB`);
    }
  }
  const stepping = timed(step).finally(() => {
    done = true;
  });
  const [[ms, outcome]] = await Promise.all([stepping, watchStalls(), enforceCap()]);
  return { ms, ...outcome, mb: megabytes("VmHWM") - before, stall };
}

function failed(error: unknown): Reading {
  console.error(error);
  process.exitCode = 1;
  return { result: "**failed**", ms: Number.NaN, mb: Number.NaN, stall: Number.NaN };
}

function verdict({ ms, mb }: WorstCase["goal"], reading: Reading): string {
  const met = reading.ms < (ms ?? Number.POSITIVE_INFINITY) && reading.mb < (mb ?? Number.POSITIVE_INFINITY);
  const bounds = [ms && `${ms} ms`, mb && `${mb} MB`].filter(Boolean).join(", ");
  return `${bounds || "no failure"}: ${met ? "met" : "**missed**"}`;
}
