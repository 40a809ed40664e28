import { PostgresConnection } from "@supabase/lite/postgres";
import { sql } from "kysely";

const connection = PostgresConnection.prototype;
const { withContext } = connection;

/** Gives each request on PostgreSQL hosted Supabase's time limit, or its function's own. */
export function limitStatementTimes() {
  connection.withContext = function (caller, work, options) {
    const usual = (caller?.auth?.role || "anon") === "anon" ? "3s" : "8s";
    const rpc = options?.rpc?.path.split("/").at(-1) ?? "";
    async function limited(transaction) {
      await sql`
        select set_config('statement_timeout', coalesce(min(split_part(own, '=', 2)), ${sql.lit(usual)}), true)
        from pg_proc, unnest(proconfig) as own
        where proname = ${sql.lit(rpc)} and own like 'statement_timeout=%'
      `.execute(transaction);
      return work(transaction);
    }
    return withContext.call(this, caller, caller ? limited : work, options);
  };
}
