import { figure, percentile } from "@recourse/bench-harness";
import { publishAll, succeed, visit } from "../callers.ts";
import { type Installation, withInstallation } from "../installation.ts";
import { BODIES, newCustomPage, newPage, prose } from "../pages.ts";

const SIZES = [200_000, 2_000_000];
const ROUNDS = 3;
const LAST_WORDS = "the very end";

/** Writes a page, publishes it and asks the site for it. Gives the times of the first and the last. */
export async function writeAndServe(
  installation: Installation,
  kind: keyof typeof BODIES,
  text: string,
): Promise<[write: number, serve: number]> {
  const body = `${text}\n\n${prose(5)} ${LAST_WORDS}`;
  const { ms, slug } = await (kind.startsWith("HTML")
    ? succeed(installation, "upload-custom-page", newCustomPage(installation, body))
    : succeed(installation, "create-page", newPage(installation, body)));
  await publishAll(installation);
  return [ms, await visit(installation, `/en/${slug}`, LAST_WORDS)];
}

/** Each kind of page at 200 KB and at 2 MB, in a process of its own so that the peak of memory is its own. */
export function largePages(): Promise<string[][]> {
  return withInstallation("SQLite", async (installation) => {
    const rows = [["200 KB → 2 MB", "write, ms", "first visit, ms", "peak memory added, MB"]];
    for (const kind of Object.keys(BODIES) as (keyof typeof BODIES)[]) {
      await installation.restart();
      const { peak: before } = await installation.server.memory();
      const columns: number[][] = [[], [], []];
      for (const bytes of SIZES) {
        const rounds: [number, number][] = [];
        while (rounds.length < ROUNDS)
          rounds.push(await writeAndServe(installation, kind, BODIES[kind](bytes)));
        const median = (at: 0 | 1): number =>
          percentile(
            rounds.map((round) => round[at]),
            50,
          );
        const added = ((await installation.server.memory()).peak - before) / 1e6;
        for (const [at, value] of [median(0), median(1), added].entries()) columns[at]?.push(value);
      }
      rows.push([kind, ...columns.map((values) => values.map(figure).join(" → "))]);
    }
    return rows;
  });
}
