import { setTimeout as sleep } from "node:timers/promises";
import { figure, percentile } from "@recourse/bench-harness";
import { succeed, timed } from "../callers.ts";
import { ENGINES, type Installation, withInstallation } from "../installation.ts";
import { BODIES } from "../pages.ts";
import { writeAndServe } from "./large-pages.ts";

const CALLS = 800;
const PAUSE_MS = 10;
const KINDS = [undefined, "HTML with markers", "Markdown prose", "Markdown, dense emphasis"] as const;

/** How long a small call takes while another caller writes, publishes and visits 2 MB pages without a pause. */
export async function neighbours(): Promise<string[][]> {
  const rows = KINDS.map((kind): string[] => [kind ?? "Nothing"]);
  for (const engine of ENGINES) {
    await withInstallation(engine, async (installation) => {
      for (const [index, kind] of KINDS.entries()) {
        const times = await smallCallsBeside(installation, kind);
        rows[index]?.push(figure(percentile(times, 50)), figure(percentile(times, 99)));
      }
    });
  }
  return [
    ["`get-menu` in ms, beside", ...ENGINES.flatMap((name) => [`${name}, p50`, `${name}, p99`])],
    ...rows,
  ];
}

async function smallCallsBeside(installation: Installation, kind?: keyof typeof BODIES): Promise<number[]> {
  const { project, demo } = installation;
  const place = { project_id: project.project_id, location_id: demo.locations.assigned };
  // Made beforehand, so that making it does not count as a wait for the server.
  const text = kind ? BODIES[kind](2_000_000) : "";
  const calls: Promise<number>[] = [];
  async function keepWriting(): Promise<void> {
    while (kind && calls.length < CALLS) await writeAndServe(installation, kind, text);
  }
  // A call does not wait for the one before, or a stall would count once and not for every caller that it holds up.
  async function keepCalling(): Promise<void> {
    for (; calls.length < CALLS; await sleep(PAUSE_MS))
      calls.push(timed(() => succeed(installation, "get-menu", place)).then(([ms]) => ms));
  }
  await Promise.all([keepWriting(), keepCalling()]);
  return Promise.all(calls);
}
