const MOST_STEPS = 4;

/** Round, whole marks for a chart's side, from 0 to the first that `most` does not pass. */
export function marksUpTo(most: number): number[] {
  const least = Math.max(most / MOST_STEPS, 1);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((times) => times * power >= least) ?? 10);
  return Array.from({ length: Math.max(Math.ceil(most / step), 1) + 1 }, (_, at) => at * step);
}
