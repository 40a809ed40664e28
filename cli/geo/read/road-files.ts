import { isDeepStrictEqual } from "node:util";
import { atlasCounties } from "../atlas.ts";
import type { Road } from "../geography.ts";
import type { LayerFile } from "./layer-files.ts";

/** The roads of several files, without those that an earlier file has exactly. */
export function joinRoads(files: Road[][]): Road[] {
  const earlier = new Map<string, Road[]>();
  const startOf = ({ lines }: Road) => String(lines[0]?.[0]);
  return files.flatMap((roads) => {
    const fresh = roads.filter(
      (road) => !earlier.get(startOf(road))?.some((other) => isDeepStrictEqual(other, road)),
    );
    for (const road of fresh) {
      earlier.set(startOf(road), [...(earlier.get(startOf(road)) ?? []), road]);
    }
    return fresh;
  });
}

/** Where roads come county by county, a fetch that failed or was stopped leaves some out. */
export function countiesWithoutRoads(files: LayerFile[]): string[] {
  const covered = new Set(files.flatMap(({ county }) => county ?? []));
  if (covered.size === 0) return [];
  return atlasCounties.flatMap(({ name, fips }) => (covered.has(fips) ? [] : name)).sort();
}
