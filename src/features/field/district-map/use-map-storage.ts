import { filesOf, type MapFile } from "#domain/geo/district-map.ts";
import type { PhoneDatabase } from "#store/database.ts";
import type { MapChoices } from "#store/map-store.ts";
import { newestMap } from "#store/precinct-queries.ts";
import { mapStore } from "#workspace/offline-map/offline-map.ts";
import { usePhoneQuery } from "#workspace/workspace.ts";

export type MapStorage = MapChoices & {
  /** Some map, if not the newest, opens with no signal. */
  isUsableOffline: boolean;
  isUpToDate: boolean;
  /** Of the files that the phone wants, and of those that it holds, an older map's included. */
  wantedBytes: number;
  receivedBytes: number;
  storedBytes: number;
  basemapBytes: number | undefined;
};

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

function except(files: MapFile[], others: MapFile[]): MapFile[] {
  return files.filter((file) => !others.some(({ path }) => path === file.path));
}

async function readMapStorage(db: PhoneDatabase): Promise<MapStorage | null> {
  const [newest, whole, choices] = await Promise.all([
    newestMap(db),
    mapStore.wholeMap(),
    mapStore.chosen(),
  ]);
  if (!newest) return null;

  const wanted = filesOf(choices.keepsBasemap ? newest : { ...newest, basemap: null });
  const held = whole ? filesOf(whole) : [];
  const receivedBytes = sum(await Promise.all(wanted.map((file) => mapStore.storedBytes(file))));
  const older = except(held, wanted);

  return {
    ...choices,
    isUsableOffline: whole !== null,
    isUpToDate: except(wanted, held).length === 0,
    wantedBytes: sum(wanted.map(({ bytes }) => bytes)),
    receivedBytes,
    storedBytes: receivedBytes + sum(older.map(({ bytes }) => bytes)),
    basemapBytes: newest.basemap?.bytes,
  };
}

/** Null until a sync has said which map there is. */
export function useMapStorage(): MapStorage | null | undefined {
  return usePhoneQuery(readMapStorage);
}
