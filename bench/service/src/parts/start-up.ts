import { figure, percentile } from "@recourse/bench-harness";
import { succeed } from "../callers.ts";
import { ENGINES, withInstallation } from "../installation.ts";

/** From the spawn of the whole server until it listens. */
export async function startUp(): Promise<string[][]> {
  const rows = [["", "first start, with the demo, ms", "restart, ms", "resident, MB"]];
  for (const engine of ENGINES) {
    await withInstallation(engine, async (installation) => {
      const first = installation.server.startMs;
      const times: number[] = [];
      while (times.length < 5) {
        await installation.restart();
        await succeed(installation, "list-my-projects", {});
        times.push(installation.server.startMs);
      }
      const { rss } = await installation.server.memory();
      rows.push([engine, ...[first, percentile(times, 50), rss / 1e6].map(figure)]);
    });
  }
  return rows;
}
