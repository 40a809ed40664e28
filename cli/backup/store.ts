import type { Backup } from "./backup-file.ts";
import { type Database, query, type Table } from "./catalog.ts";
import type { Dumped } from "./dump-rows.ts";

export type StoredObject = { bucket: string; name: string; cacheControl: string };

export type StoredFile = { bytes: Uint8Array; mimetype: string; cacheControl: string };

export type RowStore = {
  listTables(snapshot: Database): Promise<Table[]>;
  /** Gives the tables and columns that have no place there. */
  replaceRows(
    transaction: Database,
    rows: Iterable<Dumped> | AsyncIterable<Dumped>,
  ): Promise<string[]>;
  /** Brings back the accounts made since the backup, and ends the sessions that were ended since. */
  carryAccounts(transaction: Database): Promise<void>;
};

/** Where a campaign keeps its rows and files: the embedded backend, or a Supabase project. */
export type Store = RowStore & {
  database: Database;
  /** Null for one that has gone. */
  readFile(object: StoredObject): Promise<StoredFile | null>;
  /** `photosKept` are the people whose present photo stays. */
  beforeCommit?(transaction: Database, backup: Backup, photosKept: Set<string>): Promise<void>;
  afterCommit(backup: Backup, photosKept: Set<string>): Promise<void>;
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
