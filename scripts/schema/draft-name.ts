import type { MigrationFile } from "#operations/migration-files.ts";
import { SetupError } from "#operations/setup-error.ts";
import { isReleased } from "./releases.ts";

/** The time in UTC, as Supabase names them, unless a clock that is behind would sort it too early. */
function nextVersion(latest: string, now: Date): string {
  const stamp = now.toISOString().replace(/\D/g, "").slice(0, 14);
  return stamp > latest ? stamp : String(BigInt(latest) + 1n);
}

/** The file for a draft: its own if it has one and may be redone, or else a new last one. */
export function draftFileName(given: string, migrations: MigrationFile[], now: Date): string {
  if (!/^[a-z][a-z0-9_-]*$/.test(given)) {
    throw new SetupError("Name the migration in lower case: npm run migration -- yard_signs");
  }
  const name = given.replaceAll("-", "_");
  const latest = migrations.at(-1);
  const namesake = migrations.find((migration) => migration.name === name);
  if (!namesake) return `${nextVersion(latest?.version ?? "0", now)}_${name}.sql`;

  if (isReleased(namesake.file)) {
    throw new SetupError(`${namesake.file} has been released. Choose another name.`);
  }
  if (namesake !== latest) {
    throw new SetupError(
      `${latest?.file} follows ${namesake.file}. Choose another name or, if yours has run ` +
        "nowhere yet, give it a later version.",
    );
  }
  return namesake.file;
}
