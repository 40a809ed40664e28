import { liveQuery } from "dexie";
import { device } from "#backend/device.ts";
import { fetchPart } from "#backend/map-files.ts";
import { withLock } from "#browser/locks.ts";
import type { MapFile } from "#domain/geo/district-map.ts";
import { ONLY } from "#domain/sync/records.ts";
import type { PhoneDatabase } from "#store/database.ts";
import { MapStore } from "#store/map-store.ts";
import { newestMap } from "#store/precinct-queries.ts";
import { isStorageFull } from "#store/storage-health.ts";
import { downloadMap, mapToFetch } from "./download-map.ts";

const { server } = device;

export const mapStore = new MapStore();

/** From the phone if it is there, and otherwise from the server. */
export async function readMapFile(
  file: MapFile,
  offset = 0,
  length = file.bytes,
): Promise<ArrayBuffer> {
  const stored = await mapStore.read(file, offset, length).catch(() => null);
  if (stored) return stored;

  const fetched = await server.attempt(async (signal) => {
    const part = await fetchPart(server, file, { offset, length, signal });
    return { ok: true, value: await part.arrayBuffer() };
  });
  if (!fetched.ok) throw new Error("The map is not on this phone, and could not be fetched.");
  return fetched.value;
}

/** The map can be fetched again and a contact cannot. */
export function giveUpMap(): Promise<void> {
  return mapStore.free("storage-full").catch(console.error);
}

/** Runs a write, and once more without the map if the phone is full. */
export function makingRoom<Result>(write: () => Promise<Result>): Promise<Result> {
  return write().catch(async (error) => {
    if (!isStorageFull(error)) throw error;
    await giveUpMap();
    return write();
  });
}

/** Downloads after each sync and each change of mind. It has no timer of its own. */
export function keepMapOffline(db: PhoneDatabase, signal: AbortSignal): void {
  let isNextInLine = false;

  async function download(): Promise<void> {
    isNextInLine = false;
    const newest = await newestMap(db);
    if (newest) await downloadMap({ store: mapStore, server, signal }, newest);
  }

  const needsDownload = liveQuery(async () => {
    const newest = await newestMap(db);
    if (!newest || !(await mapToFetch(mapStore, newest))) return false;
    // Read only now, so that a sync wakes this while there is something to fetch, and only then.
    await db.syncStatus.get(ONLY);
    return true;
  });
  const subscription = needsDownload.subscribe((isNeeded) => {
    if (!isNeeded || isNextInLine) return;
    isNextInLine = true;
    withLock("map download", download, { isPatient: true }).catch(console.error);
  }, console.error);
  signal.addEventListener("abort", () => subscription.unsubscribe());
}
