import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { formatCount } from "#domain/formats/text.ts";
import { atMost, type Benchmark, exactly, timed } from "./benchmark.ts";
import { onPostgres } from "./on-postgres.ts";

const VOTERS = Number(process.env.PORCHLIGHT_BENCH_VOTERS || 500_000);
const BALLOTS = VOTERS / 5;

/** Every fifth voter asked, and each day brings back a tenth of the ballots. */
function absenteeFile(day: number): string {
  const rows = Array.from({ length: BALLOTS }, (_, at) => {
    const received = at % 10 < day ? `10/${20 + (at % 10)}/2026` : "";
    return `${5 * (at + 1)},${at} OAK ST,,09/01/2026,10/14/2026,${received},0`;
  });
  const header = "REGN_NUM,RES_ADD,BALLOTSTATUS,REQUEST_DATE,SENT_DATE,RECEIVE_DATE,IS_VOID";
  return [header, ...rows].join("\n");
}

export const ballots: Benchmark = () =>
  onPostgres(async ({ server, sql }) => {
    await sql`
      with homes as (
        insert into private.doors (house_number, street, city)
        select number, 'OAK ST', 'AMES' from generate_series(1, ${VOTERS / 2}::integer) as number
        returning id, house_number::integer as number
      )
      insert into private.voters (door_id, regn_num, first_name, last_name)
      select id, 2 * number - member, 'ADA', 'SAMPLE' from homes, generate_series(0, 1) as member`;
    await sql`analyze`;

    const folder = mkdtempSync(join(tmpdir(), "porchlight-ballots-"));
    async function secondsToStore(day: number): Promise<number> {
      const path = join(folder, "absentee.csv");
      writeFileSync(path, absenteeFile(day));
      return (await timed(() => server.run("voters", "voted", path))) / 1000;
    }
    try {
      const [first, next] = [await secondsToStore(3), await secondsToStore(4)];
      const [counted] = await sql`
        select count(*)::integer as voted from private.voters where ballot = 'returned' and last_name = 'SAMPLE'`;
      return [
        atMost(15, `Seconds to store ${formatCount(BALLOTS)} ballots`, first),
        atMost(15, "Seconds to store the next day's file", next),
        exactly(0.4 * BALLOTS, "Voters who have voted", counted?.voted),
      ];
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  });
