import { type Database, listTables, query } from "./catalog.ts";

// What a restore keeps from the database that it replaces. The tables named old_ are temporary copies.

const AUTH_ROWS = {
  "auth.users": "id not in (select id from auth.users)",
  "auth.identities":
    "user_id in (select id from old_users except select user_id from public.profiles)",
  "auth.sessions": "user_id in (select id from old_users)",
  "auth.refresh_tokens": "user_id in (select id from old_users)",
};

const IS_NEWCOMERS = "user_id in (table newcomers)";

const PROFILE_ROWS = {
  "public.profiles": IS_NEWCOMERS,
  "public.activists": IS_NEWCOMERS,
  "private.verifications": IS_NEWCOMERS,
  "private.account_consents": `${IS_NEWCOMERS} order by id`,
};

const copyOf = (table: string) => table.replace(/.*\./, "old_");

async function runAll(transaction: Database, statements: string[]): Promise<void> {
  for (const statement of statements) await query(transaction, statement);
}

export function setAside(transaction: Database): Promise<void> {
  const copy = (name: string, select: string) =>
    `create temporary table ${name} on commit drop as ${select}`;
  const tables = ["private.removals", ...Object.keys({ ...AUTH_ROWS, ...PROFILE_ROWS })];
  return runAll(transaction, [
    copy("old_carry_over", "select * from public.get_carry_over() with ordinality"),
    ...tables.map((table) => copy(copyOf(table), `table ${table}`)),
  ]);
}

/** Not so for a new database, the demo, or another campaign's, which have nothing to tell. */
export async function wasSameCampaign(transaction: Database): Promise<boolean> {
  const shared = await query(
    transaction,
    `select from public.profiles
     where user_id in (select id from old_users)
       or private.hash_secret(user_id::text) in (select id_hash from old_removals)
     limit 1`,
  );
  return shared.length > 0;
}

export async function carryWishes(transaction: Database): Promise<void> {
  await query(
    transaction,
    "select public.carry_over(part, items) from old_carry_over order by ordinality",
  );
}

/** With the triggers on, each person would be signed up, and written to, a second time. */
async function copyBack(transaction: Database, wanted: Record<string, string>): Promise<void> {
  const tables = await listTables(transaction);
  const inserts = Object.entries(wanted).map(([table, condition]) => {
    const { columns = [] } = tables.find(({ name }) => name === table) ?? {};
    const names = columns.flatMap(({ name, isIdentity }) => (isIdentity ? [] : name)).join();
    return `insert into ${table} (${names}) select ${names} from ${copyOf(table)} where ${condition}`;
  });
  await runAll(transaction, [
    "set local session_replication_role = replica",
    ...inserts,
    "set local session_replication_role = origin",
  ]);
}

/** Accounts, passwords and sessions, so that every phone is still signed in and can send again. */
export async function carryAccounts(transaction: Database): Promise<void> {
  await runAll(transaction, [
    `update auth.users as account
     set encrypted_password = old.encrypted_password, updated_at = old.updated_at
     from old_users as old
     where old.id = account.id
       and old.encrypted_password is distinct from account.encrypted_password
       and (old.updated_at < account.updated_at) is not true`,
    `delete from old_users as old
     where id not in (select id from auth.users)
       and (
         private.was_removed('account', id) or exists (select from auth.users where email = old.email)
       )`,
    "delete from auth.sessions where user_id in (select id from old_users)",
    "delete from auth.refresh_tokens where user_id in (select id from old_users)",
    `delete from storage.objects
     where bucket_id = 'member-photos'
       and split_part(name, '/', 1) not in (select user_id::text from public.profiles)`,
  ]);
  await copyBack(transaction, AUTH_ROWS);
}

/** Those of the accounts made since the backup. None gets a role. */
export async function carryProfiles(transaction: Database): Promise<void> {
  await runAll(transaction, [
    `create temporary table newcomers on commit drop as
     select id from auth.users except select user_id from public.profiles`,
    `update old_profiles
     set role = 'activist', avatar_url = null, sync_stamp = pg_current_xact_id()
     where ${IS_NEWCOMERS}`,
    `update old_activists
     set
       precinct_id = (select id from public.precincts where id = precinct_id),
       sync_stamp = pg_current_xact_id()
     where ${IS_NEWCOMERS}`,
  ]);
  await copyBack(transaction, PROFILE_ROWS);
}
