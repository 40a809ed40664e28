import { type Kysely, sql } from "kysely";
import { type PlacedAddress, spotOf } from "#domain/doors/door.ts";
import { metresBetween } from "#domain/doors/stops.ts";
import type { Bounds, LonLat } from "#domain/geo/geometry.ts";
import { ELECTIONS, type SampleVoter, sampleFacts } from "./sample-facts.ts";
import { housesAlong, madeUpStreets } from "./sample-households.ts";
import { sampleVoter } from "./sample-people.ts";

type Database = Kysely<unknown>;

export type SampleDoor = PlacedAddress & { id: string };

export type Neighbourhood = { precinctId: string; town: string };

const HOUSES = 300;
const UNITS = ["1", "2", "3", "4", "10", "11", "12"];
const HOUSEHOLD_SIZES = [2, 1, 2, 3, 1];
const PARTIES = [
  "No Party",
  "Republican",
  "Democrat",
  "Republican",
  "No Party",
  "Democrat",
  "Libertarian",
];

/** Of its largest part. */
export async function boundsOfPrecinct(database: Database, id: string): Promise<Bounds | null> {
  const { rows } = await sql<{ bounds: Bounds }>`
    select to_jsonb(array[
      (bounds[1])[0] / 1e6, (bounds[1])[1] / 1e6, (bounds[0])[0] / 1e6, (bounds[0])[1] / 1e6
    ]) as bounds
    from private.rings
    join public.precincts on pctid_txt = code
    where id = ${id}
    order by area(rings.bounds) desc
    limit 1
  `.execute(database);
  return rows[0]?.bounds ?? null;
}

/** Those that lie in a precinct, and whose addresses no door has. */
export async function housesIn(
  database: Database,
  precinctId: string,
  houses: PlacedAddress[],
): Promise<PlacedAddress[]> {
  const { rows } = await sql<PlacedAddress>`
    select house_number, street, unit, city, zip_code, longitude, latitude
    from jsonb_populate_recordset(null::private.doors, ${JSON.stringify(houses)}::text::jsonb) as house
    join public.precincts as precinct on precinct.id = ${precinctId}
    where pctid_txt = (select private.area_at(id, 'precinct', private.to_point(longitude, latitude)) from public.maps)
      and not exists (
        select
        from private.doors
        where address_key = private.door_key(house.house_number, house.street, house.unit, house.city, house.zip_code)
      )
  `.execute(database);
  return rows;
}

function householdAt(door_id: string, index: number): SampleVoter[] {
  const size = HOUSEHOLD_SIZES[index % HOUSEHOLD_SIZES.length] ?? 1;
  return Array.from({ length: size }, (_, member) => ({
    door_id,
    regn_num: `SAMPLE-${index}-${member}`,
    ...sampleVoter(index, member),
    party: PARTIES[(index + member) % PARTIES.length],
    // A couple, and then their grown child.
    birth_year: 1944 + ((index * 7) % 36) + (member < 2 ? 2 * member : 27),
  }));
}

export async function storeVoters(database: Database, voters: SampleVoter[]): Promise<void> {
  const rows = voters.map((voter) => ({ ...voter, ...sampleFacts(voter) }));
  if (!rows[0]) return;
  const columns = sql.raw(Object.keys(rows[0]).join());
  await sql`
    with added as (
      insert into private.voters (${columns})
      select ${columns} from jsonb_populate_recordset(null::private.voters, ${JSON.stringify(rows)}::text::jsonb)
      returning id
    )
    select private.set_mark(array_agg(id), 'sample', true) from added
  `.execute(database);
  await sql`
    insert into private.elections (kind, day)
    select kind, day from jsonb_populate_recordset(null::private.elections, ${JSON.stringify(ELECTIONS)}::text::jsonb)
    on conflict do nothing
  `.execute(database);
}

/** Made-up households around the middle of a precinct, the nearest in apartments. Gives their doors. */
export async function addSampleVoters(
  database: Database,
  area: Neighbourhood,
): Promise<SampleDoor[]> {
  const bounds = await boundsOfPrecinct(database, area.precinctId);
  if (!bounds) return [];

  const centre: LonLat = [(bounds[0] + bounds[2]) / 2, (bounds[1] + bounds[3]) / 2];
  const away = (house: PlacedAddress) => metresBetween(centre, spotOf(house) ?? centre);
  const houses = await housesIn(
    database,
    area.precinctId,
    housesAlong(madeUpStreets(centre), area.town),
  );
  houses.sort((a, b) => away(a) - away(b));

  const { rows: doors } = await sql<SampleDoor>`
    insert into private.doors (house_number, street, unit, city, longitude, latitude, located_by, precinct_id)
    select house_number, street, flat, city, longitude, latitude, 'file', ${area.precinctId}::uuid
    from jsonb_populate_recordset(null::private.doors, ${JSON.stringify(houses)}::text::jsonb) with ordinality,
      unnest(case when ordinality = 1 then ${sql.lit(`{${UNITS}}`)}::text[] else '{""}' end) as flat
    order by ordinality
    limit ${HOUSES}
    returning id, house_number, street, unit, city, zip_code, longitude, latitude
  `.execute(database);

  await storeVoters(
    database,
    doors.flatMap(({ id }, index) => householdAt(id, index)),
  );
  return doors;
}
