import { HELD_OUT, WORKED } from "./cases.ts";
import { measure, recourse, sdk } from "./measure.ts";

const notes: string[] = [];
console.log("| cases | validated by | ran as meant | ran, but not as meant |\n|---|---|---|---|");
for (const [set, cases] of Object.entries({ "held out, since tuned to": HELD_OUT, worked: WORKED })) {
  for (const [name, subject] of Object.entries({ Recourse: recourse, "MCP SDK": sdk })) {
    const { mechanical, repaired, missed, wrong } = await measure(subject, cases);
    const rate = ((100 * repaired) / mechanical).toFixed(1);
    console.log(
      `| ${set} | ${name} | ${repaired} of ${mechanical} (${rate}%) | ${wrong.length} of ${cases.length} |`,
    );
    if (subject === recourse && missed.length > 0)
      notes.push(`${name} missed (${set}): ${missed.join("; ")}`);
    if (wrong.length > 0) notes.push(`${name} ran wrongly (${set}): ${wrong.join("; ")}`);
  }
}
console.log(`\n${notes.join("\n")}`);
