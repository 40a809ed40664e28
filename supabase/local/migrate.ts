import { readdir, readFile } from "node:fs/promises";
import { sql } from "kysely";
import type { Driver } from "./drivers.ts";
import { SetupError } from "./setup-error.ts";

const MIGRATIONS = new URL("../migrations/", import.meta.url);

function literal(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

/** Lite's own runner looks in the working folder, and the command runs from anywhere. */
export async function migrate({ connection, runScript }: Driver): Promise<void> {
  const history = await sql<{ version: string; statements: string }>`
    select version, statements from supabase_migrations.schema_migrations
  `.execute(connection.kysely);
  const applied = new Map(history.rows.map((row) => [row.version, row.statements]));

  for (const file of (await readdir(MIGRATIONS)).sort()) {
    const [, version, name] = /^(\d+)_(.+)\.sql$/.exec(file) ?? [];
    if (!version || !name) continue;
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
