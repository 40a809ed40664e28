import { PHOTO_BUCKET } from "#domain/accounts/photo.ts";
import { type Database, listTables, query, runAll } from "./catalog.ts";
import { copyOf, namesOf } from "./set-aside.ts";

// What a restore keeps of the replaced database's accounts. Their profiles are work like any other.

/**
 * An address goes with its profile, where that was changed later in the replaced database. All are
 * given up first, since one member may have taken another's. The profile brings what the triggers did.
 */
export function carryAddresses(transaction: Database): Promise<void> {
  return runAll(transaction, [
    `create temporary table moved on commit drop as
     select id, old.email, account.email as former_email
     from old_users as old
     join auth.users as account using (id)
     join verdicts on (table_name, row_key) = ('public.profiles', md5(id::text)::uuid)
     where replaced_wins and old.email <> account.email`,
    "set local session_replication_role = replica",
    "update auth.users set email = null where id in (select id from moved)",
    `select private.set_login_address(id, case when private.is_address_taken(email) then former_email else email end)
     from moved`,
    "set local session_replication_role = origin",
  ]);
}

/** Leaves in `old_users` only those who are here already, or may be added. */
export function carryPasswords(transaction: Database): Promise<void> {
  return runAll(transaction, [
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
  ]);
}

/** One that began before the backup and is not in it had ended: the replaced database is the older. */
export async function dropEndedSessions(transaction: Database, takenAt: string): Promise<void> {
  await query(
    transaction,
    `with ended as (
       delete from old_sessions
       where created_at < $1::text::timestamptz and id not in (select id from auth.sessions)
       returning id
     )
     delete from old_refresh_tokens where session_id in (table ended)`,
    [takenAt],
  );
}

/** With the triggers on, each person would be signed up, and written to, a second time. */
export async function copyBack(
  transaction: Database,
  wanted: Record<string, string>,
): Promise<void> {
  const tables = await listTables(transaction);
  const inserts = Object.entries(wanted).map(([table, condition]) => {
    const { columns = [] } = tables.find(({ name }) => name === table) ?? {};
    const names = namesOf(columns.filter(({ isIdentity }) => !isIdentity));
    return `insert into ${table} (${names})
      select ${names} from ${copyOf(table)} where ${condition}
      on conflict do nothing`;
  });
  await runAll(transaction, [
    "set local session_replication_role = replica",
    ...inserts,
    "set local session_replication_role = origin",
  ]);
}

/** On the embedded backend. With their sessions, every phone is still signed in and can go on. */
export async function carryAccounts(transaction: Database): Promise<void> {
  const isKnown = "user_id in (select id from old_users)";
  await runAll(transaction, [
    `delete from auth.sessions where ${isKnown}`,
    `delete from auth.refresh_tokens where ${isKnown}`,
  ]);
  await copyBack(transaction, {
    "auth.users": "id not in (select id from auth.users)",
    "auth.identities":
      "user_id in (select id from old_users except select user_id from public.profiles)",
    "auth.sessions": isKnown,
    "auth.refresh_tokens": isKnown,
  });
}

export const ownerOf = (photo: string): string => photo.split("/")[0] as string;

/** Those whose photo, or lack of one, is to be the replaced database's: it goes with their profile. */
export async function listPhotosKept(transaction: Database): Promise<Set<string>> {
  const people = await query<{ id: string }>(
    transaction,
    `select user_id as id
     from public.profiles as person
     join old_profiles as old using (user_id)
     where person.avatar_url is not distinct from old.avatar_url
       and (
         old.avatar_url is null
         or user_id::text in (select split_part(name, '/', 1) from old_objects where bucket_id = $1)
       )`,
    [PHOTO_BUCKET],
  );
  return new Set(people.map(({ id }) => id));
}
