-- What the report counts: a row for each door knocked, each call made, and so on. docs/report.md says it in words.
--
-- A row has a subject, such as a door or a person, from which all of that subject's rows are worked out afresh.
-- To count something else, add it to work_of, and have marks.sql mark its subject when it changes.

-- Stands for "none", so that a plain `=` finds it.
create function private.no_id()
returns uuid
language sql
immutable
parallel safe
return '00000000-0000-0000-0000-000000000000'::uuid;

create table private.work (
  kind text not null,
  subject uuid not null,
  measure text collate "C" not null,
  -- '-infinity' for what has no date.
  day date not null,
  -- Empty for none.
  county text collate "C" not null,
  precinct_id uuid not null,
  volunteer_id uuid not null,
  -- The round or the phone bank.
  source_id uuid not null,
  -- The version of the script that was read, or else the source, whose script would have been.
  script_id uuid not null,
  -- The records of those whom it was about. A turf's door stands for those it was cut for, who may since be erased.
  people uuid[] not null,
  -- -1 in a change that takes the row away.
  amount integer not null
);

create index on private.work (subject);
create index on private.work (precinct_id);
create index on private.work (volunteer_id);
create index on private.work (source_id);

alter table private.work enable row level security;

-- A row as each measure gives it, with nulls for what it lacks.
create type private.deed as (
  subject uuid, measure text, done_at timestamptz, precinct_id uuid, volunteer_id uuid, source_id uuid,
  script_id uuid, people uuid[]
);

-- These records, and all that are linked with them.
create function private.with_linked(records uuid[])
returns table (record_id uuid, person_id uuid)
language sql
stable
begin atomic
  select distinct coalesce(other.record_id, named), coalesce(own.person_id, named)
  from unnest(records) as named
  left join private.links as own on own.record_id = named
  left join private.links as other on other.person_id = own.person_id;
end;

-- As private.home_precinct, and sooner for a current voter, who is always their person's anchor.
create function private.quick_home_precinct(record uuid)
returns uuid
language plpgsql
stable
set search_path = ''
as $$
declare
  home uuid;
begin
  select precinct_id into home
  from private.voters as voter
  join private.doors as door on door.id = door_id
  where voter.id = record and left_at is null;
  return case when found then home else private.home_precinct(record) end;
end;
$$;

-- A door counts once a day, as does a conversation at it. To correct one's own talk is to do neither.
create function private.deeds_at_doors(doors uuid[], time_zone text)
returns setof private.deed
language sql
stable
set search_path = ''
as $$
  with knock as (
    select
      visit.id, visit.door_id, measure, visited_at, visited_by, script_id,
      (select round_id from private.turfs where id = visit.turf_id),
      case
        when private.is_with_someone_else(voter_id, result, is_unlisted) then '{}'
        else array[coalesce(voter_id, turf_door_id)]
      end as people
    from private.visits as visit
    join unnest(array['doors', 'conversations']) as measure on measure = 'doors' or result = 'canvassed'
    where visit.door_id = any (doors)
      and (amends is null or not exists (select from private.amendments where later_id = visit.id and is_own offset 0))
  )
  select
    door_id, measure, min(visited_at), (select precinct_id from private.doors where id = door_id),
    (array_agg(visited_by order by visited_at, id))[1],
    (array_agg(round_id order by visited_at, id))[1],
    (array_agg(script_id order by visited_at, id))[1],
    array_agg(distinct person)
  from knock
  left join unnest(people) as person on true
  group by door_id, measure, (visited_at at time zone time_zone)::date;
$$;

-- A line is one call, as in private.bank_dials. From a door, a number is one call for each caller and day.
create function private.deeds_on_calls(subjects uuid[], time_zone text)
returns setof private.deed
language sql
stable
set search_path = ''
as $$
  with dial as materialized (
    select
      call.id, coalesce(line_id, turf_door_id, call.id) as subject, result, called_at, called_by, script_id,
      case when line_id is null then call.number || (called_at at time zone time_zone)::date end as attempt,
      coalesce(bank_id, (select round_id from private.turfs where id = entry.turf_id)) as source_id,
      (select precinct_id from private.doors where id = entry.door_id) as door_precinct,
      array(select record_id from private.called_people where call_id = call.id order by record_id) as people,
      -- A talk with someone else is about nobody, and still happened somewhere.
      (select record_ids from private.call_lines where id = line_id) as wanted
    from private.calls as call
    left join lateral (select turf_id, door_id from private.turf_doors where id = turf_door_id offset 0) as entry on true
    where result <> 'texted' and (
      line_id = any (subjects)
      or line_id is null and turf_door_id = any (subjects)
      or line_id is null and turf_door_id is null and call.id = any (subjects)
    )
  ), known as materialized (
    select *, coalesce(door_precinct, (
      select home
      from unnest(people || wanted) with ordinality as listed (record, place)
      cross join lateral (select private.quick_home_precinct(record) offset 0) as found (home)
      where home is not null
      limit 1
    )) as precinct_id
    from dial
  )
  select
    subject, measure, min(called_at),
    (array_agg(precinct_id order by called_at, id))[1],
    called_by,
    (array_agg(source_id order by called_at, id))[1],
    (array_agg(script_id order by called_at, id))[1],
    array_agg(distinct person)
  from known
  join unnest(array['calls', 'conversations']) as measure on measure = 'calls' or result = 'canvassed'
  left join unnest(people) as person on true
  group by subject, called_by, attempt, measure;
