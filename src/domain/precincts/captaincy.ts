import { plural } from "#domain/formats/text.ts";
import { nameCounties } from "./counties.ts";
import type { Precinct } from "./precinct.ts";

/** The page of all that its reader captains. */
export const CAPTAINCY_PATH = "/dashboard/precincts";

export type Captaincy<Each> = {
  precincts: Each[];
  /** Those of several precincts that are theirs whole. */
  counties: string[];
  /** How many of the precincts lie in none of those. */
  others: number;
};

/** From every precinct of the district. A phone is told which are its owner's, and not by what appointment. */
export function captaincyIn<Each extends Pick<Precinct, "county" | "is_captain">>(
  district: Each[],
): Captaincy<Each> {
  const precincts = district.filter(({ is_captain }) => is_captain);
  const counties = [...new Set(precincts.map(({ county }) => county))].sort().filter((name) => {
    const within = district.filter(({ county }) => county === name);
    return within.length > 1 && within.every(({ is_captain }) => is_captain);
  });
  const others = precincts.filter(({ county }) => !counties.includes(county)).length;
  return { precincts, counties, others };
}

/** "Story County", "5 precincts", or "Story County and 1 more precinct". */
export function nameCaptaincy({ counties, others }: Captaincy<unknown>): string {
  if (counties.length === 0) return plural(others, "precinct");
  return nameCounties(counties) + (others > 0 ? ` and ${plural(others, "more precinct")}` : "");
}
