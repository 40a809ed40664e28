-- Results that deserve a second look, from their times and what they say. Nothing here reads a position.
-- src/domain/volunteers/second-look.ts has each rule in words.

-- One volunteer's day, of one kind. `extent` grows with each further result that fits, and `precincts` is where
-- those results were.
create type private.oddity as (
  volunteer_id uuid, day date, kind text, results integer, strong integer, first_at timestamptz, last_at timestamptz,
  extent integer, precincts uuid[]
);

-- What volunteers recorded on the spot. A correction was not, and nor may anything be on a turf whose walk sheet had
-- been printed: whoever types a sheet in is quick, and did not hear the answers.
create view private.firsthand_results with (security_invoker) as
select
  id, 'doors'::text as way, visited_by as volunteer_id, visited_at as made_at, door_id, null::text as number,
  voter_id as record_id, support
from private.visits
left join (
  select (details ->> 'turf_id')::uuid as turf_id, min(done_at) as printed_at
  from public.audit_log
  where action = 'walk_sheet_printed'
  group by 1
) as sheet using (turf_id)
where amends is null and visited_at < coalesce(printed_at, 'infinity')
  -- One locked gate closes a whole street.
  and result <> 'inaccessible'
union all
select
  id, 'calls'::text as way, called_by as volunteer_id, called_at as made_at, null::uuid as door_id, number,
  record_id, support
from private.calls
where result <> 'texted';

-- Where the report would count these results. It holds a null if any is in no precinct.
create function private.precincts_of_results(ids uuid[])
returns uuid[]
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_generic_plan
set enable_seqscan = off
as $$
begin
  return array(
    select precinct_id from private.visits as visit join private.doors as door on door.id = door_id where visit.id = any (ids)
    union
    select coalesce(
      (
        select precinct_id from private.turf_doors as entry join private.doors as door on door.id = door_id
        where entry.id = turf_door_id
      ),
      (
        select private.quick_home_precinct(record_id) from private.called_people
        where call_id = call.id order by record_id limit 1
      ),
      (select private.quick_home_precinct(record_ids[1]) from private.call_lines where id = line_id)
    )
    from private.calls as call
    where id = any (ids)
  );
end;
$$;

-- Twenty buildings, or numbers, in five minutes. It tells of the busiest five.
create function private.quick_results(first date)
returns setof private.oddity
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
set jit = off
set work_mem = '32MB'
as $$
declare
  zone constant text := (select time_zone from private.mail_state);
  since constant timestamptz := private.start_of(first);
  too_many constant integer := 20;
  -- Nobody taps this fast. It is how sync/order.sql lines up the late work of a phone whose clock has jumped.
  shortest_gap constant interval := '100 milliseconds';
begin
  return query
  with timed as materialized (
    select
      id, way, volunteer_id, made_at, door_id, number, (made_at at time zone zone)::date as day,
      made_at - lag(made_at) over turn as gap,
      made_at - lag(made_at, too_many - 1) over turn <= interval '5 minutes' as is_crowded
    from private.firsthand_results
    where made_at >= since and volunteer_id is not null
    window turn as (partition by volunteer_id, way order by made_at)
  ),
  -- Few days get this far, so only their doors are looked up.
  stop as (
    select distinct on (volunteer_id, way, day, building) id, volunteer_id, way, day, made_at
    from timed
    left join lateral (
      select case when house_number = '' then door.id::text else upper(concat_ws('|', house_number, street, city)) end
      from private.doors as door
      where door.id = door_id
      offset 0
    ) as found (address) on true
    cross join coalesce(address, number) as building
    where coalesce(gap >= shortest_gap, true)
      and (volunteer_id, way, day) in (select volunteer_id, way, day from timed where is_crowded and gap >= shortest_gap)
    order by volunteer_id, way, day, building, made_at
  ),
  spell as (
    select volunteer_id, way, day, made_at, min(made_at) over minutes as began_at, array_agg(id) over minutes as ids
    from stop
    window minutes as (partition by volunteer_id, way, day order by made_at range interval '5 minutes' preceding)
  ),
  crowded as (
    select * from spell where cardinality(ids) >= too_many
  ),
  -- Of every quick spell, since one mark settles them all.
  whole_day as (
    select volunteer_id, way, day, private.precincts_of_results(array_agg(distinct id)) as precincts
    from crowded, unnest(ids) as id
    group by volunteer_id, way, day
  ),
  busiest as (
    select distinct on (volunteer_id, way, day) *, count(*) over (partition by volunteer_id, way, day) as extent
    from crowded
    order by volunteer_id, way, day, cardinality(ids) desc, made_at
  )
  select volunteer_id, day, 'quick_' || way, cardinality(ids), null::integer, began_at, made_at, extent::integer, precincts
  from busiest
  join whole_day using (volunteer_id, way, day);
end;
$$;

-- Fifteen households in a row, of which at most one is not a strong supporter. Those who were known to be supporters
-- are left out, since a list for turning out the vote has nobody else.
create function private.strong_runs(first date)
returns setof private.oddity
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
set jit = off
as $$
declare
  run_length constant integer := 15;
  changes constant private.work[] := private.waiting_changes();
  good_day record;
begin
  for good_day in
    select key, day, private.start_of(day) as began_at, private.start_of(day + 1) as ended_at
    from (
      select key, day, measure, amount from private.tallies where (dimension, span) = ('volunteer anywhere', 'day')
      union all
      select volunteer_id, day, measure, amount from unnest(changes)
    ) as work
    where day >= first and measure = 'supporters' and key <> private.no_id()
    group by key, day
    having sum(amount) >= run_length - 1
  loop
    return query
    with talk as (
      select distinct on (coalesce(door_id::text, number)) id, made_at, support
      from private.firsthand_results as said
      where volunteer_id = good_day.key and made_at >= good_day.began_at and made_at < good_day.ended_at
        and support is not null and record_id is not null
        and not exists (select from private.amendments where visit_id = said.id offset 0)
        and not exists (
          select
          from private.records_with(said.record_id) as own
          cross join lateral (select * from private.stated_support where record_id = own.id offset 0) as stated
          where stated.support <= 2 and stated_at < made_at
        )
      order by coalesce(door_id::text, number), made_at
    ),
    run as (
      select array_agg(id) over stretch as ids, count(*) filter (where support = 1) over stretch as strong
      from talk
      window stretch as (order by made_at, id rows run_length - 1 preceding)
    )
    select
      good_day.key, good_day.day, 'strong_run', count(*)::integer, count(*) filter (where support = 1)::integer,
      min(made_at), max(made_at), count(*)::integer, private.precincts_of_results(array_agg(id))
    from talk
    where id in (select unnest(ids) from run where cardinality(ids) = run_length and strong >= run_length - 1)
    having count(*) > 0;
  end loop;
end;
$$;

-- Today's and the seven days' before. An organizer has those whose results were all on their ground.
create function private.oddities(ground uuid[])
returns setof private.oddity
language plpgsql
stable
set search_path = ''
as $$
declare
  first constant date := private.campaign_day(now()) - 7;
begin
  return query
  select *
  from (select * from private.quick_results(first) union all select * from private.strong_runs(first)) as odd
  where ground is null or precincts <@ ground;
end;
$$;
