import { join } from "node:path";
import { encodeBoundaries } from "#domain/geo/boundary-file.ts";
import type { LonLat } from "#domain/geo/geometry.ts";
import { SetupError } from "#operations/setup-error.ts";
import { boundsAround } from "../cli/geo/bounds.ts";
import { buildArchive } from "../cli/geo/build/archive.ts";
import { toBoundaries } from "../cli/geo/build/boundaries.ts";
import { buildMap } from "../cli/geo/build/built-map.ts";
import type { Geography } from "../cli/geo/geography.ts";
import { silently } from "../cli/geo/progress.ts";
import { readFolder } from "../cli/geo/read/folder.ts";
import { Phone } from "../e2e/support/phone.ts";
import { atLeast, atMost, type Benchmark } from "./benchmark.ts";
import { bundle } from "./bundle.ts";
import type * as InPage from "./locate-in-page.ts";

declare const inPage: typeof InPage;

export function readDistrict(): Promise<Geography> {
  const data = process.env.PORCHLIGHT_TEST_DATA;
  if (!data) throw new SetupError("Set PORCHLIGHT_TEST_DATA to the folder that holds geo/.");
  return readFolder(join(data, "geo"), {}, silently);
}

/** The data has streets for Story County alone, so each county gets a copy of them. */
function withStreetsEverywhere(district: Geography): Geography {
  const { counties, roads } = district;
  const streets = roads.filter(({ properties }) => properties.class === "street");
  const [storyWest, storySouth] = boundsAround(counties.filter(({ name }) => name === "Story"));
  const copies = counties
    .filter(({ name }) => name !== "Story")
    .flatMap((county) => {
      const [west, south] = boundsAround([county]);
      const moved = ([x, y]: LonLat): LonLat => [x + west - storyWest, y + south - storySouth];
      return streets.map((road) => ({ ...road, lines: road.lines.map((line) => line.map(moved)) }));
    });
  return { ...district, roads: [...roads, ...copies] };
}

export const archive: Benchmark = async () => {
  const began = performance.now();
  const district = await readDistrict();
  const { tiles } = buildMap(district, silently);
  const seconds = (performance.now() - began) / 1000;
  const everywhere = withStreetsEverywhere(district);
  const withStreets = `Megabytes with streets in every county (${everywhere.roads.length} roads)`;
  return [
    atMost(6, "Megabytes in the district's archive", tiles.length / 1e6),
    atMost(60, "Seconds to read the district's files and build its map", seconds),
    atMost(6, withStreets, buildArchive(everywhere, silently).length / 1e6),
  ];
};

export const locate: Benchmark = async (server) => {
  const file = encodeBoundaries(toBoundaries(await readDistrict()));
  const phone = new Phone(server.url, { bypassCSP: true });
  try {
    const page = await phone.newTab();
    await page.addScriptTag({
      content: await bundle(new URL("locate-in-page.ts", import.meta.url)),
    });
    const { indexed, everyPolygon } = await page.evaluate(
      (bytes) => inPage.microsecondsToPlace(Uint8Array.from(bytes)),
      [...file],
    );
    const times = `${indexed.toFixed(1)} µs against ${everyPolygon.toFixed(0)} µs`;
    const name = `Times as fast as testing every polygon, to place a point (${times})`;
    return [atLeast(20, name, everyPolygon / indexed)];
  } finally {
    await phone.dispose();
  }
};
