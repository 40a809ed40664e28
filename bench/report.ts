import { formatCount } from "#domain/formats/text.ts";
import { CUTS, reportSchema, type Scope } from "#domain/report/report.ts";
import { atMost, type Benchmark, exactly, type Figure, timed } from "./benchmark.ts";
import { withFieldWork } from "./field-work.ts";
import type { LargeCampaign } from "./large-campaign.ts";
import { alternate, median, noted } from "./rounds.ts";

const SIZE = Number(process.env.PORCHLIGHT_BENCH_VOTERS || 500_000);
const WAITING = 100;

const daysAgo = (days: number) =>
  new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);

const SCOPES: Record<string, Scope> = {
  "in all": {},
  "for 30 days": { from: daysAgo(29), to: daysAgo(0) },
};

const ask = ({ server, token }: LargeCampaign, rpc: string, given: object) =>
  server.api(`/rest/v1/rpc/${rpc}`, "POST", given, token);

async function compare(small: LargeCampaign, large: LargeCampaign): Promise<Figure[]> {
  const campaigns = { small, large };
  const figures: Figure[] = [];
  for (const [days, scope] of Object.entries(SCOPES)) {
    for (const by of [undefined, ...CUTS]) {
      const name = `${by ? `The cut by ${by}` : "The report"} ${days}`;
      const times = await alternate(
        ["small", "large"],
        (size) =>
          timed(() => ask(campaigns[size], by ? "get_report_cut" : "get_report", { scope, by })),
        11,
      );
      figures.push(
        atMost(300, `${name} at ${formatCount(SIZE)}, ms`, median(times.large)),
        atMost(
          2,
          `${name}, times as long as at a tenth`,
          median(times.large) / median(times.small),
        ),
      );
    }
  }
  return figures;
}

/** No tally has both, so these read the work itself. */
async function twoWays(large: LargeCampaign): Promise<Figure> {
  const [round] = await large.sql`select list_id from private.rounds`;
  const given = { scope: { list_id: round?.list_id }, by: "precinct" };
  const { cut } = await alternate(["cut"], () => timed(() => ask(large, "get_report_cut", given)));
  return atMost(300, "The largest list, cut by precinct, ms", median(cut));
}

/** The lock keeps the server's job from folding them first. */
async function withWorkWaiting(large: LargeCampaign): Promise<Figure[]> {
  const { sql } = large;
  const doors = async () => reportSchema.parse(await ask(large, "get_report", {})).totals.all.doors;
  const before = await doors();
  await sql`select pg_advisory_lock(hashtextextended('tallies', 0))`;
  await sql`
    insert into private.visits (id, turf_id, turf_door_id, door_id, voter_id, result, support, visited_at)
    select gen_random_uuid(), turf_id, id, door_id, voter_ids[1], 'canvassed', 1, now() - interval '300 days'
    from private.turf_doors
    limit ${WAITING}`;
  const { read } = await alternate(["read"], () => timed(doors));
  return [
    atMost(300, `The report with ${WAITING} visits not yet folded in, ms`, median(read)),
    exactly(WAITING, "Doors that it gained", (await doors()) - before),
    noted("Folding them in, ms", await timed(() => sql`select public.fold_tallies(60000)`)),
  ];
}

export const report: Benchmark = () =>
  withFieldWork(SIZE / 10, (small) =>
    withFieldWork(SIZE, async (large) => [
      ...(await compare(small, large)),
      await twoWays(large),
      ...(await withWorkWaiting(large)),
    ]),
  );
