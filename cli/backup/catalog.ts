import { CompiledQuery, type Kysely } from "kysely";

export type Database = Kysely<unknown>;

/** Every name and type is quoted as SQL needs it. */
export type Table = {
  name: string;
  columns: { name: string; type: string; isIdentity: boolean }[];
};

export async function query<Row>(
  database: Database,
  text: string,
  parameters: unknown[] = [],
): Promise<Row[]> {
  return (await database.executeQuery<Row>(CompiledQuery.raw(text, parameters))).rows;
}

export async function runAll(database: Database, statements: string[]): Promise<void> {
  for (const statement of statements) await query(database, statement);
}

/** Makes the text of a value the same on every server, and lifts limits meant for requests. */
export async function useFixedSettings(transaction: Database): Promise<void> {
  await query(
    transaction,
    `select set_config(name, value, true)
     from (values
       ('timezone', 'UTC'), ('datestyle', 'ISO, YMD'), ('intervalstyle', 'postgres'),
       ('bytea_output', 'hex'), ('extra_float_digits', '1'), ('search_path', ''),
       ('statement_timeout', '0'), ('idle_in_transaction_session_timeout', '0'),
       ('row_security', 'off'), ('jit', 'off')
     ) as setting (name, value)`,
  );
}

/** The record of migrations describes the schema, and an extension fills its own tables. */
const IS_CAMPAIGNS = `
  schema.nspname !~ '^(pg_.*|information_schema|supabase_migrations)$'
  and not exists (
    select
    from pg_depend
    where classid = 'pg_class'::regclass and objid = class.oid and deptype = 'e'
  )`;

/** Read from the catalog, so that no new table can be forgotten. Generated columns are left out. */
export async function listTables(database: Database): Promise<Table[]> {
  const rows = await query<{ name: string; columns: string }>(
    database,
    `select
       format('%I.%I', schema.nspname, class.relname) as name,
       (
         select coalesce(json_agg(
           json_build_object(
             'name', quote_ident(attname),
             'type', format_type(atttypid, atttypmod),
             'isIdentity', attidentity <> ''
           )
           order by attnum
         ), '[]')::text
         from pg_attribute
         where attrelid = class.oid and attnum > 0 and not attisdropped and attgenerated = ''
       ) as columns
     from pg_class as class
     join pg_namespace as schema on schema.oid = class.relnamespace
     where class.relkind = 'r' and ${IS_CAMPAIGNS}
     order by schema.nspname, class.relname`,
  );
  return rows.map(({ name, columns }) => ({ name, columns: JSON.parse(columns) }));
}

/** The last number that each sequence gave out. One that has given none is left out. */
export async function readSequences(database: Database): Promise<Record<string, string>> {
  const rows = await query<{ name: string; last: string }>(
    database,
    `select format('%I.%I', schemaname, sequencename) as name, last_value::text as last
     from pg_sequences
     where last_value is not null`,
  );
  return Object.fromEntries(rows.map(({ name, last }) => [name, last]));
}
