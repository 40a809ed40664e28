import { type Figure, percentile } from "./benchmark.ts";

const ROUNDS = Number(process.env.PORCHLIGHT_BENCH_ROUNDS ?? 5);

/** Each takes a turn in every round, and each round starts one further on, so that drift hits all. */
export async function alternate<Name extends string, Result>(
  names: readonly Name[],
  turn: (name: Name) => Promise<Result>,
  rounds = ROUNDS,
): Promise<Record<Name, Result[]>> {
  const results = Object.fromEntries(names.map((name) => [name, [] as Result[]]));
  for (let round = 0; round < rounds; round++) {
    const first = round % names.length;
    for (const name of [...names.slice(first), ...names.slice(0, first)]) {
      results[name]?.push(await turn(name));
    }
  }
  return results as Record<Name, Result[]>;
}

export function median(values: number[]): number {
  return percentile(0.5, values);
}

/** A figure that has no target of its own. */
export function noted(name: string, value: number): Figure {
  return { name, value: Math.round(value * 10) / 10, target: "none", met: true };
}

export function medianOf(name: string, values: number[]): Figure {
  const [least, most] = [Math.min(...values), Math.max(...values)].map(Math.round);
  return noted(`${name}, median of ${values.length} from ${least} to ${most}`, median(values));
}
