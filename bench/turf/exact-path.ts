import loadHighs from "highs";
import type { Costs } from "#domain/doors/distance.ts";

type Leg = { from: number; to: number; name: string };

const sumOf = (legs: Leg[]) => legs.map(({ name }) => name).join(" + ");

function loopsOf(legs: Leg[], places: number[]): Array<Set<number>> {
  const loops: Array<Set<number>> = [];
  for (const first of places) {
    if (loops.some((loop) => loop.has(first))) continue;
    const loop = new Set([first]);
    for (const place of loop) {
      for (const { from, to } of legs) if (from === place || to === place) loop.add(from).add(to);
    }
    loops.push(loop);
  }
  return loops;
}

/**
 * The proven least cost of a path with free ends, by HiGHS. The model is Dantzig, Fulkerson and
 * Johnson's: two legs at each place, solved again with each short loop forbidden until there is none.
 */
export async function leastCost(costs: Costs): Promise<number> {
  const highs = await loadHighs();
  // The last place is no distance from any other, and closes the path into a loop.
  const places = [...Array(costs.length + 1).keys()];
  const legs = places.flatMap((to) =>
    places.slice(0, to).map((from) => ({ from, to, name: `leg_${from}_${to}` })),
  );
  const total = legs.map(({ from, to, name }) => `${(costs[to]?.[from] ?? 0).toFixed(3)} ${name}`);
  const rules = places.map(
    (place) => `${sumOf(legs.filter(({ from, to }) => from === place || to === place))} = 2`,
  );

  for (;;) {
    const names = legs.map(({ name }) => name);
    const model = [
      "Minimize",
      total.join(" + "),
      "Subject To",
      ...rules,
      "Binary",
      ...names,
      "End",
    ];
    const answer = highs.solve(model.join("\n"), { output_flag: false, mip_rel_gap: 0 });
    if (answer.Status !== "Optimal") throw new Error(`HiGHS ended with: ${answer.Status}`);
    const taken = legs.filter(({ name }) => (answer.Columns[name]?.Primal ?? 0) > 0.5);
    const loops = loopsOf(taken, places);
    if (loops.length === 1) return answer.ObjectiveValue;
    for (const loop of loops) {
      const within = legs.filter(({ from, to }) => loop.has(from) && loop.has(to));
      rules.push(`${sumOf(within)} <= ${loop.size - 1}`);
    }
  }
}
