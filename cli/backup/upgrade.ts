import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { openDatabase } from "#local/database.ts";
import { migrate } from "#local/migrate.ts";
import { knownMigrations } from "#operations/migration-files.ts";
import type { Backup } from "./backup-file.ts";
import { BadBackup } from "./bad-backup.ts";
import type { Database } from "./catalog.ts";
import { type Dumped, dumpRows } from "./dump-rows.ts";
import { loadRows } from "./load-rows.ts";
import { TOO_NEW } from "./manifest.ts";

export function refuseLeftOut(leftOut: string[]): void {
  if (leftOut.length === 0) return;
  throw new BadBackup(`This version of Porchlight has no place for its ${leftOut.join(", ")}.`);
}

export async function refuseNewer({ manifest }: Backup): Promise<void> {
  const known = await knownMigrations();
  const unknown = manifest.migrations.find((version) => !known.includes(version));
  if (unknown) throw new BadBackup(`${TOO_NEW} This one lacks the migration ${unknown}.`);
}

/** A backup opened in PGlite: its own migrations, its rows, then the others, as its server would have. */
export async function withScratchDatabase<Result>(
  backup: Backup,
  dataDir: string,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  const scratchDir = join(dataDir, "upgrading");
  await rm(scratchDir, { recursive: true, force: true });
  await mkdir(scratchDir, { recursive: true, mode: 0o700 });
  const { migrations } = backup.manifest;
  const { driver } = await openDatabase({ dataDir: scratchDir, migrations });
  try {
    refuseLeftOut(await loadRows(driver.connection.kysely, backup.rows()));
    await migrate(driver);
    return await work(driver.connection.kysely);
  } finally {
    await driver.connection.close();
    await rm(scratchDir, { recursive: true, force: true });
  }
}

/** The backup's rows, as today's schema has them. */
export async function withCurrentRows<Result>(
  backup: Backup,
  dataDir: string,
  work: (rows: AsyncIterable<Dumped>) => Promise<Result>,
): Promise<Result> {
  const { migrations } = backup.manifest;
  const isCurrent = (await knownMigrations()).every((version) => migrations.includes(version));
  if (isCurrent) return work(backup.rows());
  return withScratchDatabase(backup, dataDir, (scratch) => work(dumpRows(scratch)));
}
