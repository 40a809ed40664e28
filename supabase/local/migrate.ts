import { readdir, readFile } from "node:fs/promises";
import { type Kysely, sql } from "kysely";
import type { Driver } from "./drivers.ts";
import { SetupError } from "./setup-error.ts";

const MIGRATIONS = new URL("../migrations/", import.meta.url);

function literal(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

async function migrationFiles() {
  return (await readdir(MIGRATIONS)).sort().flatMap((file) => {
    const [, version, name] = /^(\d+)_(.+)\.sql$/.exec(file) ?? [];
    return version && name ? [{ file, version, name }] : [];
  });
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

/** Lite's own runner looks in the working folder, and the command runs from anywhere. */
export async function migrate({ connection, runScript }: Driver, only?: string[]): Promise<void> {
  const applied = await appliedMigrations(connection.kysely);

  for (const { file, version, name } of await migrationFiles()) {
    if (only && !only.includes(version)) continue;
    const script = (await readFile(new URL(file, MIGRATIONS), "utf8")).replaceAll("\r\n", "\n");

    if (!applied.has(version)) {
      await runScript(`${script};
        insert into supabase_migrations.schema_migrations (version, name, statements)
        values (${[version, name, script].map(literal).join(", ")})`);
    } else if (applied.get(version) !== script) {
      throw new SetupError(
        `The migration ${file} has changed since this database ran it. ` +
          "Undo the edit, or start with an empty PORCHLIGHT_DATA_DIR or database.",
      );
    }
  }
}
