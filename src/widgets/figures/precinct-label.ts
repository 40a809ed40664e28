import { precinctLabel } from "#domain/precincts/precinct.ts";
import type { PrecinctStats } from "./calls.ts";

/** For `precinctName`, `precinctLabel` and the map. */
export function asPrecinct({ pctid_txt, precinct_name, county_name }: PrecinctStats) {
  return { pctid_txt, name: precinct_name, county: county_name };
}

export function labelOf(stats: PrecinctStats): string {
  return precinctLabel(asPrecinct(stats));
}
