import type { Sql } from "postgres";
import {
  ENDINGS,
  FIRST_NAMES,
  LAST_NAMES,
  MIDDLES,
  STEMS,
  STREETS,
  TOWNS,
} from "./district-names.ts";
import { asStaff, type LargeCampaign } from "./large-campaign.ts";
import { onPostgres } from "./on-postgres.ts";
import { tallied } from "./tallied.ts";

const VOTERS_A_DOOR = 1.8;
const VISITS_A_VOTER = 0.4;
const SMALL_TOWNS = 300;

/** Each with the share of voters who came. */
const ELECTIONS = [
  ["general", "2016-11-08", 0.66],
  ["general", "2018-11-06", 0.56],
  ["general", "2020-11-03", 0.76],
  ["general", "2022-11-08", 0.55],
  ["general", "2024-11-05", 0.74],
  ["primary", "2020-06-02", 0.3],
  ["primary", "2022-06-07", 0.25],
  ["primary", "2024-06-04", 0.2],
  ["city_school", "2021-11-02", 0.25],
  ["city_school", "2023-11-07", 0.25],
] as const;

/** SQL for a number from 0 up to 1, which is always the same for one `seed` and `purpose`. */
const chance = (seed: string, purpose: number) =>
  `((hashint4extended(${seed}, ${purpose}) & 1073741823) / 1073741824.0::float8)`;

/** SQL for one of `list`. The greater `skew` is above 1, the more often it is an early one. */
function pick(list: string[], seed: string, purpose: number, skew = 1): string {
  const quoted = list.map((word) => `'${word.replaceAll("'", "''")}'`);
  return `(array[${quoted}])[1 + floor(${list.length} * ${chance(seed, purpose)} ^ ${skew})::integer]`;
}

/** A fifth have a common one, and one in a hundred is a Johnson. The rest share some 20,000. */
const surname = (seed: string) => `
  case when ${chance(seed, 1)} < 0.2 then ${pick(LAST_NAMES, seed, 2, 1.35)}
  else ${pick(STEMS, seed, 3)} || ${pick(MIDDLES, seed, 4, 2)} || ${pick(ENDINGS, seed, 5, 1.5)} end`;

const doors = (count: number) => `
  insert into private.doors (id, house_number, street, unit, city, zip_code, precinct_id, longitude, latitude, located_by)
  select
    md5('door' || n)::uuid,
    1 + floor(2400 * ${chance("n", 10)} ^ 1.5),
    case when ${chance("n", 11)} < 0.5 then ${pick(STREETS, "n", 12, 1.3)}
    else ${pick(STEMS, "n", 13)} || ${pick(ENDINGS, "n", 14)} end
      || ' ' || ${pick(["ST", "AVE", "DR", "RD", "LN", "CT"], "n", 15, 2)},
    case when n % 10 = 0 then 'APT ' || 1 + n / 10 % 24 else '' end,
    coalesce(
      (array['${TOWNS.join("','")}'])[town + 1],
      ${pick(STEMS, "town", 16)} || ${pick(["VILLE", " CITY", " GROVE", "BURG", " LAKE"], "town", 17)}
    ),
    50010 + town * 5 + case when town < 4 then n % 4 else 0 end,
    ids[1 + (town * 7 + case when town < ${TOWNS.length} then n % 7 else 0 end) % cardinality(ids)],
    -96.4 + 3 * ${chance("town", 40)} + 0.05 * ${chance("n", 41)},
    41.4 + 2 * ${chance("town", 42)} + 0.05 * ${chance("n", 43)},
    'file'
  from generate_series(0, ${count - 1}) as n,
    lateral (select floor(${SMALL_TOWNS} * ${chance("n", 18)} ^ 3.3)::integer as town) as towns,
    (select array_agg(id order by pctid_txt) as ids from public.precincts) as precincts
  on conflict (address_key) do nothing`;

/** Half of a voter's chance is their own habit, so that the same people tend to come. */
const votes = ELECTIONS.map(
  ([kind, day, share], place) => `'${day}', case
    when case when ${chance("n", 50 + place)} < 0.5 then ${chance("n", 49)} else ${chance("n", 60 + place)} end < ${share}
    then ${pick(["P", "A", "E"], "n", 70 + place, 2)} || ${kind === "primary" ? pick(["R", "D"], "n", 48) : "''"} end`,
).join();

const elections = `
  insert into private.elections (kind, day)
  values ${ELECTIONS.map(([kind, day]) => `('${kind}', '${day}')`)}
  on conflict do nothing`;

