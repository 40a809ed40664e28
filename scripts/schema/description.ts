import { diff, encodeId, extract, type FactBase } from "@supabase/pg-delta";
import { CompiledQuery, type Kysely, sql } from "kysely";
import { SetupError } from "#operations/setup-error.ts";

export type Description = {
  facts: FactBase;
  /** What pg-delta does not look at, by a name for it. */
  extras: Map<string, string>;
};

/** pg-delta wants node-postgres's pool, and uses only this much of it. */
function readCatalog(database: Kysely<unknown>) {
  return database.connection().execute((connection) => {
    const query = (text: string) => connection.executeQuery(CompiledQuery.raw(text));
    return extract({ connect: async () => ({ query, release: () => undefined }) });
  });
}

// A column that a function fills, such as now(), differs from one build to the next.
const TABLES = sql<{ name: string; columns: string; varying: string[] }>`
  select
    format('%I.%I', nspname, relname) as name,
    string_agg(attname, ', ' order by attnum) as columns,
    array_remove(array_agg(
      case when pg_get_expr(adbin, adrelid) like '%()%' then attname::text end
    ), null) as varying
  from pg_class
  join pg_namespace on pg_namespace.oid = relnamespace
  join pg_attribute on attrelid = pg_class.oid and attnum > 0 and not attisdropped
  left join pg_attrdef on (adrelid, adnum) = (attrelid, attnum)
  where relkind in ('r', 'p') and nspname !~ '^(pg_|information_schema$|auth$|supabase_)'
  group by nspname, relname`;

/** Rows are how buckets and scheduled jobs are declared. Order matters to `insert … select *`. */
async function readExtras(database: Kysely<unknown>): Promise<Map<string, string>> {
  const extras = new Map<string, string>();
  for (const { name, columns, varying } of (await TABLES.execute(database)).rows) {
    const { rows } = await sql<{ text: string }>`
      select (to_jsonb(stored) - ${varying}::text[])::text as text
      from ${sql.raw(name)} as stored
      order by 1`.execute(database);
    extras.set(`column order:${name}`, columns);
    extras.set(`rows:${name}`, rows.map(({ text }) => text).join("\n"));
  }
  return extras;
}

export async function describe(database: Kysely<unknown>): Promise<Description> {
  const { factBase, diagnostics } = await readCatalog(database);
  // The right to set a parameter is the platform's to give, and no migration can.
  const unseen = diagnostics.find(
    ({ code, message }) => code === "unmodeled_kind" && !message.includes("parameter ACL"),
  );
  if (unseen) throw new SetupError(`pg-delta cannot compare this. ${unseen.message}`);
  return { facts: factBase, extras: await readExtras(database) };
}

const VERDICTS = { add: "only in the schema", remove: "only in the migrations" } as const;

/** A line for each thing that the two do not have alike. */
export function differences(migrated: Description, declared: Description): string[] {
  const ofFacts = diff(migrated.facts, declared.facts).flatMap((delta) => {
    if (delta.verb === "set") return `${encodeId(delta.id)}: ${delta.attr} differs`;
    if ("fact" in delta) return `${encodeId(delta.fact.id)}: ${VERDICTS[delta.verb]}`;
    // Any other link follows from a definition, whose change is reported itself.
    const { kind, from } = delta.edge;
    const isInBoth = migrated.facts.has(from) && declared.facts.has(from);
    return kind === "owner" && isInBoth ? `${encodeId(from)}: owner differs` : [];
  });
  const ofExtras = [...declared.extras]
    .filter(([name, value]) => (migrated.extras.get(name) ?? value) !== value)
    .map(([name]) => `${name}: differs`);
  return [...new Set([...ofFacts, ...ofExtras])].sort();
}
