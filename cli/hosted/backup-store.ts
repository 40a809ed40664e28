import { PHOTO_BUCKET } from "#domain/accounts/photo.ts";
import { MAP_BUCKET } from "#domain/geo/district-map.ts";
import type { Backup } from "../backup/backup-file.ts";
import { ownerOf } from "../backup/carry-accounts.ts";
import { wasSameCampaign } from "../backup/carry-over.ts";
import { type Database, listTables, query, runAll, type Table } from "../backup/catalog.ts";
import type { Dumped } from "../backup/dump-rows.ts";
import { replaceRows } from "../backup/load-rows.ts";
import type { Manifest } from "../backup/manifest.ts";
import { listObjects, type Store, type StoredObject } from "../backup/store.ts";
import { completeAccounts, type ProjectAccess } from "./database.ts";

// A project's other tables are Supabase's. Of those, a backup takes only what the embedded backend
// has too, so that either restores the other's; and a restore only adds the accounts that are missing.

const OURS = /^(public|private)\./;

const ACCOUNT_COLUMNS = [
  "id",
  "email",
  "encrypted_password",
  "email_confirmed_at",
  "raw_app_meta_data",
  "raw_user_meta_data",
  "created_at",
  "updated_at",
];

const SHARED_COLUMNS: Record<string, string[]> = {
  "auth.users": ACCOUNT_COLUMNS,
  "storage.buckets": ["id", "name", "public", "file_size_limit", "allowed_mime_types"],
  "storage.objects": ["id", "bucket_id", "name", "metadata", "created_at", "updated_at"],
};

const RESTORED_ACCOUNTS = "pg_temp.restored_accounts";

async function tablesToSave(database: Database): Promise<Table[]> {
  return (await listTables(database)).flatMap((table) => {
    if (OURS.test(table.name)) return table;
    const columns = table.columns.filter(({ name }) => SHARED_COLUMNS[table.name]?.includes(name));
    return columns.length > 0 ? { ...table, columns } : [];
  });
}

async function* rowsToLoad(
  dumped: Iterable<Dumped> | AsyncIterable<Dumped>,
): AsyncGenerator<Dumped> {
  for await (const item of dumped) {
    if ("sequences" in item) {
      const ours = Object.entries(item.sequences).filter(([name]) => OURS.test(name));
      yield { sequences: Object.fromEntries(ours) };
    } else if (item.table === "auth.users") {
      yield { ...item, table: RESTORED_ACCOUNTS };
    } else if (OURS.test(item.table)) {
      yield item;
    }
  }
}

async function addMissingAccounts(transaction: Database): Promise<void> {
  const run = (statement: string) => query(transaction, statement);
  if (!(await wasSameCampaign(transaction))) {
    await run(`delete from auth.users where id not in (select id from ${RESTORED_ACCOUNTS})`);
  }
  await run(`delete from ${RESTORED_ACCOUNTS} where id in (select id from auth.users)`);
  // Someone who left and joined again: the carry-over is about to delete the earlier account.
  await run(
    `update ${RESTORED_ACCOUNTS} set email = null where email in (select email from auth.users)`,
  );
  // Their profiles are back already.
  await run("set local session_replication_role = replica");
  await run(`insert into auth.users (${ACCOUNT_COLUMNS.join()}) table ${RESTORED_ACCOUNTS}`);
  await completeAccounts(transaction);
  await run("set local session_replication_role = origin");
}

async function replaceOurRows(
  transaction: Database,
  dumped: Iterable<Dumped> | AsyncIterable<Dumped>,
) {
  await query(
    transaction,
    `create temporary table ${RESTORED_ACCOUNTS} on commit drop as
     select ${ACCOUNT_COLUMNS.join()} from auth.users with no data`,
  );
  const tables = (await tablesToSave(transaction)).flatMap((table) => {
    if (table.name === "auth.users") return { ...table, name: RESTORED_ACCOUNTS };
    return OURS.test(table.name) ? table : [];
  });
  const leftOut = await replaceRows(transaction, rowsToLoad(dumped), tables);
  await addMissingAccounts(transaction);
  return leftOut.filter((name) => !name.startsWith(RESTORED_ACCOUNTS));
}

/** After a restore by the dashboard, which takes Auth's tables back too. */
async function carryAccounts(transaction: Database): Promise<void> {
  const columns = ACCOUNT_COLUMNS.join();
  await runAll(transaction, [
    "set local session_replication_role = replica",
    `insert into auth.users (${columns})
     select ${columns} from old_users where id not in (select id from auth.users)`,
  ]);
  await completeAccounts(transaction);
  await runAll(transaction, [
    "set local session_replication_role = origin",
    // No backup of a project has sessions, so there any might be one that had been ended.
    "delete from auth.sessions where id not in (select id from old_sessions)",
  ]);
}

function check({ error }: { error: Error | null }): void {
  if (!error) return;
  throw new Error(`The rows are back, but Storage said: ${error.message}\nRun it again.`);
}

export async function uploadFiles(
  { client }: ProjectAccess,
  backup: Backup,
  files: Manifest["files"],
): Promise<void> {
  for (const { entry, bucket, name, mimetype, cacheControl } of files) {
    const seconds = /\d+/.exec(cacheControl)?.[0] ?? "3600";
    const options = { contentType: mimetype, cacheControl: seconds, upsert: true };
    check(await client.storage.from(bucket).upload(name, await backup.read(entry), options));
  }
}

/** Storage has no transactions, so this follows the commit. */
async function replaceFiles(
  access: ProjectAccess,
  backup: Backup,
  photosKept: Set<string>,
): Promise<void> {
  const { client, database } = access;
  const people = await query<{ id: string }>(database, "select user_id as id from public.profiles");
  const members = new Set(people.map(({ id }) => id));
  const isReplaced = ({ bucket, name }: StoredObject) =>
    bucket === PHOTO_BUCKET ? !photosKept.has(ownerOf(name)) : bucket === MAP_BUCKET;
  const files = backup.manifest.files.filter(
    (file) => file.bucket !== PHOTO_BUCKET || (isReplaced(file) && members.has(ownerOf(file.name))),
  );
  await uploadFiles(access, backup, files);

  const restored = new Set(files.map(({ bucket, name }) => `${bucket}/${name}`));
  for (const object of await listObjects(database)) {
    if (!isReplaced(object) || restored.has(`${object.bucket}/${object.name}`)) continue;
    check(await client.storage.from(object.bucket).remove([object.name]));
  }
}

/** A Supabase project, as a backup reads it and a restore writes it. */
export function projectStore(access: ProjectAccess): Store {
  return {
    database: access.database,
    listTables: tablesToSave,
    async readFile({ bucket, name, cacheControl }) {
      const { data, error } = await access.client.storage.from(bucket).download(name);
      if (data) {
        return {
          bytes: new Uint8Array(await data.arrayBuffer()),
          mimetype: data.type,
          cacheControl,
        };
      }
      if (error.statusCode === "404" || error.status === 404) return null;
      throw error;
    },
    replaceRows: replaceOurRows,
    carryAccounts,
    afterCommit: (backup, photosKept) => replaceFiles(access, backup, photosKept),
  };
}
