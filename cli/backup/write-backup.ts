import { appliedMigrations } from "#operations/migration-files.ts";
import { type Dumped, inSnapshot, snapshotRows } from "./dump-rows.ts";
import { REBUILT } from "./fates.ts";
import { FORMAT, MANIFEST, type Manifest } from "./manifest.ts";
import { listObjects, type Store, type StoredObject } from "./store.ts";
import { type Entry, writeZip } from "./zip-writer.ts";

async function* rowEntries(rows: AsyncIterable<Dumped>, manifest: Manifest): AsyncGenerator<Entry> {
  for await (const item of rows) {
    if ("sequences" in item) {
      manifest.sequences = item.sequences;
      continue;
    }
    const { table, columns, lines } = item;
    const entry = `rows/${manifest.batches.length + 1}-${table}.jsonl`;
    manifest.batches.push({ entry, table, columns, rows: lines.length });
    yield { name: entry, chunks: [Buffer.from(lines.join("\n"))] };
  }
}

async function* fileEntries(
  store: Store,
  objects: StoredObject[],
  manifest: Manifest,
): AsyncGenerator<Entry> {
  for (const object of objects) {
    const { bucket, name } = object;
    // Files are outside the snapshot, so one may have been deleted since.
    const file = await store.readFile(object);
    if (!file) {
      manifest.missingFiles.push(`${bucket}/${name}`);
      continue;
    }
    const entry = `files/${manifest.files.length + 1}`;
    const { bytes, ...served } = file;
    manifest.files.push({ entry, bucket, name, ...served });
    yield { name: entry, chunks: [bytes] };
  }
}

async function* entries(store: Store): AsyncGenerator<Entry> {
  const manifest: Manifest = {
    format: FORMAT,
    takenAt: new Date().toISOString(),
    migrations: [],
    batches: [],
    sequences: {},
    files: [],
    missingFiles: [],
  };
  let objects: StoredObject[] = [];
  yield* inSnapshot(store.database, async function* (snapshot) {
    manifest.migrations = [...(await appliedMigrations(snapshot)).keys()];
    objects = await listObjects(snapshot);
    const tables = (await store.listTables(snapshot)).filter(({ name }) => !REBUILT.includes(name));
    yield* rowEntries(snapshotRows(snapshot, tables), manifest);
  });
  yield* fileEntries(store, objects, manifest);
  yield { name: MANIFEST, chunks: [Buffer.from(JSON.stringify(manifest, null, 2))] };
}

/** The bytes of a backup: every row that is not worked out, at one instant, and every stored file. */
export function backupBytes(store: Store): AsyncGenerator<Uint8Array> {
  return writeZip(entries(store));
}
