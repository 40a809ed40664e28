import type { Backup } from "./backup-file.ts";
import { type Database, query, type Table } from "./catalog.ts";
import type { Dumped } from "./dump-rows.ts";

export type StoredObject = { bucket: string; name: string; cacheControl: string };

type StoredFile = { bytes: Uint8Array; mimetype: string; cacheControl: string };

/** Where a campaign keeps its rows and files: the embedded backend, or a Supabase project. */
export type Store = {
  database: Database;
  listTables(snapshot: Database): Promise<Table[]>;
  /** Null for one that has gone. */
  readFile(object: StoredObject): Promise<StoredFile | null>;
  /** Gives the tables and columns that have no place there. */
  replaceRows(transaction: Database, rows: AsyncIterable<Dumped>): Promise<string[]>;
  /** Brings back the accounts made since the backup, if `replaceRows` took them. */
  carryAccounts?(transaction: Database): Promise<void>;
  beforeCommit?(transaction: Database, backup: Backup): Promise<void>;
  afterCommit(backup: Backup): Promise<void>;
  afterFailure?(): Promise<void>;
};

export function listObjects(database: Database): Promise<StoredObject[]> {
  return query(
    database,
    `select bucket_id as bucket, name, coalesce(metadata ->> 'cacheControl', '') as "cacheControl"
     from storage.objects
     order by 1, 2`,
  );
}
