import { type Database, query } from "./catalog.ts";

type Reference = { child: string; column: string; parent: string; key: string; isKept: boolean };

function listReferences(transaction: Database): Promise<Reference[]> {
  return query(
    transaction,
    `select
       conrelid::regclass::text as child, quote_ident(own.attname) as column,
       confrelid::regclass::text as parent, quote_ident(named.attname) as key,
       confdeltype <> 'c' and not own.attnotnull as "isKept"
     from pg_constraint
     join pg_attribute as own on (own.attrelid, own.attnum) = (conrelid, conkey[1])
     join pg_attribute as named on (named.attrelid, named.attnum) = (confrelid, confkey[1])
     where contype = 'f' and connamespace in ('public'::regnamespace, 'private'::regnamespace)
     order by 1, 2`,
  );
}

/** Gives whether it deleted any row. */
async function mend(transaction: Database, reference: Reference): Promise<boolean> {
  const { child, column, parent, key, isKept } = reference;
  const change = isKept
    ? `update ${child} as own set ${column} = null`
    : `delete from ${child} as own`;
  const mended = await query(
    transaction,
    `with mended as (
       ${change}
       where ${column} is not null and not exists (select from ${parent} where ${key} = own.${column})
       returning true
     )
     select from mended limit 1`,
  );
  return !isKept && mended.length > 0;
}

async function mendAll(transaction: Database, references: Reference[], first = references) {
  const due = new Set(first);
  for (const reference of due) {
    due.delete(reference);
    if (!(await mend(transaction, reference))) continue;
    for (const next of references) if (next.parent === reference.child) due.add(next);
  }
}

/** Deletes the rows that cannot do without one that has gone from these tables. */
export async function deleteOrphans(transaction: Database, parents: string[]): Promise<void> {
  const binding = (await listReferences(transaction)).filter(({ isKept }) => !isKept);
  const first = binding.filter(({ parent }) => parents.includes(parent));
  await mendAll(transaction, binding, first);
}

/**
 * Does what the foreign keys would have, had they been on: a row that names one that is missing loses
 * the link, or goes too.
 */
export async function mendReferences(transaction: Database): Promise<void> {
  await mendAll(transaction, await listReferences(transaction));
}
