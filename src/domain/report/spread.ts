import { naturally } from "#domain/formats/text.ts";

/**
 * Whole numbers in proportion to the weights, which add up to `total`: what rounding down leaves over
 * goes to the largest remainders. Whatever weighs nothing is left out.
 */
export function spread(total: number, weights: Record<string, number>): Record<string, number> {
  const weighed = Object.entries(weights).filter(([, weight]) => weight > 0);
  const whole = weighed.reduce((sum, [, weight]) => sum + weight, 0);
  const parts = weighed
    .map(([name, weight]) => ({
      name,
      floor: Math.floor((total * weight) / whole),
      remainder: (total * weight) % whole,
    }))
    .sort((one, other) => other.remainder - one.remainder || naturally(one.name, other.name));
  const leftOver = parts.reduce((left, { floor }) => left - floor, total);
  return Object.fromEntries(
    parts.map(({ name, floor }, rank) => [name, floor + (rank < leftOver ? 1 : 0)]),
  );
}