$$;

-- Those whom a list of supporters has. Each counts from the first word of their present run of 1s and 2s, so to
-- hear it again is not to find them again.
create function private.deeds_of_support(records uuid[])
returns setof private.deed
language sql
stable
set search_path = ''
as $$
  with word as (
    select
      person_id, stated.*,
      bool_and(support <= 2) over (partition by person_id order by stated_at desc, id) as is_in_run
    from private.with_linked(records) as member
    cross join lateral (
      select id, support, source, stated_by, stated_at from private.stated_support where record_id = member.record_id offset 0
    ) as stated
  ), opening as (
    select distinct on (person_id) * from word where is_in_run order by person_id, stated_at, id desc
  )
  select
    person_id, 'supporters',
    case when source <> 'import' then coalesce(visit.visited_at, stated_at) end,
    listed.precinct_id,
    case when source = 'door' then visit.visited_by else stated_by end,
    coalesce(bank_id, (
      select round_id
      from private.turfs
      where id = coalesce(visit.turf_id, (select turf_id from private.turf_doors where id = call.turf_door_id))
    )),
    coalesce(visit.script_id, call.script_id),
    array[person_id]
  from opening
  cross join lateral (select precinct_id from private.listable_people where id = opening.person_id limit 1) as listed
  -- A correction that leaves them a supporter leaves the day and the credit with the talk that it corrects.
  left join lateral (
    select visited_at, visited_by, turf_id, script_id
    from private.visits
    where source = 'door' and support <= 2
      and id = any (opening.id || array(select visit_id from private.amendments where later_id = opening.id))
    order by visited_at, id
    limit 1
  ) as visit on true
  left join lateral (
    select bank_id, turf_door_id, script_id from private.calls where source = 'call' and id = opening.id offset 0
  ) as call on true;
$$;

-- A person's first sign-up.
create function private.deeds_of_signing_up(records uuid[])
returns setof private.deed
language sql
stable
set search_path = ''
as $$
  select
    person_id, 'sign_ups', created_at,
    case when is_linked then private.quick_home_precinct(person_id) else precinct_id end,
    supporter_id, null::uuid, null::uuid, array[person_id]
  from (
    select distinct on (person_id) person_id, contact.*, exists (
      select from private.links where record_id = contact.id offset 0
    ) as is_linked
    from private.with_linked(records) as member
    cross join lateral (
      select id, created_at, precinct_id, supporter_id
      from public.supporter_contacts
      where id = member.record_id and not is_personal and archived_at is null
      offset 0
    ) as contact
    order by person_id, created_at, id
  ) as earliest;
$$;

-- Where the event was. A check-in that comes before its shift counts when it was made, and so never in the future.
create function private.deeds_on_shifts(shifts uuid[])
returns setof private.deed
language sql
stable
set search_path = ''
as $$
  select
    shift_id, 'shifts', min(least(starts_at, attendance_at)), event.precinct_id,
    (
      select user_id
      from private.records_with(person_id) as member
      join public.profiles on user_id = member.id
      order by user_id
      limit 1
    ),
    null::uuid, null::uuid, array[person_id]
  from (
    select shift_id, attendance_at, private.person_of(record_id) as person_id
    from private.rsvps
    where shift_id = any (shifts) and attendance = 'attended'
    offset 0
  ) as rsvp
  join private.shifts as shift on shift.id = shift_id
  join public.events as event on event.id = event_id
  group by shift_id, event.precinct_id, person_id;
$$;

-- The rows that these subjects have now. A person can be named by any of their records.
create function private.work_of(doors uuid[], calls uuid[], people uuid[], shifts uuid[])
returns setof private.work
language plpgsql
stable
set search_path = ''
set enable_seqscan = off
set jit = off
as $$
declare
  zone constant text := (select time_zone from private.mail_state);
begin
  return query
  select
    kind, subject, measure collate "C", coalesce((done_at at time zone zone)::date, '-infinity'),
    coalesce((select county from public.precincts where id = precinct_id), '') collate "C",
    coalesce(precinct_id, private.no_id()), coalesce(volunteer_id, private.no_id()),
    coalesce(source_id, private.no_id()), coalesce(script_id, source_id, private.no_id()),
    array_remove(deed.people, null), 1
  from (
    select 'door' as kind, * from private.deeds_at_doors(doors, zone) where doors <> '{}'
    union all
    select 'call', * from private.deeds_on_calls(calls, zone) where calls <> '{}'
    union all
    select 'person', * from private.deeds_of_support(work_of.people) where work_of.people <> '{}'
    union all
    select 'person', * from private.deeds_of_signing_up(work_of.people) where work_of.people <> '{}'
    union all
    select 'shift', * from private.deeds_on_shifts(shifts) where shifts <> '{}'
  ) as deed;
end;
$$;
