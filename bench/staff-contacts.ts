import { readFileSync } from "node:fs";
import { atMost, type Benchmark, type Figure, percentile, timed } from "./benchmark.ts";
import { type LargeCampaign, withLargeCampaign } from "./large-campaign.ts";

const SEARCHES = [
  { search: "" },
  { search: "jose" },
  { search: "a" },
  { search: "carmen fa" },
  { search: "ann bo" },
  { search: "example.com" },
  { search: "person250000@example.com" },
  { search: "(515) 025-0000" },
  { search: "4321" },
  { search: "nobody" },
  { search: "dale", with_status: "joined" },
  { search: "eli", skip: 500 },
];

function rpc<Reply>({ server, token }: LargeCampaign, name: string, given: object): Promise<Reply> {
  return server.api(`/rest/v1/rpc/${name}`, "POST", given, token);
}

/** The slowest of these calls, each by its median of five. */
async function slowest(campaign: LargeCampaign, calls: Array<[string, object]>): Promise<number> {
  const medians = [];
  for (const [name, given] of calls) {
    const times = [];
    while (times.length < 5) times.push(await timed(() => rpc(campaign, name, given)));
    medians.push(percentile(0.5, times));
  }
  return Math.max(...medians);
}

/** Of Linux processes, without the files and the buffers that they share. */
function megabytes(processIds: number[]): number {
  const kilobytes = processIds.map((id) =>
    Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]),
  );
  return kilobytes.reduce((sum, size) => sum + size) / 1024;
}

/** Of a newly started server and its database connections together. */
async function exportPeak(campaign: LargeCampaign, contacts: number): Promise<number> {
  const { server, sql } = campaign;
  await server.stop();
  await server.start();
  const connections = await sql`
    select pid from pg_stat_activity where backend_type = 'client backend' and pid <> pg_backend_pid()`;
  const processIds = [Number(server.processId), ...connections.map(({ pid }) => pid)];

  let peak = 0;
  const sampler = setInterval(() => {
    peak = Math.max(peak, megabytes(processIds));
  }, 10);
  let exported = 0;
  try {
    type Page = { rows: unknown[]; next: object | null };
    let after: object | undefined;
    do {
      const page: Page = await rpc(campaign, "export_contacts", { after });
      exported += page.rows.length;
      after = page.next ?? undefined;
    } while (after);
  } finally {
    clearInterval(sampler);
  }
  if (exported < contacts) throw new Error(`The export has ${exported} of ${contacts} rows.`);
  return peak;
}

/** When V8 collects garbage varies from one launch to the next, by some 40 MB. */
async function medianExportPeak(campaign: LargeCampaign, contacts: number): Promise<number> {
  const peaks = [];
  while (peaks.length < 3) peaks.push(await exportPeak(campaign, contacts));
  console.error(`Peaks for ${contacts} rows, MB: ${peaks.map(Math.round).join(", ")}`);
  return percentile(0.5, peaks);
}

async function answerTimes(campaign: LargeCampaign): Promise<Figure[]> {
  const search = await slowest(
    campaign,
    SEARCHES.map((given) => ["search_contacts", given]),
  );
  const totals = await slowest(campaign, [["get_precinct_organizing_summary", {}]]);
  return [
    atMost(300, `Slowest of ${SEARCHES.length} searches in 500,000 contacts, ms`, search),
    atMost(1000, "Their totals, ms", totals),
  ];
}

export const staffContacts: Benchmark = async () => {
  const small = await withLargeCampaign(50_000, (campaign) => medianExportPeak(campaign, 50_000));
  return withLargeCampaign(500_000, async (campaign) => {
    const times = await answerTimes(campaign);
    const large = await medianExportPeak(campaign, 500_000);
    const name = `Server's peak memory exporting 500,000 rows, % of the ${Math.round(small)} MB for 50,000`;
    return [...times, atMost(120, name, (100 * large) / small)];
  });
};
