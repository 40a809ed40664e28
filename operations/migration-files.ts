import { readdir, readFile } from "node:fs/promises";
import { type Kysely, sql } from "kysely";

export const MIGRATIONS = new URL("../supabase/migrations/", import.meta.url);

export type MigrationFile = { file: string; version: string; name: string };

/** Oldest first. */
export async function migrationFiles(folder = MIGRATIONS): Promise<MigrationFile[]> {
  return (await readdir(folder)).sort().flatMap((file) => {
    const [, version, name] = /^(\d+)_(.+)\.sql$/.exec(file) ?? [];
    return version && name ? [{ file, version, name }] : [];
  });
}

export async function readMigration({ file }: MigrationFile): Promise<string> {
  return (await readFile(new URL(file, MIGRATIONS), "utf8")).replaceAll("\r\n", "\n");
}

export async function knownMigrations(): Promise<string[]> {
  return (await migrationFiles()).map(({ version }) => version);
}

/** The script of each, by version. */
export async function appliedMigrations(database: Kysely<unknown>): Promise<Map<string, string>> {
  const history = await sql<{ version: string; statements: string }>`
    select version, statements from supabase_migrations.schema_migrations order by version
  `.execute(database);
  return new Map(history.rows.map((row) => [row.version, row.statements]));
}
