import { campaign } from "#campaign/campaign.ts";
import { atlasCounties } from "./atlas.ts";
import type { LayerName } from "./read/layer-names.ts";

/** `path` follows the base URL, and `title` is for progress and messages. */
export type CensusFile = LayerName & { title: string; path: string };

export const CENSUS_URL = "https://www2.census.gov/geo/tiger";

// A year's files have the districts of one Congress, so the two change together.
const YEAR = 2025;
const CONGRESS = 119;

function tiger(folder: string, area: string, kind = folder.toLowerCase()): string {
  return `TIGER${YEAR}/${folder}/tl_${YEAR}_${area}_${kind}.zip`;
}

const state = campaign.stateFips;

export const CENSUS_FILES: CensusFile[] = [
  { layer: "places", title: "towns", path: tiger("PLACE", state) },
  {
    layer: "congressional",
    title: "congressional districts",
    path: tiger("CD", state, `cd${CONGRESS}`),
  },
  { layer: "state-senate", title: "state senate districts", path: tiger("SLDU", state) },
  { layer: "state-house", title: "state house districts", path: tiger("SLDL", state) },
  // These come only for the whole nation, once a decade. TIGER's own file is eight times the size.
  { layer: "zip-codes", title: "ZIP areas", path: "GENZ2020/shp/cb_2020_us_zcta520_500k.zip" },
  ...atlasCounties
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map(
      ({ name, fips }): CensusFile => ({
        layer: "roads",
        county: fips,
        title: `roads of ${name} County`,
        path: tiger("ROADS", fips),
      }),
    ),
];
