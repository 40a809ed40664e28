import { type Database, listTables, query, runAll, type Table } from "./catalog.ts";
import { CARRIED, type Carried } from "./fates.ts";
import { deleteOrphans, mendReferences } from "./references.ts";
import { copyOf, namesOf } from "./set-aside.ts";

// Merges the copies into the restored tables. Triggers are off meanwhile: their work is in the rows.

type Shape = { key: string[]; watched: string[] };

/** A carried table of which the replaced database has rows, or has deleted some. */
export type Merged = Carried & Pick<Table, "columns"> & Shape & { copy: string };

/** Which side changed each row last. It must come before anything changes the restored rows. */
export function compareChanges(transaction: Database): Promise<void> {
  return runAll(transaction, [
    `create temporary table verdicts on commit drop as
     select
       table_name, row_key,
       coalesce(old.changed_at > restored.changed_at, restored is null) as replaced_wins,
       coalesce(old.was_deleted, false) as was_deleted
     from old_changed_rows as old
     full join private.changed_rows as restored using (table_name, row_key)
     where old.changed_at is distinct from restored.changed_at`,
    "analyze verdicts",
  ]);
}

export async function listMerged(transaction: Database): Promise<Merged[]> {
  const tables = new Map((await listTables(transaction)).map((table) => [table.name, table]));
  const columnsAt = (table: string, numbers: string) => `array(
    select quote_ident(attname)
    from unnest(${numbers}) with ordinality as listed (number, place)
    join pg_attribute on (attrelid, attnum) = ('${table}'::regclass, number)
    order by place
  )`;
  const selects = CARRIED.map(({ table }) => {
    const key = `(select conkey from pg_constraint where (conrelid, contype) = ('${table}'::regclass, 'p'))`;
    const watched = `(select tgattr::int2[] from pg_trigger where (tgrelid, tgname) = ('${table}'::regclass, 'note_change'))`;
    return `select '${table}' as name, ${columnsAt(table, key)} as key, ${columnsAt(table, watched)} as watched
      where exists (select from ${copyOf(table)}) or exists (select from verdicts where table_name = '${table}')`;
  });
  const shapes = await query<Shape & { name: string }>(transaction, selects.join(" union all "));

  return CARRIED.flatMap((carried) => {
    const shape = shapes.find(({ name }) => name === carried.table);
    const { columns } = tables.get(carried.table) as Table;
    return shape ? { ...carried, ...shape, columns, copy: copyOf(carried.table) } : [];
  });
}

const keyOf = ({ key }: Merged, row: string) => key.map((name) => `${row}.${name}`).join();

const isNumbered = ({ columns }: Merged) => columns.some(({ isIdentity }) => isIdentity);

function hasVerdict(merged: Merged, row: string, verdict: string): string {
  return `exists (
    select
    from verdicts
    where (table_name, row_key) = ('${merged.table}', md5(concat_ws(' ', ${keyOf(merged, row)}))::uuid)
      and ${verdict}
  )`;
}

function isIn(table: string, merged: Merged, row: string): string {
  return `exists (select from ${table} as other where (${keyOf(merged, "other")}) = (${keyOf(merged, row)}))`;
}

/** Rewrites the copies so that each `old_id` of `select` reads as its `new_id`, wherever it stands. */
export async function rename(transaction: Database, all: Merged[], select: string): Promise<void> {
  await query(
    transaction,
    `create temporary table renamed as select distinct on (old_id) * from (${select}) as found (old_id, new_id)`,
  );
  const isNeeded = (await query(transaction, "select from renamed limit 1")).length > 0;
  const updates = all.flatMap(({ copy, columns, naming }) =>
    columns.flatMap(({ name, type }) => {
      if (naming?.includes(name)) {
        return `update ${copy} set ${name} = (
          select string_agg(coalesce(new_id::text, piece), '"' order by place)::jsonb
          from unnest(string_to_array(${name}::text, '"')) with ordinality as pieces (piece, place)
          left join renamed on old_id::text = piece
        )`;
      }
      if (type === "uuid")
        return `update ${copy} set ${name} = new_id from renamed where ${name} = old_id`;
      if (type !== "uuid[]") return [];
      return `update ${copy} set ${name} = array(
        select coalesce(new_id, listed) from unnest(${name}) as listed left join renamed on old_id = listed
      ) where ${name} is not null`;
    }),
  );
  const verdicts = `update verdicts set row_key = md5(new_id::text)::uuid
    from renamed where row_key = md5(old_id::text)::uuid`;
  await runAll(transaction, [...(isNeeded ? [...updates, verdicts] : []), "drop table renamed"]);
}

