import { type Kysely, sql } from "kysely";

const FEWEST_DEAD_ROWS = 500;

/** Autovacuum's own default. */
const DEAD_SHARE = 0.2;

/**
 * PGlite has no autovacuum, so its deleted rows would keep their room for ever, and every read of
 * a queue would pass over them. This does one table, since requests wait meanwhile. False when
 * none was due.
 */
export async function vacuumNextTable(database: Kysely<unknown>): Promise<boolean> {
  // Not only the user's tables: an export's few rows keep their megabytes in a TOAST table.
  // The counts begin again at each start, so a large table's first turn does not wait for its share.
  const { rows } = await sql<{ schemaname: string; relname: string }>`
    select schemaname, counted.relname
    from pg_stat_all_tables as counted
    join pg_class on pg_class.oid = relid
    where n_dead_tup > ${FEWEST_DEAD_ROWS}
      and (last_vacuum is null or n_dead_tup > reltuples * ${DEAD_SHARE})
    order by last_vacuum nulls first
    limit 1`.execute(database);
  const [due] = rows;
  if (due) await sql`vacuum ${sql.id(due.schemaname, due.relname)}`.execute(database);
  return due !== undefined;
}
