import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { migrationFiles } from "#operations/migration-files.ts";
import { type Description, describe, differences } from "./description.ts";
import { draftedPart, handStepsOf, renderDraft } from "./draft-file.ts";
import { draftFileName } from "./draft-name.ts";
import { readSchema, readScript } from "./schema-files.ts";
import type { Shadow } from "./shadow.ts";
import { DELETES_DATA, statementsBetween } from "./statements.ts";

/** Two empty databases. `migrated` ends as the draft leaves it. */
type Shadows = { migrated: Shadow; declared: Shadow };

export type Draft =
  | { status: "no-change" }
  | { status: "removed"; file: string }
  | { status: "written"; file: string; deletesData: boolean; leftToWrite: string[] };

/** Gives the statements, which it has run. */
async function catchUp(migrated: Shadow, wanted: Description): Promise<string[]> {
  const statements = statementsBetween(await describe(migrated.database), wanted);
  await migrated.run([{ name: "The draft", sql: draftedPart(statements) }]);
  return statements;
}

/** `folder` is a project's `supabase` folder. Nothing is written unless all of the draft has run. */
export async function draftMigration(
  folder: string,
  name: string,
  { migrated, declared }: Shadows,
): Promise<Draft> {
  const migrations = await migrationFiles(pathToFileURL(join(folder, "migrations/")));
  const file = `migrations/${draftFileName(name, migrations, new Date())}`;
  const scripts = await Promise.all(
    migrations.map((migration) => readScript(folder, `migrations/${migration.file}`)),
  );
  const lastTry = scripts.find((script) => script.name === file);
  const steps = lastTry ? handStepsOf(lastTry) : { before: "", after: "" };

  await declared.run(await readSchema(folder));
  const wanted = await describe(declared.database);
  await migrated.run(scripts.filter((script) => script !== lastTry));
  await migrated.run([{ name: file, sql: steps.before }]);

  const statements = await catchUp(migrated, wanted);
  // To change a table's grant pg-delta revokes all, and overlooks that the columns' grants go too.
  if (statements.some((statement) => statement.startsWith("revoke all on table"))) {
    statements.push(...(await catchUp(migrated, wanted)));
  }
  await migrated.run([{ name: file, sql: steps.after }]);
  const leftToWrite = differences(await describe(migrated.database), wanted);

  if (statements.length + leftToWrite.length === 0 && !steps.before && !steps.after) {
    if (!lastTry) return { status: "no-change" };
    await rm(join(folder, file));
    return { status: "removed", file };
  }
  const drafted = draftedPart(statements);
  const text = renderDraft(steps, drafted);
  if (text === lastTry?.sql && leftToWrite.length === 0) return { status: "no-change" };
  await writeFile(join(folder, file), text);
  return { status: "written", file, deletesData: drafted.includes(DELETES_DATA), leftToWrite };
}
