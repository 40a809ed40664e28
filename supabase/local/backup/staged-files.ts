import { existsSync } from "node:fs";
import { mkdir, readdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { fileStorage, storageFolder } from "../file-storage.ts";
import type { Backup } from "./backup-file.ts";
import { type Database, query } from "./catalog.ts";
import { listObjects } from "./store.ts";

// A restore's files wait in a folder named for its generation. So the one commit decides for rows
// and files alike, even if the process is killed just before or after it.

const PREFIX = "restored-storage-";

async function stagingFolder(database: Database, dataDir: string): Promise<string> {
  const [current] = await query<{ id: string }>(
    database,
    "select md5(id) as id from private.sync_generation",
  );
  return join(dataDir, PREFIX + current?.id);
}

/** Those that the restored rows name. No name in the backup becomes a path: see `fileStorage`. */
export async function stageFiles(
  transaction: Database,
  dataDir: string,
  { manifest, read }: Backup,
): Promise<void> {
  const folder = await stagingFolder(transaction, dataDir);
  await mkdir(folder);
  const storage = fileStorage(folder);
  const objects = await listObjects(transaction);
  const wanted = new Set(objects.map(({ bucket, name }) => `${bucket}/${name}`));
  for (const { entry, bucket, name, mimetype, cacheControl } of manifest.files) {
    if (!wanted.has(`${bucket}/${name}`)) continue;
    await storage.uploadObject(bucket, name, undefined, await read(entry), mimetype, cacheControl);
  }
}

/** Puts in place the files of a restore that committed, and drops those of one that did not. */
export async function settleStagedFiles(database: Database, dataDir: string): Promise<void> {
  const staged = (await readdir(dataDir)).filter((name) => name.startsWith(PREFIX));
  if (staged.length === 0) return;

  const committed = await stagingFolder(database, dataDir);
  if (existsSync(committed)) {
    await rm(storageFolder(dataDir), { recursive: true, force: true });
    await rename(committed, storageFolder(dataDir));
  }
  for (const name of staged) await rm(join(dataDir, name), { recursive: true, force: true });
}
