import { type Database, listTables, query, type Table, useFixedSettings } from "./catalog.ts";
import type { Batch, Dumped } from "./dump-rows.ts";

/** Only names from this database's own catalog reach the statement: a backup holds no SQL. */
async function insertBatch(database: Database, table: Table, batch: Batch): Promise<void> {
  const columns = table.columns.filter(({ name }) => batch.columns.includes(name));
  const values = columns.map(
    ({ name, type }) => `(line ->> ${batch.columns.indexOf(name)})::${type}`,
  );
  await query(
    database,
    `insert into ${table.name} (${columns.map(({ name }) => name).join(", ")})
     overriding system value
     select ${values.join(", ")} from jsonb_array_elements($1::text::jsonb) as line`,
    [`[${batch.lines.join(",")}]`],
  );
}

/** Only forwards: a sequence ignores a rollback, and a number once given is best not reused. */
async function advanceSequences(database: Database, last: Record<string, string>): Promise<void> {
  await query(
    database,
    `select setval(key::regclass, greatest(value::bigint, last_value))
     from jsonb_each_text($1::text::jsonb)
     join pg_sequences on format('%I.%I', schemaname, sequencename) = key`,
    [JSON.stringify(last)],
  );
}

/**
 * Replaces every row of the database, or of `only` these tables. The rows keep their old stamps, so a
 * new generation must follow. Gives the tables and columns that this schema has no place for.
 */
export async function replaceRows(
  transaction: Database,
  dumped: Iterable<Dumped> | AsyncIterable<Dumped>,
  only?: Table[],
): Promise<string[]> {
  await useFixedSettings(transaction);
  // Turns off triggers, whose work is already in the rows, and foreign keys, so any order does.
  await query(transaction, "set local session_replication_role = replica");
  const tables = only ?? (await listTables(transaction));
  const names = tables.map(({ name }) => name);
  await query(transaction, `lock table ${names.join(", ")} in exclusive mode`);
  // For a small database this is many times quicker than truncate.
  const deletions = names.map((name, index) => `d${index} as (delete from only ${name})`);
  await query(transaction, `with ${deletions.join(", ")} select`);

  const leftOut = new Set<string>();
  for await (const item of dumped) {
    if ("sequences" in item) {
      await advanceSequences(transaction, item.sequences);
      continue;
    }
    const table = tables.find(({ name }) => name === item.table);
    if (!table) {
      leftOut.add(item.table);
      continue;
    }
    for (const column of item.columns) {
      if (!table.columns.some(({ name }) => name === column))
        leftOut.add(`${table.name}.${column}`);
    }
    await insertBatch(transaction, table, item);
  }
  await query(transaction, "set local session_replication_role = origin");
  return [...leftOut];
}

/** The same, in a transaction of its own. */
export function loadRows(
  database: Database,
  dumped: Iterable<Dumped> | AsyncIterable<Dumped>,
): Promise<string[]> {
  return database.transaction().execute((transaction) => replaceRows(transaction, dumped));
}
