import { writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { SetupError } from "#operations/setup-error.ts";
import { generateDatabaseTypes, TYPES_FILE } from "./database-types.ts";
import { type Draft, draftMigration } from "./schema/draft.ts";
import { openShadow } from "./schema/shadow.ts";

const FOLDER = fileURLToPath(new URL("../supabase", import.meta.url));

function report(draft: Draft): void {
  if (draft.status === "no-change") {
    console.log("The migrations already build the schema. Nothing was written.");
  } else if (draft.status === "removed") {
    console.log(`Removed supabase/${draft.file}: the schema no longer needs it.`);
  } else {
    console.log(`Wrote supabase/${draft.file}. Read it before you commit it.`);
    if (draft.deletesData) console.log("It deletes data, at the statements that say so.");
    if (draft.leftToWrite.length === 0) return;
    const list = draft.leftToWrite.map((line) => `  ${line}`).join("\n");
    throw new SetupError(
      `These cannot be drafted. Add steps for them, and run this again:\n${list}`,
    );
  }
}

async function write(name: string): Promise<Draft> {
  const [migrated, declared] = await Promise.all([openShadow(), openShadow()]);
  try {
    const draft = await draftMigration(FOLDER, name, { migrated, declared });
    if (draft.status !== "no-change") {
      await writeFile(TYPES_FILE, await generateDatabaseTypes(migrated.database));
    }
    return draft;
  } finally {
    await Promise.all([migrated.close(), declared.close()]);
  }
}

try {
  report(await write(process.argv[2] ?? ""));
} catch (error) {
  // Only now, since closing PGlite resets the exit code.
  process.exitCode = 1;
  console.error(error instanceof SetupError ? error.message : error);
}