/** Most of a household share its surname, and some its phone. */
const voters = (count: number, doorCount: number) => `
  with homes as (select id, (row_number() over (order by id) - 1)::integer as home, count(*) over () as homes
    from private.doors where id in (select md5('door' || n)::uuid from generate_series(0, ${doorCount - 1}) as n))
  insert into private.voters (
    id, regn_num, van_id, door_id, first_name, middle_name, last_name, name_suffix, phone, party,
    birth_year, sex, status, registered_on, congressional, state_senate, state_house, phones, votes, extras
  )
  select
    md5('voter' || n)::uuid,
    100000000 + n,
    case when n % 2 = 0 then 7000000 + n end,
    homes.id,
    ${pick(FIRST_NAMES, "n", 20, 1.25)},
    case when n % 5 > 0 then ${pick(FIRST_NAMES, "n", 21)} else '' end,
    ${surname("family")},
    case when n % 97 = 0 then 'JR' else '' end,
    phone,
    ${pick(["Republican", "No Party", "Democrat"], "n", 24, 1.2)},
    1935 + floor(72 * ${chance("n", 26)}),
    ${pick(["F", "M"], "n", 27)},
    case when n % 12 = 0 then 'inactive' else 'active' end,
    date '1990-01-01' + n % 13000,
    '4', 1 + home % 14, 1 + home % 28,
    case
      when phone is null then null
      when n % 4 = 0 then jsonb_build_array(first_phone, jsonb_build_object('number', (6412000000 + n)::text, 'kind', 'home'))
      else jsonb_build_array(first_phone)
    end,
    jsonb_strip_nulls(jsonb_build_object(${votes})),
    jsonb_build_object('Score', round(100 * ${chance("n", 28)})::text)
  from generate_series(0, ${count - 1}) as n
  join homes on home = n * (select max(homes) from homes) / ${count}
  cross join lateral (select case when ${chance("n", 25)} < 0.85 then home else -n end as family) as families
  cross join lateral (
    select case
      when ${chance("home", 22)} < 0.2 then 7122000000 + home * 7
      when ${chance("n", 23)} < 0.5 then 5152000000 + n * 7
    end::text as phone
  ) as numbers
  cross join jsonb_build_object('number', phone, 'kind', 'mobile') as first_phone`;

/** One round, with a turf for each precinct. */
const visits = (count: number, voterCount: number) => `
  insert into private.rounds (id, name, created_by) values (md5('round')::uuid, 'First pass', null);

  insert into private.turfs (id, round_id, precinct_id, name)
  select md5('turf' || id)::uuid, md5('round')::uuid, id, name from public.precincts;

  create temporary table visited as
  select n, voter.id as voter_id, door_id, md5('turf' || precinct_id)::uuid as turf_id
  from generate_series(0, ${count - 1}) as n
  join private.voters as voter on voter.id = md5('voter' || floor(${voterCount} * ${chance("n", 30)}))::uuid
  join private.doors as door on door.id = door_id;

  insert into private.turf_doors (id, turf_id, door_id, position, voter_ids)
  select md5('entry' || door_id)::uuid, turf_id, door_id, min(n), array_agg(distinct voter_id)
  from visited
  group by turf_id, door_id;

  insert into private.visits (id, turf_id, turf_door_id, door_id, voter_id, result, support, visited_at)
  select
    md5('visit' || n)::uuid, turf_id, md5('entry' || door_id)::uuid, door_id,
    case when n % 3 = 0 then voter_id end,
    case when n % 3 = 0 then 'canvassed' else 'not_home' end,
    case when n % 3 = 0 then 1 + n % 5 end,
    now() - n % 200 * interval '1 day'
  from visited;

  drop table visited`;

/**
 * Adds made-up voters in households, with ten elections and 0.4 visits for each. Voter `n`, from 0, has
 * the id `md5('voter' || n)` and the registration number 100000000 + n. Every run makes the same people.
 */
export async function fillDistrict(sql: Sql, count: number): Promise<void> {
  const doorCount = Math.ceil(count / VOTERS_A_DOOR);
  await sql.unsafe("set jit = off; set work_mem = '128MB'");
  await sql.unsafe(`${doors(doorCount)}; analyze private.doors`);
  await sql.unsafe(`${elections}; ${voters(count, doorCount)}; analyze private.voters`);
  await sql.unsafe(visits(Math.round(count * VISITS_A_VOTER), count));
  await sql.unsafe("reset jit; reset work_mem");
  await sql`vacuum analyze`;
}

export function withLargeDistrict<Result>(
  count: number,
  measure: (district: LargeCampaign) => Promise<Result>,
): Promise<Result> {
  return onPostgres(async (running) => {
    await tallied(running.sql, () => fillDistrict(running.sql, count));
    return measure(await asStaff(running));
  });
}
