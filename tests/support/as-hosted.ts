import { openDatabase } from "#local/database.ts";
import { migrate } from "#local/migrate.ts";
import { asHostedOwner, lendTables } from "./hosted-owner.ts";

/** Runs the migrations in an empty database, with the rights that they have on hosted Supabase. */
export async function migrateAsHosted(databaseUrl: string, dataDir: string, hasServices = false) {
  const { driver } = await openDatabase({ dataDir, databaseUrl, migrations: [] });
  try {
    await migrate(await asHostedOwner(driver, hasServices));
    await driver.runScript(`${lendTables("current_user")}
      grant all on storage.objects to project_owner;
      ${hasServices ? "grant all on realtime.messages to project_owner;" : ""}`);
  } finally {
    await driver.connection.close();
  }
}
