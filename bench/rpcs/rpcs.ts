import { atMost, type Benchmark, type Figure } from "../benchmark.ts";
import { onPostgres } from "../on-postgres.ts";
import { type Call, listCalls, timeCall } from "./calls.ts";
import { fillCampaign } from "./fill.ts";

const SIZE = Number(process.env.PORCHLIGHT_BENCH_VOTERS || 500_000);

/** When hosted Supabase ends the request, in milliseconds. */
function limitOf({ rpc, caller }: Call): number {
  if (rpc.name === "publish_geography") return 600_000;
  return caller === "visitor" ? 3000 : 8000;
}

export const rpcs: Benchmark = () =>
  onPostgres(async ({ server, sql }) => {
    // It has made the tables and loaded the map. Its jobs would now work through the queues.
    await server.stop();
    await fillCampaign(sql, SIZE);

    const figures: Figure[] = [];
    for (const call of await listCalls(sql)) {
      for (const jit of [false, true]) {
        const name = `${call.name}, JIT ${jit ? "on" : "off"}`;
        const figure = await timeCall(sql, call, jit).then(
          (time) => atMost(limitOf(call) / 2, `${name}, ms`, time),
          (error) =>
            atMost(limitOf(call) / 2, `${name}, failed with “${error.message}”`, Number.NaN),
        );
        figures.push(figure);
      }
    }
    return figures;
  }, "--no-demo");
