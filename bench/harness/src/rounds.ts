export interface Spread {
  median: number;
  /** The first and third quartiles: half of the rounds fall between them. */
  low: number;
  high: number;
}

/** Each round measures every contender once, beginning with the next one, so that drift falls on all alike. */
export async function interleave<Contender, Result>(
  contenders: readonly Contender[],
  rounds: number,
  measure: (contender: Contender) => Result | Promise<Result>,
): Promise<Result[][]> {
  const lanes = contenders.map((contender) => ({ contender, results: [] as Result[] }));
  for (let round = 0; round < rounds; round++) {
    const first = round % lanes.length;
    for (const { contender, results } of [...lanes.slice(first), ...lanes.slice(0, first)])
      results.push(await measure(contender));
  }
  return lanes.map(({ results }) => results);
}

/** By nearest rank. */
export function percentile(values: readonly number[], percent: number): number {
  return Float64Array.from(values).sort()[Math.ceil((values.length * percent) / 100) - 1] ?? Number.NaN;
}

export function spreadOf(values: readonly number[]): Spread {
  return { median: percentile(values, 50), low: percentile(values, 25), high: percentile(values, 75) };
}
