import { plural } from "#domain/formats/text.ts";
import type { BuiltMap } from "./build/built-map.ts";
import type { Retired } from "./publish.ts";

const FATES: Record<keyof Retired, string> = {
  replaced: "replaced: people, events and notes moved to the precinct with most of the ground",
  removed: "removed: no new precinct covers the ground, and nobody was there",
  kept: "kept off the map: no new precinct covers the ground, but people or notes are there",
};

const NO_ZIP_CODES =
  "With no zip-codes.geojson, addresses are placed only if PORCHLIGHT_GEOCODER is census.";

function sizeOf({ length }: Uint8Array): string {
  return length < 1e6 ? `${Math.ceil(length / 1e3)} kB` : `${(length / 1e6).toFixed(1)} MB`;
}

export function summary(map: BuiltMap, retired: Retired): string {
  const { precincts, places, roads, districts, basemap, source, vintage, warnings } = map.geography;
  const counties = plural(
    new Set(precincts.map(({ county }) => county)).size,
    "county",
    "counties",
  );
  const layers = [
    plural(places.length, "town"),
    plural(roads.length, "road"),
    plural(map.zipCodes.length, "ZIP code"),
    plural(Object.values(districts).flat().length, "legislative district"),
  ];
  const files = [`archive ${sizeOf(map.tiles)}`, `boundaries ${sizeOf(map.boundaries)}`];
  if (basemap) files.push(`base map ${sizeOf(basemap)}`);
  const fates = (Object.keys(FATES) as (keyof Retired)[])
    .filter((fate) => retired[fate] > 0)
    .map((fate) => `${plural(retired[fate], "old precinct")} ${FATES[fate]}.`);

  return [
    `Loaded ${plural(precincts.length, "precinct")} in ${counties}.`,
    `  With     ${layers.join(", ")}`,
    `  Source   ${source}, ${vintage}`,
    `  Files    ${files.join(", ")}`,
    ...(map.zipCodes.length > 0 ? [] : [NO_ZIP_CODES]),
    ...fates,
    ...warnings.map((warning) => `Warning: ${warning}`),
  ].join("\n");
}
