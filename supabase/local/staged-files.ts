import { existsSync } from "node:fs";
import { readdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { type Kysely, sql } from "kysely";
import { storageFolder } from "./file-storage.ts";

// A restore's files wait in a folder named for its generation. So the one commit decides for rows
// and files alike, even if the process is killed just before or after it.

const PREFIX = "restored-storage-";

export async function stagingFolder(database: Kysely<unknown>, dataDir: string): Promise<string> {
  const { rows } = await sql<{ id: string }>`
    select md5(id) as id from private.sync_generation
  `.execute(database);
  return join(dataDir, PREFIX + rows[0]?.id);
}

/** Puts in place the files of a restore that committed, and drops those of one that did not. */
export async function settleStagedFiles(database: Kysely<unknown>, dataDir: string): Promise<void> {
  const staged = (await readdir(dataDir)).filter((name) => name.startsWith(PREFIX));
  if (staged.length === 0) return;

  const committed = await stagingFolder(database, dataDir);
  if (existsSync(committed)) {
    await rm(storageFolder(dataDir), { recursive: true, force: true });
    await rename(committed, storageFolder(dataDir));
  }
  for (const name of staged) await rm(join(dataDir, name), { recursive: true, force: true });
}
