import type { Sql } from "postgres";
import { QUESTION } from "../campaign-work.ts";
import type { Caller } from "./line.ts";

// The callers, and the largest thing of each kind for them to ask about. All of it is in the largest county,
// so that one line of the table serves staff and its organizer alike.

export const PASSWORD = "long enough";

const ACCOUNTS: Partial<Record<Caller, string>> = {
  staff: "md5('staff')::uuid",
  organizer: "md5('organizer')::uuid",
  volunteer: "md5('supporter1')::uuid",
};

/** SQL after which the transaction's `auth.uid()` is the caller's. A session has its account's id. */
export function actAs(caller: Caller): string {
  const id = ACCOUNTS[caller] ?? "null";
  return `select
    set_config('request.jwt.claim.sub', coalesce(${id}::text, ''), true),
    set_config('request.jwt.claims', jsonb_build_object('sub', ${id}, 'session_id', ${id})::text, true)`;
}

const PLACE = `
  create schema bench;

  create table bench.place as
  with counted as (
    select county, precinct_id, count(*) as doors
    from private.doors join public.precincts on precincts.id = precinct_id group by 1, 2
  )
  select county, precinct_id as precinct from counted
  order by sum(doors) over (partition by county) desc, doors desc limit 1;

  create table bench.residents as
  select (row_number() over (order by voter.id))::integer as n, voter.id, door_id
  from private.voters as voter
  join private.doors as door on door.id = door_id
  where precinct_id in (select id from public.precincts join bench.place using (county));

  insert into private.precinct_labels (county, precinct, city, zip_code)
  select county, 'Unknown', '', '' from bench.place;

  set local session_replication_role = replica;
  update private.doors set label_id = (select id from private.precinct_labels)
  where precinct_id = (select precinct from bench.place)`;

const CALLERS = `
  insert into auth.users (id, email, raw_user_meta_data)
  select md5(role)::uuid, role || '@example.com', jsonb_build_object('first_name', 'Sample', 'last_name', role)
  from unnest('{staff, organizer}'::text[]) as role;

  create temporary table callers as select unnest(array[${Object.values(ACCOUNTS)}]) as id;

  update auth.users set encrypted_password = extensions.crypt('${PASSWORD}', extensions.gen_salt('bf', 10))
  where id in (table callers);
  update public.profiles set email_verified = true where user_id in (table callers);
  update public.profiles set role = 'staff' where user_id = ${ACCOUNTS.staff};
  insert into auth.sessions (id, user_id) select id, id from callers;
  insert into private.confirmed_sessions (session_id, user_id) select id, id from callers;
  drop table callers;

  update public.activists set precinct_id = (select precinct from bench.place)
  where user_id in (select md5('supporter' || n)::uuid from generate_series(1, 500) as n);

  ${actAs("staff")};
  select public.set_organizer(${ACCOUNTS.organizer}, array[county], true, true) from bench.place`;

/** Each file of 5,000 is a request of its own in real life too. */
const BALLOTS = `
  ${actAs("staff")};
  select public.mark_voters((select id from private.markings), array_agg(regn_num))
  from private.voters
  where regn_num::integer % 5 = 1
  group by regn_num::integer / 25000`;

/** The round with the visits has a turf for each precinct. This one has 200 of 50 doors, and the last has none. */
const TURF = `
  ${actAs("staff")};
  select public.save_round(md5(name)::uuid, name, null, null, md5('list0')::uuid)
  from unnest('{second, uncut}'::text[]) as name;

  create table bench.plans as
  select n / 50 as n, 'walking' as travel, array_agg(door_id) as door_ids
  from (
    select door_id, row_number() over (order by door_id) - 1 as n
    from private.targets_at(array(select distinct door_id from bench.residents), '{"all": []}')
  ) as doors
  where n < 12000
  group by 1;

  select public.cut_turfs(null, md5('second')::uuid, jsonb_agg(plan)) from bench.plans as plan where n < 200;

  create table bench.turfs as select id from private.turfs where round_id = md5('second')::uuid order by name;

  select public.assign_turf(id, ${ACCOUNTS.volunteer}) from (table bench.turfs limit 10) as held`;

const plan = (name: string, shifts: string) => `
  jsonb_build_object(
    'id', md5('${name}')::uuid, 'event_type', 'Door Knocking', 'title', 'Sample ${name}', 'location', 'Sample hall',
    'visibility', 'public', 'precinct_id', (select precinct from bench.place),
    'shifts', (
      select jsonb_agg(jsonb_build_object('day', at::date, 'starts', at::time, 'ends', (at + interval '12 hours')::time))
      from (select date_trunc('hour', now() at time zone time_zone) from private.mail_state) as clock (hour),
        ${shifts} as at
    )
  )`;

const IN_TWO_DAYS = "date_trunc('day', hour) + '2 days'";

