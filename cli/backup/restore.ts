import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { type Backup, saveBackup } from "./backup-file.ts";
import { carryProfiles, carryWishes, setAside, wasSameCampaign } from "./carry-over.ts";
import { query } from "./catalog.ts";
import type { Dumped } from "./dump-rows.ts";
import type { Store } from "./store.ts";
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

export type Restored = { isCarriedOver: boolean; hasStaff: boolean };

/** The rows change by one commit. `dataDir` has room for an upgrade's scratch database. */
export async function restore(store: Store, dataDir: string, backup: Backup): Promise<Restored> {
  const replace = (rows: AsyncIterable<Dumped>) =>
    store.database.transaction().execute(async (transaction) => {
      await setAside(transaction);
      refuseLeftOut(await store.replaceRows(transaction, rows));
      // Or what follows would be planned for tables of their former size.
      const tables = await store.listTables(transaction);
      await query(transaction, `analyze ${tables.map(({ name }) => name).join(", ")}`);

      const isCarriedOver = await wasSameCampaign(transaction);
      await query(
        transaction,
        "select public.begin_after_restore($1::text::timestamptz, case when $2 then now() end)",
        [backup.manifest.takenAt, isCarriedOver],
      );
      if (isCarriedOver) {
        await carryWishes(transaction);
        await store.carryAccounts?.(transaction);
        await carryProfiles(transaction);
      }
      await store.beforeCommit?.(transaction, backup);

      const staff = await query(transaction, "select from public.profiles where role = 'staff'");
      return { isCarriedOver, hasStaff: staff.length > 0 };
    });

  const restored = await withCurrentRows(backup, join(dataDir, "upgrading"), replace).catch(
    async (error) => {
      await store.afterFailure?.();
      throw error;
    },
  );
  await store.afterCommit(backup);
  return restored;
}
