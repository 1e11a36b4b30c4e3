// Validation and repair beside their peers, in one process and with no socket.
import { figure, figureWithSpread, interleave, spreadOf } from "@recourse/bench-harness";
import { type Contender, doesRight, type Row } from "./rows.ts";

const WARM_UP_MICROS = 400_000;
/** Long enough for V8 to finish compiling, since its threads count as CPU time too. */
const SETTLING_MICROS = 3_000_000;
const ROUND_MICROS = 60_000;

function cpuMicros(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}

/** Gives a function that makes the row's calls for about so long, and returns the CPU time of one call. */
function timerFor(contender: Contender, { name, calls }: Row): (micros: number) => number {
  if (!calls.every((call) => doesRight(contender, call)))
    throw new Error(`${contender.label} gave a wrong answer in ${name}.`);
  const jobs = calls.map((call) => ({ work: contender.setUp(call), sent: call.sent }));
  return (micros) => {
    const start = cpuMicros();
    let passes = 0;
    // Reading the clock is a system call, so the batches between two readings grow.
    for (let batch = 1; cpuMicros() - start < micros; batch = Math.ceil(passes / 4)) {
      for (let pass = 0; pass < batch; pass++) for (const { work, sent } of jobs) work(sent);
      passes += batch;
    }
    return (cpuMicros() - start) / (passes * jobs.length);
  };
}

export async function validationCosts(rows: Row[], rounds: number): Promise<string[][]> {
  const timed = rows.map((row) => ({ row, timers: row.contenders.map((each) => timerFor(each, row)) }));
  // All rows warm up first, since a server's code is not optimized for one schema either.
  for (const { timers } of timed) for (const time of timers) time(WARM_UP_MICROS);
  const lines = [["row", "contender", "CPU µs", "CPU ÷ ours (quartiles)"]];
  for (const { row, timers } of timed) {
    for (const time of timers) time(SETTLING_MICROS);
    const results = await interleave(timers, rounds, (time) => time(ROUND_MICROS));
    const title = row.calls.length > 1 ? `${row.name}, ${row.calls.length} calls` : row.name;
    for (const [index, { label }] of row.contenders.entries()) {
      const micros = results[index] ?? [];
      const cost = figure(spreadOf(micros).median);
      const ratios = micros.map((each, round) => each / (results[0]?.[round] ?? 0));
      lines.push(
        index === 0 ? [title, label, cost] : ["", label, cost, figureWithSpread(spreadOf(ratios), "x")],
      );
    }
  }
  return lines;
}
