import { randomUUID } from "node:crypto";
import { type FileHandle, open, rename, rm, writeFile } from "node:fs/promises";
import { decodeText } from "#domain/formats/decode.ts";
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

/** Private from its first byte. It gets its name only when whole, on the disk, and checked. */
export async function saveBackup(
  path: string,
  bytes: AsyncIterable<Uint8Array>,
): Promise<Manifest> {
  const partial = `${path}.${randomUUID().slice(0, 8)}.partial`;
  try {
    await writeFile(partial, bytes, { flag: "wx", mode: 0o600, flush: true });
    const manifest = await withBackup(partial, async (written) => written.manifest);
    await rename(partial, path);
    return manifest;
  } finally {
    await rm(partial, { force: true }).catch(() => undefined);
  }
}
