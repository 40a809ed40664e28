import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { type Backup, saveBackup } from "./backup-file.ts";
import { type Carry, carryOver } from "./carry-over.ts";
import { type Database, query, type Table, useFixedSettings } from "./catalog.ts";
import type { Dumped } from "./dump-rows.ts";
import { setAside } from "./set-aside.ts";
import type { RowStore, Store } from "./store.ts";
import { refuseLeftOut, withCurrentRows } from "./upgrade.ts";
import { backupBytes } from "./write-backup.ts";

/** A backup of what a restore is about to replace. Gives its path. */
export async function keepPresent(store: Store, dataDir: string): Promise<string> {
  const folder = join(dataDir, "replaced");
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const path = join(folder, `${new Date().toISOString().replaceAll(":", "-")}.zip`);
  await saveBackup(path, backupBytes(store));
  return path;
}

const listOf = (tables: Table[]) => tables.map(({ name }) => name).join(", ");

/** Keeps every writer waiting until the commit, so that nothing is saved where it would be lost. */
export async function holdWriters(transaction: Database, store: RowStore): Promise<void> {
  await useFixedSettings(transaction);
  // The database's own jobs lock their tables in another order, and would deadlock with this.
  await query(transaction, "select pg_advisory_xact_lock(hashtextextended('continue work', 0))");
  await query(transaction, "select pg_advisory_xact_lock(hashtextextended('tallies', 0))");
  const ours = (await store.listTables(transaction)).filter(({ name }) =>
    /^(public|private)\./.test(name),
  );
  await query(transaction, `lock table ${listOf(ours)} in exclusive mode`);
}

/** Puts a backup's rows in place, and brings forward what must not go back with them. */
export async function replaceAndCarry(
  transaction: Database,
  store: RowStore,
  rows: Iterable<Dumped> | AsyncIterable<Dumped>,
  takenAt: string,
): Promise<Carry> {
  await holdWriters(transaction, store);
  const knownUntil = new Date().toISOString();
  const copies = await setAside(transaction);
  refuseLeftOut(await store.replaceRows(transaction, rows));
  // Or what follows would be planned for tables of their former size.
  const tables = await store.listTables(transaction);
  await query(transaction, `analyze ${listOf([...tables, ...copies])}`);
  return carryOver(transaction, store, { takenAt, knownUntil });
}

export type Restored = { isCarriedOver: boolean; hasStaff: boolean };

/** The rows change by one commit. `dataDir` has room for an upgrade's scratch database. */
export async function restore(store: Store, dataDir: string, backup: Backup): Promise<Restored> {
  const replace = (rows: AsyncIterable<Dumped>) =>
    store.database.transaction().execute(async (transaction) => {
      const carry = await replaceAndCarry(transaction, store, rows, backup.manifest.takenAt);
      await store.beforeCommit?.(transaction, backup, carry.photosKept);
      const staff = await query(transaction, "select from public.profiles where role = 'staff'");
      return { ...carry, hasStaff: staff.length > 0 };
    });

  const { photosKept, ...restored } = await withCurrentRows(backup, dataDir, replace).catch(
    async (error) => {
      await store.afterFailure?.();
      throw error;
    },
  );
  await store.afterCommit(backup, photosKept);
  return restored;
}