/** The copy's rows that the backup has under another id. */
function twinsOf(merged: Merged, same: string): string {
  return `select old.id, restored.id
    from (select id, ${same} as same from ${merged.copy} as old where not ${isIn(merged.table, merged, "old")}) as old
    join (select id, ${same} as same from ${merged.table}) as restored using (same)`;
}

/** A number may have been given twice, if both sides went on from one point. Their order is kept. */
function numbering({ table, copy, sameAs: [same] = [] }: Merged): string[] {
  return [
    `delete from ${copy}
     where id in (
       select id
       from (select id, ${same} as same from ${copy}) as old
       join (select distinct ${same} as same from ${table}) as restored using (same)
     )`,
    `update ${copy}
     set id = id + (select max(id) from ${table})
     where exists (select from ${copy} as old join ${table} using (id))`,
    `select setval(sequence, greatest((select max(id) from ${copy}), nextval(sequence)))
     from pg_get_serial_sequence('${table}', 'id') as sequence`,
  ];
}

/** Taken out and put back, since an update could trip over a unique value that the next row frees. */
function replacing(merged: Merged): string[] {
  const { table, copy, columns, key, watched } = merged;
  const names = namesOf(columns);
  const sources = columns.map(
    ({ name }) => `${watched.includes(name) ? "old" : "outdated"}.${name}`,
  );
  return [
    `create temporary table outdated as
     with gone as (
       delete from ${table} as restored
       where ${hasVerdict(merged, "restored", "replaced_wins")} and ${isIn(copy, merged, "restored")}
       returning *
     )
     table gone`,
    `insert into ${table} (${names})
     select ${sources.join()} from outdated join ${copy} as old using (${key.join()})
     on conflict do nothing`,
    `insert into ${table} (${names}) select ${names} from outdated on conflict do nothing`,
    "drop table outdated",
  ];
}

function adding(merged: Merged): string {
  const { table, copy, columns, without = [] } = merged;
  const names = namesOf(columns.filter(({ name }) => !without.includes(name)));
  return `insert into ${table} (${names}) overriding system value
    select ${names}
    from ${copy} as old
    where not ${isIn(table, merged, "old")} and not ${hasVerdict(merged, "old", "not replaced_wins")}
    on conflict do nothing`;
}

/** Goes by a record of the deletion, never by a row's absence: the replaced database may be damaged. */
function deleting(merged: Merged): string {
  return `delete from ${merged.table} as restored
    where ${hasVerdict(merged, "restored", "replaced_wins and was_deleted")}
      and not ${isIn(merged.copy, merged, "restored")}`;
}

export async function mergeRows(transaction: Database, all: Merged[]): Promise<void> {
  const verdicts = await query<{ name: string; hasDeletions: boolean }>(
    transaction,
    `select table_name as name, bool_or(was_deleted) as "hasDeletions"
     from verdicts where replaced_wins group by 1`,
  );
  const verdictOn = ({ table }: Merged) => verdicts.find(({ name }) => name === table);
  const withDeletions = all.filter((merged) => verdictOn(merged)?.hasDeletions);

  await query(transaction, "set local session_replication_role = replica");
  await runAll(transaction, withDeletions.map(deleting));
  // No link is cleared yet: what it names may come back under another row, as in a merge.
  await deleteOrphans(
    transaction,
    withDeletions.map(({ table }) => table),
  );

  for (const merged of all) {
    if (verdictOn(merged)) await runAll(transaction, replacing(merged));
    if (isNumbered(merged)) await runAll(transaction, numbering(merged));
    else
      for (const same of merged.sameAs ?? []) await rename(transaction, all, twinsOf(merged, same));
    await query(transaction, adding(merged));
  }
  await mendReferences(transaction);
  await query(transaction, "set local session_replication_role = origin");
}
