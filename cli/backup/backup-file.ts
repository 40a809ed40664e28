import { type FileHandle, open } from "node:fs/promises";
import { decodeText } from "#domain/formats/decode.ts";
import { saveWhole } from "../save-whole.ts";
import { BadBackup } from "./bad-backup.ts";
import type { Dumped } from "./dump-rows.ts";
import { MANIFEST, type Manifest, parseManifest } from "./manifest.ts";
import { openZip, type Zip } from "./zip-reader.ts";

export type Backup = Pick<Zip, "read"> & {
  manifest: Manifest;
  rows(): AsyncGenerator<Dumped>;
};

async function readBackup(file: FileHandle): Promise<Backup> {
  if (!(await file.stat()).isFile()) throw new BadBackup("This is a folder or a pipe, not a file.");
  const { has, read, check } = await openZip(file);
  if (!has(MANIFEST)) {
    throw new BadBackup(`It is a zip file, but not a Porchlight backup: it has no ${MANIFEST}.`);
  }
  const manifest = parseManifest(await read(MANIFEST));
  for (const { entry } of [...manifest.batches, ...manifest.files]) await check(entry);

  async function* rows(): AsyncGenerator<Dumped> {
    for (const { entry, table, columns, rows: count } of manifest.batches) {
      const lines = decodeText(await read(entry), "utf-8")
        .trimEnd()
        .split("\n");
      if (lines.length !== count) {
        throw new BadBackup(`It is damaged: ${entry} has ${lines.length} rows, not ${count}.`);
      }
      yield { table, columns, lines };
    }
    yield { sequences: manifest.sequences };
  }
  return { manifest, read, rows };
}

/** Every entry has passed its checksum before `work` begins. */
export async function withBackup<Result>(
  path: string,
  work: (backup: Backup) => Promise<Result>,
): Promise<Result> {
  const file = await open(path);
  try {
    return await work(await readBackup(file));
  } finally {
    await file.close();
  }
}

/** It gets its name only once it has been checked. */
export function saveBackup(path: string, bytes: AsyncIterable<Uint8Array>): Promise<Manifest> {
  return saveWhole(path, bytes, (partial) => withBackup(partial, async ({ manifest }) => manifest));
}
