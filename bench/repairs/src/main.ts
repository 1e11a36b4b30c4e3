import { HELD_OUT, TALLY } from "./cases.ts";
import { measure, recourse, sdk } from "./measure.ts";

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** Wilson's score interval at 95%, which stays within 0 and 1 for rates near either. */
function interval(hits: number, total: number): string {
  const z = 1.96;
  const centre = hits + z ** 2 / 2;
  const spread = z * Math.sqrt((hits * (total - hits)) / total + z ** 2 / 4);
  return [centre - spread, centre + spread].map((end) => percent(end / (total + z ** 2))).join(" to ");
}

const notes: string[] = [];
console.log("| validated by | ran as meant | 95% interval | ran, but not as meant |\n|---|---|---|---|");
for (const [name, subject] of Object.entries({ Recourse: recourse, "MCP SDK": sdk })) {
  const { mechanical, repaired, missed, wrong } = await measure(subject, HELD_OUT);
  const rate = `${repaired} of ${mechanical} (${percent(repaired / mechanical)})`;
  console.log(
    `| ${name} | ${rate} | ${interval(repaired, mechanical)} | ${wrong.length} of ${HELD_OUT.length} |`,
  );
  if (subject === recourse && missed.length > 0) notes.push(`${name} missed: ${missed.join("; ")}`);
  if (wrong.length > 0) notes.push(`${name} ran wrongly: ${wrong.join("; ")}`);
}

console.log("\n| kind | reports | cases | Recourse | MCP SDK |\n|---|---|---|---|---|");
for (const { kind, reports } of TALLY) {
  const cases = HELD_OUT.filter((sample) => sample.kind === kind);
  const [ours, theirs] = await Promise.all([measure(recourse, cases), measure(sdk, cases)]);
  console.log(`| ${kind} | ${reports.length} | ${cases.length} | ${ours.repaired} | ${theirs.repaired} |`);
}
console.log(`\n${notes.join("\n")}`);
