import { PostgresConnection } from "@supabase/lite/postgres";
import { sql } from "kysely";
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

const connection = PostgresConnection.prototype;
const { applyJwtSessionContext, applyRpcRequestGucs } = connection;

/** Gives each request on PostgreSQL hosted Supabase's time limit, or its function's own. */
export function limitStatementTimes() {
  connection.applyJwtSessionContext = async function (transaction, context, ...rest) {
    await applyJwtSessionContext.call(this, transaction, context, ...rest);
    const limit = (context.auth?.role || "anon") === "anon" ? "3s" : "8s";
    await sql`select set_config('statement_timeout', ${limit}, true)`.execute(transaction);
  };
  connection.applyRpcRequestGucs = async function (transaction, request) {
    await applyRpcRequestGucs.call(this, transaction, request);
    await sql`
      select set_config('statement_timeout', split_part(setting, '=', 2), true)
      from pg_proc, unnest(proconfig) as setting
      where proname = ${request.path.split("/").at(-1)} and setting like 'statement_timeout=%'
    `.execute(transaction);
  };
}
