import {
  type Database,
  listTables,
  query,
  readSequences,
  type Table,
  useFixedSettings,
} from "./catalog.ts";

/** Some rows of one table. A line is a JSON array: each column's value as text, or null. */
export type Batch = { table: string; columns: string[]; lines: string[] };

export type Dumped = Batch | { sequences: Record<string, string> };

const ROWS_AT_ONCE = 2000;

/** Yields what `read` does, from one instant. On PGlite every other request waits until the end. */
export async function* inSnapshot<Item>(
  database: Database,
  read: (snapshot: Database) => AsyncIterable<Item>,
): AsyncGenerator<Item> {
  const snapshot = await database.startTransaction().execute();
  try {
    await query(snapshot, "set transaction isolation level repeatable read, read only");
    await useFixedSettings(snapshot);
    yield* read(snapshot);
  } finally {
    await snapshot.commit().execute();
  }
}

async function* tableRows(snapshot: Database, table: Table): AsyncGenerator<Batch> {
  const columns = table.columns.map(({ name }) => name);
  const values = columns.map((name) => `${name}::text`).join(", ");
  await query(
    snapshot,
    `declare dump no scroll cursor for
     select to_json(array[${values}]::text[])::text as line from only ${table.name}`,
  );
  for (let size = ROWS_AT_ONCE; size === ROWS_AT_ONCE; ) {
    const rows = await query<{ line: string }>(snapshot, `fetch ${ROWS_AT_ONCE} from dump`);
    size = rows.length;
    if (size > 0) yield { table: table.name, columns, lines: rows.map(({ line }) => line) };
  }
  await query(snapshot, "close dump");
}

export async function* snapshotRows(snapshot: Database, only?: Table[]): AsyncGenerator<Dumped> {
  const tables = only ?? (await listTables(snapshot));
  const probes = tables.map(({ name }) => `exists (select from only ${name})`);
  // One statement, which also keeps any table from being emptied or altered half way.
  const [probed] = await query<{ hasRows: boolean[] }>(
    snapshot,
    `select array[${probes.join(", ")}]::boolean[] as "hasRows"`,
  );
  for (const [index, table] of tables.entries()) {
    if (probed?.hasRows[index]) yield* tableRows(snapshot, table);
  }
  // Sequences are outside the snapshot, and so are never behind its rows.
  yield { sequences: await readSequences(snapshot) };
}

/** Every row of the database at one instant, a batch at a time. */
export function dumpRows(database: Database): AsyncGenerator<Dumped> {
  return inSnapshot(database, snapshotRows);
}
