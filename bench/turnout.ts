import { formatCount } from "#domain/formats/text.ts";
import { districtTally, filterFor, turnoutSchema } from "#domain/voting/turnout.ts";
import { atMost, type Benchmark, exactly, timed } from "./benchmark.ts";
import { addCampaignWork } from "./campaign-work.ts";
import { withLargeDistrict } from "./large-district.ts";
import { alternate, median, noted } from "./rounds.ts";
import { tallied } from "./tallied.ts";

const VOTERS = Number(process.env.PORCHLIGHT_BENCH_VOTERS || 500_000);

export const turnout: Benchmark = () =>
  withLargeDistrict(VOTERS, async ({ server, sql, token }) => {
    await tallied(sql, async () => {
      await addCampaignWork(sql);
      await sql`update private.voters set ballot = 'returned' where right(regn_num, 1) in ('0', '5')`;
    });
    await sql`vacuum analyze private.voters`;
    const ask = (rpc: string, given = {}) =>
      server.api(`/rest/v1/rpc/${rpc}`, "POST", given, token);

    const { board } = await alternate(["board"], () => timed(() => ask("get_turnout")));
    const { area, identified, left } = districtTally(turnoutSchema.parse(await ask("get_turnout")));
    const list = (await ask("count_list", { filter: filterFor("left", area) })) as {
      people: number;
    };
    return [
      atMost(1000, `The election-day board among ${formatCount(VOTERS)} voters, ms`, median(board)),
      noted("Supporters on the board", identified),
      exactly(list.people, "Those left, against their list", left),
    ];
  });
