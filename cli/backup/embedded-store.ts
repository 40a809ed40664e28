import { mkdir } from "node:fs/promises";
import { PHOTO_BUCKET } from "#domain/accounts/photo.ts";
import type { Backend } from "#local/backend.ts";
import { fileStorage, storageFolder } from "#local/file-storage.ts";
import { settleStagedFiles, stagingFolder } from "#local/staged-files.ts";
import type { Backup } from "./backup-file.ts";
import { carryAccounts, copyBack, ownerOf } from "./carry-accounts.ts";
import { type Database, listTables, query } from "./catalog.ts";
import { replaceRows } from "./load-rows.ts";
import {
  listObjects,
  type RowStore,
  type Store,
  type StoredFile,
  type StoredObject,
} from "./store.ts";

export const EMBEDDED_ROWS: RowStore = { listTables, replaceRows, carryAccounts };

/** Storage's list of photos: none of a deleted account's, and the replaced database's for those kept. */
export async function carryPhotoRows(transaction: Database, kept: Set<string>): Promise<void> {
  const owner = "split_part(name, '/', 1)";
  const isKept = `${owner} = any (string_to_array($2, ','))`;
  await query(
    transaction,
    `with outdated as (
       delete from storage.objects
       where bucket_id = $1 and (${isKept} or ${owner} not in (select user_id::text from public.profiles))
     )
     delete from old_objects where not (bucket_id = $1 and ${isKept})`,
    [PHOTO_BUCKET, [...kept].join()],
  );
  await copyBack(transaction, { "storage.objects": "true" });
}

async function readFile(
  dataDir: string,
  { bucket, name }: StoredObject,
): Promise<StoredFile | null> {
  const storage = fileStorage(storageFolder(dataDir));
  const object = await storage.getObject(bucket, name, undefined).catch((error) => {
    if (error.code !== "ENOENT") throw error;
  });
  if (!object) return null;
  const { mimetype, cacheControl } = object.metadata;
  return { bytes: object.body as Uint8Array, mimetype, cacheControl };
}

/** Those that the restored rows name. No name in the backup becomes a path: see `fileStorage`. */
export async function stageFiles(
  transaction: Database,
  dataDir: string,
  { manifest, read }: Backup,
  photosKept = new Set<string>(),
): Promise<void> {
  const folder = await stagingFolder(transaction, dataDir);
  await mkdir(folder);
  const storage = fileStorage(folder);
  const saved = new Map(manifest.files.map((file) => [`${file.bucket}/${file.name}`, file]));

  for (const object of await listObjects(transaction)) {
    const { bucket, name } = object;
    const isKept = bucket === PHOTO_BUCKET && photosKept.has(ownerOf(name));
    const inBackup = saved.get(`${bucket}/${name}`);
    const file =
      (isKept && (await readFile(dataDir, object))) ||
      (inBackup && { ...inBackup, bytes: await read(inBackup.entry) });
    if (!file) continue;
    await storage.uploadObject(
      bucket,
      name,
      undefined,
      file.bytes,
      file.mimetype,
      file.cacheControl,
    );
  }
}

export function embeddedStore({ database, dataDir }: Backend): Store {
  const settle = () => settleStagedFiles(database, dataDir);
  return {
    ...EMBEDDED_ROWS,
    database,
    readFile: (object) => readFile(dataDir, object),
    async beforeCommit(transaction, backup, photosKept) {
      await carryPhotoRows(transaction, photosKept);
      await stageFiles(transaction, dataDir, backup, photosKept);
    },
    afterCommit: settle,
    afterFailure: settle,
  };
}
