import { appliedMigrations, migrationFiles, readMigration } from "#operations/migration-files.ts";
import { SetupError } from "#operations/setup-error.ts";
import type { Driver } from "./drivers.ts";

function literal(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

/** Lite's own runner looks in the working folder, and the command runs from anywhere. */
export async function migrate({ connection, runScript }: Driver, only?: string[]): Promise<void> {
  const applied = await appliedMigrations(connection.kysely);

  for (const migration of await migrationFiles()) {
    const { file, version, name } = migration;
    if (only && !only.includes(version)) continue;
    const script = await readMigration(migration);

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
