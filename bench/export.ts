import { spawn } from "node:child_process";
import { once } from "node:events";
import { createReadStream, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { formatCount } from "#domain/formats/text.ts";
import { atMost, type Benchmark, exactly } from "./benchmark.ts";
import { fillDistrict } from "./large-district.ts";
import { onPostgres } from "./on-postgres.ts";

const VOTERS = Number(process.env.PORCHLIGHT_BENCH_VOTERS || 500_000);
const COMMAND = fileURLToPath(new URL("../cli/porchlight.js", import.meta.url));

/** The most that a Linux process has held so far. Nothing, once it has ended. */
function peakMegabytes(processId: number | undefined): number {
  try {
    const status = readFileSync(`/proc/${processId}/status`, "utf8");
    return Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? 0) / 1024;
  } catch {
    return 0;
  }
}

/** The real command, which with no server on its folder has the backend in its own process. */
async function runExport(databaseUrl: string, folder: string) {
  const file = join(folder, "voters.csv");
  const began = performance.now();
  const child = spawn(process.execPath, [COMMAND, "voters", "export", file], {
    env: { ...process.env, DATABASE_URL: databaseUrl, PORCHLIGHT_DATA_DIR: folder },
    stdio: ["ignore", 2, 2],
  });
  let peak = 0;
  const sampler = setInterval(() => {
    peak = Math.max(peak, peakMegabytes(child.pid));
  }, 50);
  const [code] = await once(child, "exit");
  clearInterval(sampler);
  if (code !== 0 || peak === 0) throw new Error("The export failed, or its memory is unknown.");
  const seconds = (performance.now() - began) / 1000;

  let lines = -1;
  for await (const _ of createInterface({ input: createReadStream(file) })) lines += 1;
  return { peak, seconds, lines };
}

function exportDistrict(count: number) {
  return onPostgres(async ({ server, sql, databaseUrl }) => {
    await server.stop();
    await fillDistrict(sql, count);
    const folder = mkdtempSync(join(tmpdir(), "porchlight-export-"));
    try {
      const run = await runExport(databaseUrl, folder);
      const [current] = await sql`
        select count(*)::integer as voters from private.voters where left_at is null`;
      return { ...run, wrong: Math.abs(run.lines - current?.voters) };
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  });
}

export const exporting: Benchmark = async () => {
  const few = await exportDistrict(VOTERS / 10);
  const many = await exportDistrict(VOTERS);
  const describe = ({ lines, peak, seconds }: typeof few) =>
    `${formatCount(lines)} (${Math.round(peak)} MB, ${Math.round(seconds)} s)`;
  return [
    atMost(1.2, `Memory to export ${describe(many)}, over ${describe(few)}`, many.peak / few.peak),
    exactly(0, "Lines more or fewer than voters", few.wrong + many.wrong),
  ];
};
