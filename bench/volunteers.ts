import type { Sql } from "postgres";
import { GROUP_NAMES } from "#domain/volunteers/groups.ts";
import { atLeast, atMost, type Benchmark, type Figure, timed } from "./benchmark.ts";
import { fillContacts } from "./large-campaign.ts";
import { onPostgres } from "./on-postgres.ts";
import { alternate, median } from "./rounds.ts";

const DOORS = 50_000;
const VISITS = 200_000;
const CALLS = 300_000;
const DAYS = 100;

/** SQL for who did an outing of 40 results. A tenth of the volunteers do about half of the work. */
const worker = (outing: string) =>
  `md5('supporter' || 1 + floor(5000 * (abs(hashtext((${outing})::text)) / 2147483648.0) ^ 3))::uuid`;

/** SQL for when result `n` was recorded. One outing in a hundred is too quick. */
const TIME = `now() - (1 + n / 40 % ${DAYS}) * interval '1 day'
  + n % 40 * case when n / 40 % 101 = 0 then interval '7 seconds' else interval '2 minutes' end`;

const WORK = `
  insert into private.doors (id, house_number, street, city, precinct_id)
  select md5('door' || n)::uuid, n, 'Elm St', 'Ames', ids[1 + n / 40 % cardinality(ids)]
  from generate_series(0, ${DOORS - 1}) as n, (select array_agg(id) as ids from public.precincts) as precincts;

  insert into private.voters (id, door_id, first_name, last_name)
  select md5('voter' || n)::uuid, md5('door' || n)::uuid, 'Sample', 'Voter' from generate_series(0, ${DOORS - 1}) as n;

  insert into private.turf_doors (id, door_id, voter_ids) select door_id, door_id, array[id] from private.voters;

  insert into private.visits (id, turf_door_id, door_id, voter_id, result, support, visited_by, visited_at)
  select
    md5('visit' || n)::uuid, door, door, md5('voter' || n % ${DOORS})::uuid,
    case when is_talk then 'canvassed' else 'not_home' end,
    case when is_friendly then 1 when is_talk then 1 + n / 4 % 5 end,
    ${worker("n / 40")}, ${TIME}
  from generate_series(0, ${VISITS - 1}) as n,
    lateral (select md5('door' || n % ${DOORS})::uuid as door, n / 40 % 103 = 0 as is_friendly) as here,
    lateral (select is_friendly or n % 4 = 0 as is_talk) as talk;

  insert into private.calls (id, number, result, called_by, called_at)
  select md5('call' || n)::uuid, 5152000000 + n, 'no_answer', ${worker("-n / 40")}, ${TIME}
  from generate_series(0, ${CALLS - 1}) as n;

  insert into private.called_people (call_id, record_id)
  select md5('call' || n)::uuid, md5('voter' || abs(hashtext(n::text)) % ${DOORS})::uuid
  from generate_series(0, ${CALLS - 1}) as n`;

const FRIENDS = `
  insert into public.supporter_contacts (supporter_id, is_personal, contact_name, contact_email, created_at)
  select ${worker("n / 10")}, true, 'Friend', 'friend' || n || '@example.com', now() - n / 10 % ${DAYS} * interval '1 day'
  from generate_series(1, 100000) as n`;

const SHIFTS = `
  update public.profiles set created_at = now() - abs(hashtext(email)) % 300 * interval '1 day';

  update public.events
  set precinct_id = ids[1 + abs(hashtext(location)) % cardinality(ids)]
  from (select array_agg(id) as ids from public.precincts) as precincts;

  insert into private.shifts (id, event_id, starts_at, ends_at)
  select md5('shift' || n)::uuid, md5('event' || n)::uuid, day, day + '2 hours'
  from generate_series(1, 300) as n, lateral (select now() + (7 - n / 3) * interval '1 day' as day) as held;

  insert into private.guests (id, name, email)
  select md5('guest' || n)::uuid, 'Guest ' || n, 'guest' || n || '@example.com' from generate_series(0, 1999) as n;

  insert into private.rsvps (shift_id, guest_id, user_id, status, source, attendance)
  select
    md5('shift' || 1 + n / 50)::uuid,
    case when n % 5 = 0 then md5('guest' || n / 5 % 2000)::uuid end, case when n % 5 > 0 then ${worker("n")} end,
    'going', 'staff', case when n < 1200 then null when n % 7 = 0 then 'no_show' else 'attended' end
  from generate_series(0, 14999) as n
  on conflict do nothing`;

async function fillVolunteers(sql: Sql): Promise<void> {
  await fillContacts(sql, 0);
  await sql.unsafe(`
    set session_replication_role = replica;
    ${WORK};
    ${FRIENDS};
    ${SHIFTS};
    reset session_replication_role`);
  await sql`vacuum analyze`;
  await sql`select private.rebuild_tallies()`;
  await sql`vacuum private.work, private.tallies`;
}

/** Two of the volunteers become staff and the organizer of the five largest counties, and need no code. */
async function appointReaders(sql: Sql): Promise<void> {
  await sql.unsafe(`
    update auth.users set raw_app_meta_data = '{"demo": true}' where email ~ '^supporter(4999|5000)@';
    update public.profiles set role = 'staff' where email = 'supporter5000@example.com';
    insert into private.organizer_grants (user_id, role, county)
    select md5('supporter4999')::uuid, 'organizer', county
    from public.precincts
    group by county
    order by count(*) desc
    limit 5
    on conflict do nothing`);
}

async function timeVolunteers(sql: Sql): Promise<Figure[]> {
  await appointReaders(sql);
  const figures: Figure[] = [];
  for (const [reader, seed] of Object.entries({ staff: 5000, "an organizer": 4999 })) {
    await sql`
      select set_config('request.jwt.claim.sub', md5(${`supporter${seed}`})::uuid::text, false)`;
    for (const group of [...GROUP_NAMES, "second_look"]) {
      const read = () =>
        group === "second_look"
          ? sql`select public.list_second_looks() as page`
          : sql`select public.list_volunteers(${group}) as page`;
      const { times } = await alternate(["times"], () => timed(read));
      figures.push(
        atMost(300, `The group ${group} for ${reader}, ms`, median(times)),
        atLeast(1, "Rows on its first page", (await read())[0]?.page.rows.length),
      );
    }
  }
  return figures;
}

export const volunteers: Benchmark = () =>
  onPostgres(async ({ sql }) => {
    await fillVolunteers(sql);
    return timeVolunteers(sql);
  }, "--no-demo");
