import { Dexie, type DexieOptions, type Table } from "dexie";
import { watchedIndexedDb } from "#browser/indexed-db.ts";
import { reopening } from "#browser/reopening.ts";
import type { DistrictMap, MapFile } from "#domain/geo/district-map.ts";
import { ONLY } from "#domain/sync/records.ts";

export const CHUNK_BYTES = 64 * 1024;

export type MapChoices = {
  /** Why nothing is being downloaded until someone asks. */
  paused: "freed" | "storage-full" | "damaged" | null;
  keepsBasemap: boolean;
};

const FIRST_CHOICES: MapChoices = { paused: null, keepsBasemap: false };

/** The map's files. They are public, so everyone who uses this phone shares one copy. */
export class MapStore extends Dexie {
  /** ArrayBuffers, because an iPhone loses a Blob now and then. */
  declare chunks: Table<ArrayBuffer, [path: string, index: number]>;
  /** The map whose files are all here and checked. Its `basemap` is null unless that is too. */
  declare whole: Table<DistrictMap, number>;
  declare choices: Table<MapChoices, number>;

  constructor(options: DexieOptions = {}) {
    super("porchlight-map", {
      indexedDB: watchedIndexedDb(),
      ...options,
      addons: [reopening],
      cache: "disabled",
    });
    this.version(1).stores({ chunks: "", whole: "", choices: "" });
  }

  async wholeMap(): Promise<DistrictMap | null> {
    return (await this.whole.get(ONLY)) ?? null;
  }

  async chosen(): Promise<MapChoices> {
    return (await this.choices.get(ONLY)) ?? FIRST_CHOICES;
  }

  choose(changes: Partial<MapChoices>): Promise<unknown> {
    return this.transaction("rw", this.choices, async () =>
      this.choices.put({ ...(await this.chosen()), ...changes }, ONLY),
    );
  }

  #chunksOf(path: string, first = 0, last = Infinity) {
    return this.chunks.where(":id").between([path, first], [path, last], true, true);
  }

  async storedBytes({ path, bytes }: MapFile): Promise<number> {
    return Math.min(bytes, (await this.#chunksOf(path).count()) * CHUNK_BYTES);
  }

  /** False if it does not follow on from what is here, as when another tab has freed the map. */
  append(file: MapFile, offset: number, chunk: ArrayBuffer): Promise<boolean> {
    return this.transaction("rw", this.chunks, this.choices, async () => {
      if ((await this.chosen()).paused || offset !== (await this.storedBytes(file))) return false;
      await this.chunks.add(chunk, [file.path, offset / CHUNK_BYTES]);
      return true;
    });
  }

  /** Null unless all of that part is here. */
  async read(file: MapFile, offset = 0, length = file.bytes): Promise<ArrayBuffer | null> {
    const end = Math.min(offset + length, file.bytes);
    const [first, last] = [Math.floor(offset / CHUNK_BYTES), Math.floor((end - 1) / CHUNK_BYTES)];
    const chunks = await this.#chunksOf(file.path, first, last).toArray();
    if (chunks.length <= last - first) return null;

    const joined = new Uint8Array(chunks.length * CHUNK_BYTES);
    for (const [index, chunk] of chunks.entries()) {
      joined.set(new Uint8Array(chunk), index * CHUNK_BYTES);
    }
    return joined.buffer.slice(offset - first * CHUNK_BYTES, end - first * CHUNK_BYTES);
  }

  discard({ path }: MapFile): Promise<unknown> {
    return this.#chunksOf(path).delete();
  }

  /** Deletes every file but these. */
  async keepOnly(files: MapFile[]): Promise<void> {
    const kept = new Set(files.map(({ path }) => path));
    const keys = await this.chunks.toCollection().primaryKeys();
    await this.chunks.bulkDelete(keys.filter(([path]) => !kept.has(path)));
  }

  /** Swaps maps at one stroke, unless the new one's files were freed since they were checked. */
  adopt(map: DistrictMap, files: MapFile[]): Promise<void> {
    return this.transaction("rw", this.chunks, this.whole, async () => {
      for (const file of files) if ((await this.storedBytes(file)) < file.bytes) return;
      await this.whole.put(map, ONLY);
    });
  }

  async free(reason: NonNullable<MapChoices["paused"]>): Promise<void> {
    // Deleting alone, since a full disk refuses any transaction that also writes.
    await this.transaction("rw", this.chunks, this.whole, () =>
      Promise.all([this.chunks.clear(), this.whole.clear()]),
    );
    await this.choose({ paused: reason }).catch(() => undefined);
  }
}
