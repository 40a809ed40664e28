import { z } from "zod";
import { PHOTO_BUCKET } from "#domain/accounts/photo.ts";
import { openPostgres } from "#local/drivers.ts";
import { SetupError } from "#operations/setup-error.ts";
import { fileProblem, writeProblem } from "../file-problem.ts";
import { projectStore, uploadFiles } from "../hosted/backup-store.ts";
import { withProjectDatabase } from "../hosted/database.ts";
import { withBackendOrServer } from "../running-server.ts";
import type { Settings } from "../settings.ts";
import { withCampaign } from "../with-campaign.ts";
import { backup } from "./backup-command.ts";
import { type Backup, withBackup } from "./backup-file.ts";
import { ownerOf } from "./carry-accounts.ts";
import { type Carry, carryOver } from "./carry-over.ts";
import { type Database, query } from "./catalog.ts";
import { snapshotRows } from "./dump-rows.ts";
import { carryPhotoRows, EMBEDDED_ROWS } from "./embedded-store.ts";
import { replaceRows } from "./load-rows.ts";
import { CARRIED_OVER, lostSince, moment, WHAT_FOLLOWS } from "./report.ts";
import { holdWriters } from "./restore.ts";
import { setAside } from "./set-aside.ts";
import type { RowStore } from "./store.ts";
import { refuseNewer, withScratchDatabase } from "./upgrade.ts";

// For a restore by Supabase's dashboard or by pg_restore. A last backup stands for the database that
// was replaced, and is carried over as `porchlight restore` would have.

export async function beforeRestore(settings: Settings, path: string): Promise<void> {
  await backup(settings, path);
  console.log(`After the restore, run: porchlight after-restore TIME ${path}`);
}

function parseTime(text: string): string {
  const withZone = z.union([
    z.iso.datetime({ offset: true }),
    z.iso.datetime({ offset: true, precision: -1 }),
  ]);
  if (!withZone.safeParse(text).success || Date.parse(text) > Date.now()) {
    throw new SetupError(
      `TIME is when the backup was made, with its zone, as in 2026-10-31T03:00Z. "${text}" is not.`,
    );
  }
  return new Date(text).toISOString();
}

type Job = { saved: Backup; takenAt: string; dataDir: string };

function carryInto(
  database: Database,
  store: RowStore,
  { saved, takenAt, dataDir }: Job,
  beforeCommit?: (transaction: Database, photosKept: Set<string>) => Promise<void>,
): Promise<Carry> {
  const carry = async (replaced: Database, transaction: Database) => {
    const rows = snapshotRows(replaced, await setAside(replaced));
    await holdWriters(transaction, store);
    const copies = await setAside(transaction, { isEmpty: true });
    await replaceRows(transaction, rows, copies);
    await query(transaction, `analyze ${copies.map(({ name }) => name).join()}`);

    const knownUntil = saved.manifest.takenAt;
    const carried = await carryOver(transaction, store, { takenAt, knownUntil });
    if (!carried.isCarriedOver) throw new SetupError("It is another campaign's.");
    await beforeCommit?.(transaction, carried.photosKept);
    return carried;
  };
  return withScratchDatabase(saved, dataDir, (scratch) =>
    scratch
      .transaction()
      .execute((replaced) => database.transaction().execute((own) => carry(replaced, own))),
  );
}

/** Neither kind of restore touches stored files, but Supabase's forgets the ones added since. */
async function carryFrom(settings: Settings, job: Job): Promise<unknown> {
  if (settings.project) {
    return withProjectDatabase(settings.project, async (access) => {
      const { photosKept } = await carryInto(access.database, projectStore(access), job);
      const photos = job.saved.manifest.files.filter(
        ({ bucket, name }) => bucket === PHOTO_BUCKET && photosKept.has(ownerOf(name)),
      );
      await uploadFiles(access, job.saved, photos);
    });
  }
  const carry = (database: Database) => carryInto(database, EMBEDDED_ROWS, job, carryPhotoRows);
  if (settings.databaseUrl) {
    const { connection } = await openPostgres(settings.databaseUrl);
    return carry(connection.kysely).finally(() => connection.close());
  }
  return withBackendOrServer(settings, (reached) => {
    if ("address" in reached)
      throw new Error("The server is running. Stop it, and run this again.");
    return carry(reached.database);
  });
}

async function applySaved(settings: Settings, takenAt: string, saved: Backup): Promise<string> {
  const savedAt = saved.manifest.takenAt;
  if (savedAt < takenAt) {
    throw new Error(`It is from ${moment(savedAt)}, before the backup was made.`);
  }
  await refuseNewer(saved);
  await carryFrom(settings, { saved, takenAt, dataDir: settings.dataDir });
  return `${CARRIED_OVER} All as of ${moment(savedAt)}.`;
}

export async function afterRestore(settings: Settings, time: string, path?: string): Promise<void> {
  const takenAt = parseTime(time);
  if (path === undefined) {
    await withCampaign(settings, async (client) =>
      client.rpc("begin_after_restore", { restored_to: takenAt }).throwOnError(),
    );
    return console.log(`${lostSince(takenAt)}\n${WHAT_FOLLOWS}`);
  }
  const outcome = await withBackup(path, (saved) => applySaved(settings, takenAt, saved)).catch(
    (error: NodeJS.ErrnoException) => {
      const cause = error.path === path ? fileProblem(error) : writeProblem(error);
      throw new SetupError(`Cannot carry over ${path}: ${cause}`);
    },
  );
  console.log(`${outcome}\n${WHAT_FOLLOWS}`);
}
