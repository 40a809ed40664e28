import { formatCount } from "#domain/formats/text.ts";
import type { Filter } from "#domain/lists/filter.ts";
import { atMost, type Benchmark, exactly, type Figure, timed } from "./benchmark.ts";
import { addCampaignWork, QUESTION } from "./campaign-work.ts";
import type { LargeCampaign } from "./large-campaign.ts";
import { withLargeDistrict } from "./large-district.ts";
import { alternate, median, noted } from "./rounds.ts";

const VOTERS = Number(process.env.PORCHLIGHT_BENCH_VOTERS || 500_000);

type Counts = { people: number; doors: number; phones: number };

const UNIVERSE: Filter[] = [
  { party: ["No Party"] },
  { born: { from: 1981, to: 2001 } },
  { voted_in: "2024-11-05" },
  { not: { voted_in: "2022-11-08" } },
  { not: { contacted: {} } },
];

/** The universe, with `sixth` for its sixth leaf. It counts on what the made-up district lacks, such as calls. */
const byHand = (sixth: string) => `
  select count(*)::integer as people, count(distinct door_id)::integer as doors,
    count(distinct phone collate "C")::integer as phones
  from private.voters as voter
  where left_at is null and party = 'No Party' and birth_year between 1981 and 2001
    and votes ? '2024-11-05' and not votes ? '2022-11-08'
    and not exists (select from private.visits where voter_id = voter.id and result in ('canvassed', 'refused'))
    and ${sixth}`;

const UNASKED = `
  not exists (select from private.visits where voter_id = voter.id and support is not null)
  and not exists (select from private.support_reports where record_id = voter.id)`;

const IN_COUNTY = `door_id in (
  select door.id from private.doors as door join public.precincts on precincts.id = precinct_id where county = $1
)`;

export const COSTLY = {
  support: { support: ["1", "2", "none"] },
  last_result: { last_result: ["not_home", "none"] },
  voted_often: { voted_often: { kind: "general", at_least: 2, of_last: 4 } },
  tag: { tag: ["farm"] },
  answer: { answer: { question: QUESTION, choices: ["Farms", "Schools"] } },
  texts: { consent: { channel: "text", standing: "agreed" } },
  emails: { consent: { channel: "email", standing: "agreed" } },
  contacted: { contacted: { how: ["door"], within_days: 30 } },
  source: { source: ["subscription"] },
  has: { has: ["email", "mobile"] },
  score: { column_between: { name: "Score", from: 60 } },
  area: {
    area: [
      [-96, 41.5],
      [-94, 41.5],
      [-94, 43],
      [-95, 43.4],
    ],
  },
} satisfies Record<string, Filter>;

const { support, last_result, voted_often, tag, answer, texts, emails, score } = COSTLY;
const party: Filter = { party: ["Democrat", "No Party"] };
const active: Filter = { status: ["active"] };

export const SIX_LEAVES: Record<string, Filter[]> = {
  "doors to try again": [party, active, { age: { to: 65 } }, voted_often, support, last_result],
  "people to persuade": [party, active, { sex: ["F"] }, score, { any: [tag, answer] }],
  "people to text": [party, active, { age: { to: 45 } }, voted_often, texts, { not: emails }],
};

async function measure({ server, sql, token }: LargeCampaign): Promise<Figure[]> {
  const ask = (rpc: string, given: object) =>
    server.api(`/rest/v1/rpc/${rpc}`, "POST", given, token);
  const count = (all: Filter[]) => ask("count_list", { filter: { all } }) as Promise<Counts>;
  const usualTime = async (work: () => Promise<unknown>) =>
    median((await alternate(["work"], () => timed(work))).work);
  const [largest] = await sql<[{ county: string; precinct: string }]>`
    select county, mode() within group (order by precinct_id) as precinct
    from private.doors join public.precincts on precincts.id = precinct_id
    group by county order by count(*) desc limit 1`;
  const inCounty: Filter = { county: [largest.county] };
  const among = `among ${formatCount(VOTERS)} voters`;
  await sql.unsafe("set jit = off; set work_mem = '64MB'");

  const figures = [];
  for (const [where, limit, sixth, condition, values] of [
    ["the district", 1000, { support: ["none"] }, UNASKED, []],
    ["the largest county", 200, inCounty, IN_COUNTY, [largest.county]],
  ] satisfies Array<[string, number, Filter, string, string[]]>) {
    const ways = {
      compiled: () => count([...UNIVERSE, sixth]),
      byHand: async () => (await sql.unsafe<[Counts]>(byHand(condition), values))[0],
    };
    const times = await alternate(["compiled", "byHand"], (way) => timed(ways[way]));
    const [compiled, written] = [median(times.compiled), median(times.byHand)];
    const name = `A universe in ${where}`;
    figures.push(
      exactly((await ways.byHand()).people, `${name}, people`, (await ways.compiled()).people),
      atMost(limit, `${name}, counted ${among}, ms`, compiled),
      atMost(2, `${name}, times a query written by hand`, compiled / written),
    );
  }

  for (const [name, leaves] of Object.entries(SIX_LEAVES)) {
    figures.push(
      atMost(1000, `Six leaves, ${name}, ms`, await usualTime(() => count(leaves))),
      noted(
        `Six leaves and the largest county, ${name}, ms`,
        await usualTime(() => count([...leaves, inCounty])),
      ),
    );
  }
  for (const [name, leaf] of Object.entries(COSTLY)) {
    figures.push(atMost(4000, `One leaf, ${name}, ms`, await usualTime(() => count([leaf]))));
  }

  const criteria = { support: ["none"], results: ["none", "not_home"], tags: ["farm"] };
  const round = () => ask("count_round", { target_precinct_id: largest.precinct, criteria });
  return [
    ...figures,
    noted("A round in that county's largest precinct, ms", await usualTime(round)),
  ];
}

export const lists: Benchmark = () =>
  withLargeDistrict(VOTERS, async (district) => {
    await addCampaignWork(district.sql);
    return measure(district);
  });
