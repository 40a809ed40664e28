import {
  keepPreviousData,
  queryOptions,
  type UseQueryResult,
  useQuery,
} from "@tanstack/react-query";
import type { DistrictMap } from "#domain/geo/district-map.ts";
import type { Geography } from "#domain/geo/geography.ts";
import { newestMap } from "#store/precinct-queries.ts";
import { mapStore, readMapFile } from "#workspace/offline-map/offline-map.ts";
import { usePhoneQuery } from "#workspace/workspace.ts";

export type ShownMap = DistrictMap & { isStored: boolean };

/** The map that is whole on the phone, or else the server's. Null when neither is known. */
export function useShownMap(): ShownMap | null | undefined {
  return usePhoneQuery(async (db) => {
    const [newest, whole] = await Promise.all([newestMap(db), mapStore.wholeMap()]);
    // The server's row is preferred for its base map, which is drawn online when it is not kept.
    const shown = !whole || whole.id === newest?.id ? newest : whole;
    return shown && { ...shown, isStored: whole !== null };
  });
}

export function geographyQuery(map: ShownMap | null | undefined) {
  return queryOptions({
    // A failure with no signal must not outlast the download that mends it.
    queryKey: ["geography", map?.boundaries.path, map?.isStored],
    enabled: Boolean(map),
    staleTime: Infinity,
    networkMode: "always",
    retry: false,
    structuralSharing: false,
    async queryFn() {
      if (!map) throw new Error("There is no map yet.");
      const [{ readGeography }, bytes] = await Promise.all([
        import("#domain/geo/geography.ts"),
        readMapFile(map.boundaries),
      ]);
      return readGeography(new Uint8Array(bytes));
    },
  });
}

export function useGeography(map: ShownMap | null | undefined): UseQueryResult<Geography> {
  return useQuery({ ...geographyQuery(map), placeholderData: keepPreviousData });
}
