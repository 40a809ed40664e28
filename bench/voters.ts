import { spawn } from "node:child_process";
import { once } from "node:events";
import { createReadStream, createWriteStream, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { fileURLToPath } from "node:url";
import postgres, { type Sql } from "postgres";
import { formatCount } from "#domain/formats/text.ts";
import { Server } from "../e2e/support/server.ts";
import { startPostgres } from "../tests/support/postgres-server.ts";
import { atMost, type Benchmark, type Figure } from "./benchmark.ts";
import { ELECTIONS_EACH, HEADERS, madeUpList, type Precinct } from "./made-up-voters.ts";

const VOTERS = Number(process.env.PORCHLIGHT_BENCH_VOTERS || 500_000);
const COMMAND = fileURLToPath(new URL("../cli/porchlight.js", import.meta.url));

/** Of a Linux process, with its share of what it shares. Nothing, once it has ended. */
function megabytes(processId: number): number {
  try {
    return (
      Number(
        /Pss:\s*(\d+)/.exec(readFileSync(`/proc/${processId}/smaps_rollup`, "utf8"))?.[1] ?? 0,
      ) / 1024
    );
  } catch {
    return 0;
  }
}

/** The real command, and the peak memory of it and all of PostgreSQL's processes together. */
async function runImport(sql: Sql, env: Record<string, string>, file: string) {
  const began = performance.now();
  const child = spawn(process.execPath, [COMMAND, "voters", "import", file], {
    env: { ...process.env, ...env },
    stdio: ["ignore", 2, 2],
  });
  let peak = 0;
  const sampler = setInterval(async () => {
    const processIds = (await sql`select pid from pg_stat_activity`).map(({ pid }) => pid);
    peak = Math.max(
      peak,
      [child.pid, ...processIds].reduce((sum, id) => sum + megabytes(id), 0),
    );
  }, 250);
  const [code] = await once(child, "exit");
  clearInterval(sampler);
  if (code !== 0 || peak === 0)
    throw new Error("The import failed, or its memory could not be read.");
  return { seconds: (performance.now() - began) / 1000, peak };
}

/** Into a table of text with no index, key or trigger. */
async function secondsToCopy(sql: Sql, file: string): Promise<number> {
  const columns = HEADERS.map((_, at) => `column_${at} text`);
  await sql.unsafe(`create table bare (${columns})`);
  const began = performance.now();
  await pipeline(
    createReadStream(file),
    await sql`copy bare from stdin (format csv, header)`.writable(),
  );
  return (performance.now() - began) / 1000;
}

async function measure(sql: Sql, env: Record<string, string>, file: string): Promise<Figure[]> {
  const precincts = await sql<
    Precinct[]
  >`select name, county from public.precincts order by pctid_txt`;
  await pipeline(madeUpList(VOTERS, precincts), createWriteStream(file));
  const first = await runImport(sql, env, file);
  const again = await runImport(sql, env, file);
  const [stored] = await sql`
    select count(*)::integer as voters
    from private.voters
    join private.doors as door on door.id = door_id
    where precinct_id is not null
      and (select count(*) from jsonb_object_keys(votes)) = ${ELECTIONS_EACH}`;
  const copy = await secondsToCopy(sql, file);
  const beside = ({ seconds }: { seconds: number }) =>
    `(${Math.round(seconds / copy)} times a bare COPY's ${copy.toFixed(1)})`;
  return [
    atMost(60, `Seconds to import ${formatCount(VOTERS)} voters ${beside(first)}`, first.seconds),
    atMost(20, `Seconds to import them again ${beside(again)}`, again.seconds),
    atMost(
      500,
      "Peak memory of the command and PostgreSQL together, MB",
      Math.max(first.peak, again.peak),
    ),
    atMost(
      0,
      "Voters lost, doubled, in no precinct or without their history",
      Math.abs(VOTERS - stored?.voters),
    ),
  ];
}

export const voters: Benchmark = async () => {
  const database = await startPostgres();
  if (!database) throw new Error("This benchmark needs PostgreSQL's initdb and postgres programs.");
  const data = process.env.PORCHLIGHT_TEST_DATA;
  const folder = mkdtempSync(join(tmpdir(), "porchlight-voters-"));
  const env = { DATABASE_URL: database.url, PORCHLIGHT_DATA_DIR: folder };
  const server = new Server({ ...env, PORCHLIGHT_GEO_DIR: data ? join(data, "geo") : "" });
  const sql = postgres(database.url, { max: 1 });
  try {
    // Its first start makes the schema and loads the precincts.
    await server.start("--no-demo");
    await server.stop();
    return await measure(sql, env, join(folder, "voters.csv"));
  } finally {
    await sql.end();
    await server.dispose();
    await database.stop();
    rmSync(folder, { recursive: true, force: true });
  }
};
