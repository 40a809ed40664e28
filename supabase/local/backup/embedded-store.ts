import { fileStorage, storageFolder } from "../file-storage.ts";
import { carryAccounts } from "./carry-over.ts";
import { type Database, listTables } from "./catalog.ts";
import { replaceRows } from "./load-rows.ts";
import { settleStagedFiles, stageFiles } from "./staged-files.ts";
import type { Store } from "./store.ts";

/** The caller holds the data folder's lock. */
export function embeddedStore(database: Database, dataDir: string): Store {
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
