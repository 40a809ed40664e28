import { fetchPart } from "#backend/map-files.ts";
import type { Server } from "#backend/server.ts";
import { sha256 } from "#domain/formats/sha256.ts";
import { type DistrictMap, filesOf, type MapFile } from "#domain/geo/district-map.ts";
import { CHUNK_BYTES, type MapStore } from "#store/map-store.ts";
import { isStorageFull } from "#store/storage-health.ts";

export type Downloader = { store: MapStore; server: Server; signal: AbortSignal };

/** Stores what arrives, a chunk at a time, until the file or the connection ends. */
async function receive(store: MapStore, file: MapFile, from: number, body: Response["body"]) {
  const reader = body?.getReader();
  let offset = from;
  let held = new Uint8Array();
  while (reader && offset < file.bytes) {
    const size = Math.min(CHUNK_BYTES, file.bytes - offset);
    if (held.length < size) {
      const { value } = await reader.read();
      if (!value) return;
      const joined = new Uint8Array(held.length + value.length);
      joined.set(held);
      joined.set(value, held.length);
      held = joined;
    } else if (await store.append(file, offset, held.slice(0, size).buffer)) {
      held = held.subarray(size);
      offset += size;
    } else {
      return reader.cancel();
    }
  }
}

/** Each request has a deadline, so a slow signal takes several. It stops when one brings nothing. */
async function fetchRest({ store, server, signal }: Downloader, file: MapFile): Promise<void> {
  let offset = await store.storedBytes(file);
  while (offset < file.bytes) {
    await server.attempt(async (deadline) => {
      const part = await fetchPart(server, file, { offset, length: file.bytes, signal: deadline });
      await receive(store, file, offset, part.body).catch(async (error) => {
        if (isStorageFull(error)) await store.free("storage-full");
      });
      return { ok: true, value: null };
    }, signal);

    const reached = await store.storedBytes(file);
    if (reached <= offset) return;
    offset = reached;
  }
}

/** Whether the file is now whole on the phone. */
async function download(downloader: Downloader, file: MapFile): Promise<boolean> {
  const { store } = downloader;
  await fetchRest(downloader, file);
  const bytes = await store.read(file);
  if (!bytes) return false;
  if ((await sha256(bytes)) === file.sha256) return true;

  // Trying again unasked could spend someone's data plan on a file that is bad at the source.
  await store.discard(file);
  await store.choose({ paused: "damaged" });
  return false;
}

/** As much of `newest` as is wanted. Null if the phone has that, or is not to download. */
export async function mapToFetch(
  store: MapStore,
  newest: DistrictMap,
): Promise<DistrictMap | null> {
  const [{ paused, keepsBasemap }, had] = await Promise.all([store.chosen(), store.wholeMap()]);
  const wanted = keepsBasemap ? newest : { ...newest, basemap: null };
  const isHere = had?.id === wanted.id && had.basemap?.path === wanted.basemap?.path;
  return paused || isHere ? null : wanted;
}

/** Brings the phone up to `newest`, from wherever it left off. The old map serves meanwhile. */
export async function downloadMap(downloader: Downloader, newest: DistrictMap): Promise<void> {
  const { store } = downloader;
  const wanted = await mapToFetch(store, newest);
  if (!wanted) return;

  const had = await store.wholeMap();
  await store.keepOnly([...filesOf(wanted), ...(had ? filesOf(had) : [])]);
  // The precincts do not wait for the base map, which is many times their size.
  for (const step of wanted.basemap ? [{ ...wanted, basemap: null }, wanted] : [wanted]) {
    for (const file of filesOf(step)) if (!(await download(downloader, file))) return;
    await store.adopt(step, filesOf(step));
    await store.keepOnly(filesOf(wanted));
  }
}
