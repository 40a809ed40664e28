import { type Database, listTables, query, type Table } from "./catalog.ts";
import { CARRIED, type Carried } from "./fates.ts";

// Temporary copies of what a restore needs from the database that it replaces.

const CONSULTED: Carried[] = [
  "auth.users",
  "auth.identities",
  "auth.sessions",
  "auth.refresh_tokens",
  "storage.objects",
  "public.maps",
  "private.campaign_key",
  "private.changed_rows",
  "private.former_precincts",
  "private.removals",
].map((table) => ({ table }));

const WISHES: Table = {
  name: "pg_temp.old_carry_over",
  columns: Object.entries({ part: "text", items: "jsonb", ordinality: "bigint" }).map(
    ([name, type]) => ({ name, type, isIdentity: false }),
  ),
};

export const copyOf = (table: string): string => table.replace(/.*\./, "pg_temp.old_");

export const namesOf = (columns: Table["columns"]): string =>
  columns.map(({ name }) => name).join();

/** Gives the copies, which last until the commit. Empty ones can be filled from another database's. */
export async function setAside(transaction: Database, { isEmpty = false } = {}): Promise<Table[]> {
  const tables = new Map((await listTables(transaction)).map((table) => [table.name, table]));
  async function copy(made: Table, select: string): Promise<Table> {
    const data = isEmpty ? "with no data" : "";
    await query(
      transaction,
      `create temporary table ${made.name} on commit drop as ${select} ${data}`,
    );
    return made;
  }

  const copies = [await copy(WISHES, "select * from public.get_carry_over() with ordinality")];
  for (const { table, only = "true" } of [...CONSULTED, ...CARRIED].reverse()) {
    const { columns } = tables.get(table) as Table;
    const select = `select ${namesOf(columns)} from ${table} where ${only}`;
    copies.push(await copy({ name: copyOf(table), columns }, select));
  }
  return copies;
}
