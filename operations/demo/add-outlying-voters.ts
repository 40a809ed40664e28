import { type Kysely, sql } from "kysely";
import { campaign } from "#campaign/campaign.ts";
import { boundsOfPrecinct, housesIn, type SampleDoor, storeVoters } from "./add-sample-voters.ts";
import { housesAlong, madeUpStreets } from "./sample-households.ts";
import { outlyingVoter } from "./sample-people.ts";

// Households beyond the captain's precinct, so that a list has places to choose among.

type Database = Kysely<unknown>;

type Place = { precinctId: string; town: string; zip_code: string; isCountry: boolean };

export type OutlyingPlace = Place & { doors: SampleDoor[] };

const HOUSES = { town: 50, country: 20 };
const PARTIES = ["No Party", "Democrat", "No Party", "Republican", "No Party"];

/** In each county of the first four events: the widest precinct, and another that has no doors, the town's if it can. */
async function outlyingPlaces(database: Database): Promise<Place[]> {
  const events = JSON.stringify(
    campaign.sampleEvents.slice(0, 4).map((event, turn) => ({ ...event, turn })),
  );
  const { rows } = await sql<Place>`
    with free as (
      select
        id, county, turn, name ilike town || '%' as is_in_town, pctid_txt,
        coalesce(substring(name from '^(.+) [(]sample[)]$'), town) as town,
        (select max(area(bounds)) from private.rings where code = pctid_txt) as size
      from public.precincts as precinct
      join jsonb_to_recordset(${events}::text::jsonb) as event (county text, town text, turn integer) using (county)
      where not exists (select from private.doors where precinct_id = precinct.id)
    ),
    ranked as (
      select
        *,
        row_number() over (partition by county order by is_in_town, size desc, pctid_txt) = 1 as is_country,
        row_number() over (partition by county order by is_in_town desc, size, pctid_txt) = 1 as is_town
      from free
    )
    select
      id as "precinctId", town, is_country as "isCountry",
      coalesce((
        select zip_code from public.zip_code_precincts where precinct_id = id order by share desc, zip_code limit 1
      ), '') as zip_code
    from ranked
    where is_country or is_town
    order by turn, is_country
  `.execute(database);
  return rows;
}

async function addDoors(database: Database, place: Place): Promise<SampleDoor[]> {
  const bounds = await boundsOfPrecinct(database, place.precinctId);
  if (!bounds) return [];
  const [west, south, east, north] = bounds;
  // Farms stand far apart, along one road across the precinct.
  const across = (part: number) => ({
    house_number: String(10_000 + Math.round(part * 9000)),
    street: "Windmill Rd",
    unit: "",
    city: place.town,
    zip_code: "",
    longitude: west + part * (east - west),
    latitude: (south + north) / 2,
  });
  const streets = madeUpStreets([(west + east) / 2, (south + north) / 2])
    .slice(2, 4)
    .map(({ line }, at) => ({ line, name: at === 0 ? "Goldenrod Ave" : "Harebell Ave" }));
  const houses = place.isCountry
    ? Array.from({ length: HOUSES.country }, (_, at) => across((at + 0.5) / HOUSES.country))
    : housesAlong(streets, place.town)
        .filter((_, at) => at % 2 === 0)
        .slice(0, HOUSES.town);

  const inside = await housesIn(database, place.precinctId, houses);
  const { rows } = await sql<SampleDoor>`
    insert into private.doors (house_number, street, city, zip_code, longitude, latitude, located_by, precinct_id)
    select house_number, street, city, ${place.zip_code}, longitude, latitude, 'file', ${place.precinctId}::uuid
    from jsonb_populate_recordset(null::private.doors, ${JSON.stringify(inside)}::text::jsonb)
    returning id, house_number, street, unit, city, zip_code, longitude, latitude
  `.execute(database);
  return rows;
}

/** Mostly young couples, since the captain's streets are mostly old ones. */
function householdAt({ id: door_id }: SampleDoor, index: number) {
  return Array.from({ length: index % 6 === 5 ? 1 : 2 }, (_, member) => ({
    door_id,
    regn_num: `SAMPLE-OUT-${index}-${member}`,
    ...outlyingVoter(index, member),
    party: PARTIES[(index + 2 * member) % PARTIES.length],
    birth_year: (index % 7 === 0 ? 1950 : 1984) + ((index * 5) % 16) + member,
  }));
}

/** Made-up numbers: a senate district for each county, and two house districts in it. */
function drawDistricts(database: Database): Promise<unknown> {
  return sql`
    with drawn as (
      select
        id, 24 + dense_rank() over (order by county desc) as senate,
        row_number() over (partition by county order by pctid_txt) % 2 as half
      from public.precincts
      where id in (select precinct_id from private.doors)
    )
    update private.voters
    set state_senate = senate::text, state_house = (2 * senate - half)::text
    from private.doors as door
    join drawn on drawn.id = door.precinct_id
    where door.id = door_id
  `.execute(database);
}

export async function addOutlyingVoters(database: Database): Promise<OutlyingPlace[]> {
  const places: OutlyingPlace[] = [];
  for (const place of await outlyingPlaces(database)) {
    places.push({ ...place, doors: await addDoors(database, place) });
  }
  await storeVoters(database, places.flatMap(({ doors }) => doors).flatMap(householdAt));
  await drawDistricts(database);
  return places;
}
