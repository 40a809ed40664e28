import { mkdir } from "node:fs/promises";
import type { Backend } from "#local/backend.ts";
import { fileStorage, storageFolder } from "#local/file-storage.ts";
import { settleStagedFiles, stagingFolder } from "#local/staged-files.ts";
import type { Backup } from "./backup-file.ts";
import { carryAccounts } from "./carry-over.ts";
import { type Database, listTables } from "./catalog.ts";
import { replaceRows } from "./load-rows.ts";
import { listObjects, type Store } from "./store.ts";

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

export function embeddedStore({ database, dataDir }: Backend): Store {
  const storage = fileStorage(storageFolder(dataDir));
  const settle = () => settleStagedFiles(database, dataDir);
  return {
    database,
    listTables,
    async readFile({ bucket, name }) {
      const object = await storage.getObject(bucket, name, undefined).catch((error) => {
        if (error.code !== "ENOENT") throw error;
      });
      if (!object) return null;
      const { mimetype, cacheControl } = object.metadata;
      return { bytes: object.body as Uint8Array, mimetype, cacheControl };
    },
    replaceRows,
    carryAccounts,
    beforeCommit: (transaction, backup) => stageFiles(transaction, dataDir, backup),
    afterCommit: settle,
    afterFailure: settle,
  };
}
