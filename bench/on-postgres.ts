import { join } from "node:path";
import postgres, { type Sql } from "postgres";
import { Server } from "../e2e/support/server.ts";
import { startPostgres } from "../tests/support/postgres-server.ts";

export type PostgresServer = {
  server: Server;
  /** As the database's owner. */
  sql: Sql;
  databaseUrl: string;
};

/** A server of its own on real PostgreSQL, with the district's precincts where they are at hand. */
export async function onPostgres<Result>(
  measure: (running: PostgresServer) => Promise<Result>,
  ...flags: string[]
): Promise<Result> {
  const database = await startPostgres();
  if (!database) throw new Error("This benchmark needs PostgreSQL's initdb and postgres programs.");
  const data = process.env.PORCHLIGHT_TEST_DATA;
  const geography = data ? join(data, "geo") : "";
  const server = new Server({ DATABASE_URL: database.url, PORCHLIGHT_GEO_DIR: geography });
  const sql = postgres(database.url, { max: 1, onnotice() {} });
  try {
    await server.start(...flags);
    return await measure({ server, sql, databaseUrl: database.url });
  } finally {
    await sql.end();
    await server.dispose();
    await database.stop();
  }
}