/** A launch that is under way, with 300 volunteers, and half a year of a weekly event with 24 shifts. */
const EVENTS = `
  ${actAs("staff")};
  select public.save_event(${plan("launch", "generate_series(hour, hour + '1 hour', '1 hour')")});
  select public.save_event(
    ${plan("weekly", `generate_series(${IN_TWO_DAYS}, ${IN_TWO_DAYS} + '690 minutes', '30 minutes')`)}
      || jsonb_build_object('weekly_until', current_date + 25 * 7)
  );
  select public.tie_turfs(md5('launch')::uuid, array(table bench.turfs));

  insert into private.rsvps (shift_id, user_id, status, source, attendance)
  select shift.id, md5('supporter' || n)::uuid, 'going', 'staff', case when n > 100 then 'attended' end
  from generate_series(1, 300) as n,
    (select id from private.shifts where event_id = md5('launch')::uuid order by starts_at limit 1) as shift;

  select public.give_launch_turf(md5('launch')::uuid, id,
    jsonb_build_object('on_paper', false, 'id', md5('supporter' || n + 1)::uuid))
  from (select id, row_number() over () as n from bench.turfs) as turf
  where n <= (select count(*) / 2 from bench.turfs)`;

/** Staff have one over the whole district, and the organizer one over the county. Each holds everyone there. */
const BANKS = `
  insert into private.lists (id, name, filter, counties, created_by)
  select md5('organizer list')::uuid, 'The county', '{"all": []}', array[county], null from bench.place;

  update private.phone_banks set (closed_at, filled_at) = (null, now()) where id = md5('bank0')::uuid;
  update private.phone_banks
  set (closed_at, filled_at, list_id, counties) =
    (null, now(), md5('organizer list')::uuid, array(select county from bench.place))
  where id = md5('bank1')::uuid;

  insert into private.bank_members (bank_id, record_id, standing, number, ready_at)
  select
    bank.id, voter.id, case when phone is null then 'no_number' else 'to_call' end, phone,
    case when phone is not null then 'epoch'::timestamptz end
  from private.phone_banks as bank, private.voters as voter
  where bank.closed_at is null and (bank.counties is null or voter.id in (select id from bench.residents));

  insert into private.bank_callers (bank_id, user_id)
  select id, md5('supporter' || n)::uuid from private.phone_banks, generate_series(1, 500) as n where closed_at is null`;

const RESIDENT = "in (select id from bench.residents)";

/** As tests/access/arguments.ts names them. Those that nothing has are for a line's `$first` to make. */
const CHOSEN = `
  create table bench.shared as
  select
    county, precinct, ${ACCOUNTS.volunteer} as volunteer, md5('supporter2')::uuid as helper,
    md5('round')::uuid as round, (table bench.turfs limit 1) as turf, md5('script')::uuid as script,
    md5('launch')::uuid as event, md5('weekly')::uuid as weekly, rsvp.shift_id as shift, rsvp.id as rsvp, rsvp.token,
    (select id from private.shifts where event_id = md5('launch')::uuid and id <> rsvp.shift_id) as later_shift,
    linked.person_id as voter, linked.record_id as linked_contact,
    array(
      select id::text from public.supporter_contacts
      where supporter_id = ${ACCOUNTS.volunteer}
        and id in (select record_id from private.links where person_id ${RESIDENT})
      order by id limit 2
    ) as contacts,
    (select door_id from private.do_not_walk where door_id in (select door_id from bench.residents) limit 1) as door,
    (select id from private.errands where door_id in (select door_id from bench.residents) limit 1) as errand,
    (select id from private.replies join private.links on record_id = id where person_id ${RESIDENT} limit 1) as reply,
    md5('note')::uuid as note, md5('sheet')::uuid as sheet, md5('route')::uuid as route, md5('result')::uuid as result,
    md5('export')::uuid as exported, md5('announcement')::uuid as announcement,
    '${QUESTION}' as question
  from bench.place,
    (select * from private.rsvps where user_id = ${ACCOUNTS.volunteer} and attendance is null) as rsvp,
    (select * from private.links where how = 'same_home' and person_id ${RESIDENT}
      and record_id in (select id from public.supporter_contacts) limit 1) as linked;

  create view bench.chosen as
  select
    *, errand as follow_up,
    md5(case when auth.uid() = ${ACCOUNTS.organizer} then 'organizer list' else 'list0' end)::uuid as list,
    md5(case when auth.uid() = ${ACCOUNTS.organizer} then 'bank1' else 'bank0' end)::uuid as bank
  from bench.shared`;

export async function choose(sql: Sql): Promise<void> {
  for (const part of [PLACE, CALLERS, BALLOTS, TURF, EVENTS, BANKS, CHOSEN]) await sql.unsafe(part);
  await sql`select public.fold_tallies(600000)`;
  await sql`vacuum analyze`;
}
