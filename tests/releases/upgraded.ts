import { sql } from "kysely";
import { inject, onTestFinished } from "vitest";
import { openDatabase } from "#local/database.ts";
import { withBackup } from "../../cli/backup/backup-file.ts";
import { createDatabase } from "../support/databases.ts";
import { scratchFolder } from "../support/folders.ts";
import { fixturePath } from "./releases.ts";

/** Runs `statement` on an empty database of that version, and opens it with today's migrations. */
export async function upgradedAfter(version: string, statement: string) {
  const databaseUrl = inject("postgresUrl") ? await createDatabase() : undefined;
  const place = { dataDir: scratchFolder(), databaseUrl };
  const migrations = await withBackup(
    fixturePath(version, "backup.zip"),
    async ({ manifest }) => manifest.migrations,
  );
  const { connection: old } = (await openDatabase({ ...place, migrations })).driver;
  await sql
    .raw(statement)
    .execute(old.kysely)
    .finally(() => old.close());

  const { connection } = (await openDatabase(place)).driver;
  onTestFinished(() => connection.close());
  return connection.kysely;
}
