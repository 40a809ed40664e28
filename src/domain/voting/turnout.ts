// The election-day board, and the list behind each of its figures.

import { z } from "zod";
import { dayIn } from "#domain/events/shift.ts";
import { naturally } from "#domain/formats/text.ts";
import type { Filter } from "#domain/lists/filter.ts";
import { precinctName } from "#domain/precincts/precinct.ts";

/** What `get_turnout` answers. A place with no precinct holds its county's doors that are in none. */
export const turnoutSchema = z.object({
  counted_at: z.string(),
  time_zone: z.string(),
  election_day: z.string().nullable(),
  /** The last one that was loaded for this election. */
  file: z
    .object({ name: z.string(), loaded_at: z.string(), as_of: z.string().nullable() })
    .nullable(),
  /** Supporters who are not on the voter list. */
  unlisted: z.number(),
  places: z.array(
    z.object({
      county: z.string().nullable(),
      precinct_id: z.string().nullable(),
      name: z.string().nullable(),
      identified: z.number(),
      voted: z.number(),
    }),
  ),
});

export type Turnout = z.infer<typeof turnoutSchema>;

const VOTERS: Filter = { source: ["voter"] };
const SUPPORTERS: Filter = { support: ["1", "2"] };
const VOTED: Filter = { ballot: ["returned"] };

const FIGURES = {
  identified: { name: "Supporters", all: [VOTERS, SUPPORTERS] },
  voted: { name: "Supporters who voted", all: [VOTERS, SUPPORTERS, VOTED] },
  left: { name: "Supporters left", all: [VOTERS, SUPPORTERS, { not: VOTED }] },
  unlisted: { name: "Supporters not on the voter list", all: [{ not: VOTERS }, SUPPORTERS] },
};

export type Figure = keyof typeof FIGURES;

const BOUNDS = ["county", "precinct", "not_county", "not_precinct"] as const;

export type Area = { title: string } & Partial<Record<(typeof BOUNDS)[number], string[]>>;

export type Tally = Record<"identified" | "voted" | "left", number> & {
  key: string;
  label: string;
  area: Area;
  /** Those with supporters, with the most who are left first. */
  parts: Tally[];
};

export function filterFor(figure: Figure, area: Area): Filter {
  const { county, precinct, not_county, not_precinct } = area;
  const bounds: Array<Filter | undefined> = [
    county && { county },
    precinct && { precinct },
    not_county && { not: { county: not_county } },
    not_precinct && { not: { precinct: not_precinct } },
  ];
  return { all: [...FIGURES[figure].all, ...bounds.filter((bound) => !!bound)] };
}

/** The query of a new list's address. `listAskedFor` reads it. */
export function queryFor(figure: Figure, area: Area): string {
  const bounds = BOUNDS.flatMap((bound) => (area[bound] ?? []).map((value) => [bound, value]));
  return String(new URLSearchParams([["turnout", figure], ["area", area.title], ...bounds]));
}

export function listAskedFor(query: URLSearchParams): { name: string; filter: Filter } | undefined {
  const figure = (Object.keys(FIGURES) as Figure[]).find((each) => each === query.get("turnout"));
  if (!figure) return undefined;
  const area: Area = { title: query.get("area") ?? "" };
  for (const bound of BOUNDS) if (query.has(bound)) area[bound] = query.getAll(bound);
  return {
    name: `${FIGURES[figure].name}: ${area.title}`.slice(0, 80),
    filter: filterFor(figure, area),
  };
}

/**
 * The query that offers a phone bank on a pass. A try by any bank rests a number, and on election day the
 * usual rest would keep the morning's No Answers until after the polls had closed.
 */
export function bankQueryFor(
  list: string,
  { election_day, time_zone, counted_at }: Turnout,
): string {
  const isLastDay = election_day === dayIn(time_zone, counted_at);
  return String(new URLSearchParams({ list, ...(isLastDay && { hours: "2" }) }));
}

type Counts = Pick<Tally, "identified" | "voted">;

function tallyOf(key: string, label: string, area: Area, of: Counts[], parts: Tally[] = []): Tally {
  const sum = (figure: keyof Counts) => of.reduce((total, counts) => total + counts[figure], 0);
  const [identified, voted] = [sum("identified"), sum("voted")];
  return {
    ...{ key, label, area, identified, voted, left: identified - voted },
    parts: parts
      .filter((part) => part.identified > 0)
      .sort((one, other) => other.left - one.left || naturally(one.label, other.label)),
  };
}

function countyTally(county: string, places: Turnout["places"]): Tally {
  const title = `${county} County`;
  const not_precinct = places.flatMap(({ precinct_id }) => precinct_id ?? []);
  const precincts = places.map((place) => {
    const { precinct_id: id, name } = place;
    const label = name === null ? "No precinct" : precinctName({ name });
    const bounds = id === null ? { county: [county], not_precinct } : { precinct: [id] };
    return tallyOf(id ?? "", label, { title: `${label}, ${title}`, ...bounds }, [place]);
  });
  return tallyOf(county, title, { title, county: [county] }, places, precincts);
}

/** The district, or an organizer's part of it, whose parts are counties, whose parts are precincts. */
export function districtTally({ places }: Turnout, title = "Whole district"): Tally {
  const placesIn = (county: string | null) => places.filter((place) => place.county === county);
  const counties = [...new Set(places.flatMap(({ county }) => county ?? []))];
  const nowhere = { title: "No county", not_county: counties };
  return tallyOf("", title, { title }, places, [
    ...counties.map((county) => countyTally(county, placesIn(county))),
    tallyOf("", nowhere.title, nowhere, placesIn(null)),
  ]);
}
