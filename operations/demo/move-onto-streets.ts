import { type Kysely, sql } from "kysely";
import { buildingOf } from "#domain/doors/address-key.ts";
import type { Distances } from "#domain/doors/distance.ts";
import { type PlacedAddress, spotOf } from "#domain/doors/door.ts";
import { spotsOf } from "#domain/doors/route.ts";
import { groupBy, metresBetween } from "#domain/doors/stops.ts";
import { planTurf, type TurfPlan } from "#domain/doors/turf-plan.ts";
import type { Bounds, LonLat } from "#domain/geo/geometry.ts";
import type { RoadLine } from "#domain/roads/road.ts";
import { alongRoads } from "#domain/roads/road-distance.ts";
import { boundsOfPrecinct, housesIn, type SampleDoor } from "./add-sample-voters.ts";
import { housesAlong, MADE_UP_STREETS, type Street } from "./sample-households.ts";

// Each door keeps its id, so its people, its turf and its visits move with it.

type Database = Kysely<unknown>;

type MadeUpDoor = SampleDoor & { turf_id: string | null; precinct_id: string | null };

export type StreetMap = {
  streetsWithin(bounds: Bounds): Promise<Street[][]>;
  roadsAround(spots: LonLat[]): Promise<RoadLine[]>;
};

type MovedTurf = TurfPlan<SampleDoor> & { id: string | null };

const CENTRES_TRIED = 60;
const LEAST_GAP_METRES = 24;

/** Those in a turf first, in its order. */
async function madeUpDoors(database: Database): Promise<MadeUpDoor[]> {
  const { rows } = await sql<MadeUpDoor>`
    select door.id, house_number, street, unit, city, zip_code, longitude, latitude, turf_id, cut.precinct_id
    from private.doors as door
    left join lateral (
      select turf_id, precinct_id, position, created_at, name
      from private.turf_doors
      join private.turfs as turf on turf.id = turf_id
      where door_id = door.id
      order by created_at
      limit 1
    ) as cut on true
    where street in (${sql.join(MADE_UP_STREETS)})
      and exists (select from private.voters where door_id = door.id and regn_num like 'SAMPLE-%')
    order by created_at, name, position
  `.execute(database);
  return rows;
}

function gapBetween(one: PlacedAddress, other: PlacedAddress): number {
  return metresBetween(spotOf(one) as LonLat, spotOf(other) as LonLat);
}

/** At a corner, or where a road has two names, two streets claim one lot. */
function spacedOut(houses: PlacedAddress[]): PlacedAddress[] {
  const kept: PlacedAddress[] = [];
  for (const house of houses) {
    if (kept.every((other) => gapBetween(house, other) >= LEAST_GAP_METRES)) kept.push(house);
  }
  return kept;
}

/** The `count` houses that stand closest together. */
function tightest(houses: PlacedAddress[], count: number): PlacedAddress[] {
  const step = Math.ceil(houses.length / CENTRES_TRIED);
  const circles = houses
    .filter((_, index) => index % step === 0)
    .map((centre) => {
      const nearest = houses
        .map((house) => ({ house, metres: gapBetween(centre, house) }))
        .sort((a, b) => a.metres - b.metres)
        .slice(0, count);
      return { radius: nearest.at(-1)?.metres ?? 0, houses: nearest.map(({ house }) => house) };
    });
  return circles.sort((a, b) => a.radius - b.radius)[0]?.houses ?? [];
}

/** A house for each building, so that every turf is still compact and in walking order. */
function rehouse(
  buildings: MadeUpDoor[][],
  houses: PlacedAddress[],
  roads: Distances,
): MovedTurf[] {
  let free = tightest(houses, buildings.length);
  return groupBy(buildings, ([first]) => String(first?.turf_id)).map((turf) => {
    const { doors: taken, ...route } = planTurf(tightest(free, turf.length), "walking", roads);
    free = free.filter((house) => !taken.includes(house));
    const doors = taken.flatMap((house, at) => turf[at]?.map(({ id }) => ({ ...house, id })) ?? []);
    return { ...route, id: turf[0]?.[0]?.turf_id ?? null, doors };
  });
}

/** Unless someone has given the turf other doors, which the route would miss. */
function saveRoute(database: Database, { id, doors, route_metres, route_line }: MovedTurf) {
  return sql`
    update private.turfs
    set route_metres = ${route_metres}, route_line = ${route_line && `{${route_line}}`}::text::integer[]
    where id = ${id}
      and (select count(position) from private.turf_doors where turf_id = ${id}) = ${doors.length}
  `.execute(database);
}

/** Into the precinct of the demo's turf. With too few streets there, nobody moves. */
export async function moveOntoStreets(
  database: Database,
  openMap: () => Promise<StreetMap>,
): Promise<void> {
  const doors = await madeUpDoors(database);
  const { precinct_id, city = "" } = doors[0] ?? {};
  const bounds = precinct_id && (await boundsOfPrecinct(database, precinct_id));
  if (!bounds) return;

  const map = await openMap();
  let houses: PlacedAddress[] = [];
  for (const streets of await map.streetsWithin(bounds)) {
    const inside = spacedOut(await housesIn(database, precinct_id, housesAlong(streets, city)));
    if (inside.length > houses.length) houses = inside;
  }
  const buildings = groupBy(doors, buildingOf);
  if (houses.length < buildings.length) return;

  const turfs = rehouse(buildings, houses, alongRoads(await map.roadsAround(spotsOf(houses))));
  const moved = turfs.flatMap((turf) => turf.doors);
  await sql`
    update private.doors as door
    set (house_number, street, longitude, latitude) = (moved.house_number, moved.street, moved.longitude, moved.latitude)
    from jsonb_populate_recordset(null::private.doors, ${JSON.stringify(moved)}::text::jsonb) as moved
    where door.id = moved.id
  `.execute(database);
  for (const turf of turfs) await saveRoute(database, turf);
}
