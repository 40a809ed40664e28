-- The browser proposes turfs as lists of doors. The server checks each door, and picks the people itself.

create function private.is_in_turf(door uuid, round uuid)
returns boolean
language sql
stable
set search_path = ''
return exists (
  select
  from private.turf_doors
  join private.turfs as turf on turf.id = turf_id
  where door_id = door and round_id = round and ended_at is null
);

-- Only a phone that held the turf knows it, and that can be checked after a restore has lost the turf.
create function private.turf_door_id(turf text, door text, secret text)
returns uuid
language sql
immutable
return private.lasting_id('turf door ' || turf || ' ' || door, secret);

-- `plans` is a list of {travel, door_ids, route_metres, route_line}, with the doors in route order. All are cut, or none.
-- With no precinct, the doors may be in any of the caller's.
create function public.cut_turfs(
  target_precinct_id uuid default null,
  target_round_id uuid default null,
  plans jsonb default null
)
returns void
language plpgsql
security definer
set search_path = ''
set jit = off
as $$
declare
  round private.rounds := private.round_in(target_precinct_id, target_round_id);
  ground uuid[] := private.ground_of(round, target_precinct_id);
  secret text := private.campaign_secret();
  named uuid[];
  on_ground uuid[];
  last_number integer;
  placed integer;
begin
  named := private.planned_doors(plans);

  -- The lock of wait_for_changing_doors, taken early: whoever cuts second sees the first one's turfs.
  perform pg_advisory_xact_lock(hashtextextended('turf doors', 0));
  on_ground := array(
    select id
    from private.doors
    where id in (select unnest(named)) and coalesce(precinct_id = any (ground), ground is null)
  );
  if exists (select from unnest(on_ground) as door where private.is_in_turf(door, round.id)) then
    raise sqlstate 'PT409'
      using message = 'Some of these doors are in a turf already. Look again at what is left.';
  end if;

  select greatest(count(*), max(private.turf_number(name))) into last_number
  from private.turfs
  where round_id = round.id;

  with plan as materialized (
    select gen_random_uuid() as id, value, ordinality as number
    from jsonb_array_elements(plans) with ordinality
  ), walk as materialized (
    select plan.id as turf_id, door, place, voter_ids
    from plan
    cross join jsonb_array_elements_text(plan.value -> 'door_ids') with ordinality as listed (door_id, place)
    join private.targets_at(on_ground, private.filter_of(round)) as target on target.door_id = listed.door_id::uuid
    join private.doors as door on door.id = target.door_id
  ), turf as (
    insert into private.turfs (id, round_id, precinct_id, name, travel, route_metres, route_line)
    select
      id, round.id, precinct_id, private.turf_name(last_number + number::integer, label), value ->> 'travel',
      route.metres, route.line
    from plan
    cross join private.planned_route(value) as route
    join (
      select
        turf_id as id,
        mode() within group (order by (door).precinct_id) as precinct_id,
        private.turf_label(array_agg(door)) as label
      from walk
      group by turf_id
    ) as summed using (id)
  )
  insert into private.turf_doors (id, turf_id, door_id, position, voter_ids, cut_in)
  select private.turf_door_id(turf_id::text, (door).id::text, secret), turf_id, (door).id, place, voter_ids, (door).precinct_id
  from walk;

  get diagnostics placed = row_count;
  if placed <> cardinality(named) then
    raise sqlstate 'PT409'
      using message = 'Some of these doors are not in this round. Look again at what is left.';
  end if;
end;
$$;

grant execute on function public.cut_turfs to authenticated;

-- Every door of plans that are well formed.
create function private.planned_doors(plans jsonb)
returns uuid[]
language plpgsql
immutable
set search_path = ''
as $$
declare
  named text[];
begin
  if jsonb_typeof(plans) is distinct from 'array' or plans -> 0 is null or plans -> 500 is not null then
    raise sqlstate 'PT400' using message = 'Cut from 1 to 500 turfs at a time.';
  elsif exists (
    select
    from jsonb_array_elements(plans) as plan
    where coalesce(plan ->> 'travel', '') not in ('walking', 'driving')
      or jsonb_typeof(plan -> 'door_ids') is distinct from 'array'
      or plan -> 'door_ids' -> 0 is null
      or plan -> 'door_ids' -> 500 is not null
  ) then
    raise sqlstate 'PT400' using message = 'A turf is for walking or driving, and has from 1 to 500 doors.';
  end if;

  named := array(
    select jsonb_array_elements_text(plan -> 'door_ids') from jsonb_array_elements(plans) as plan
  );
  if cardinality(named) <> (
    select count(distinct id)
    from unnest(named) as id
    where id ~ '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$'
  ) then
    raise sqlstate 'PT400' using message = 'Name each door once, by its id.';
  end if;
  return named::uuid[];
end;
$$;

create function private.turf_in_log(turf private.turfs)
returns jsonb
language sql
stable
return jsonb_build_object('turf_id', turf.id, 'turf', turf.name, 'precinct_id', turf.precinct_id);

-- Its visits are kept, and its doors can be cut again.
create function public.end_turf(target_turf_id uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  turf private.turfs := private.managed_turf(target_turf_id);
begin
  perform private.poke('person:' || user_id)
  from private.turf_assignments
  where turf_id = turf.id and ended_at is null;

  update private.turf_assignments set ended_at = now() where turf_id = turf.id and ended_at is null;
  delete from private.turf_codes where turf_id = turf.id;
  update private.turfs set ended_at = now() where id = turf.id;

  insert into public.audit_log (action, details)
  values ('turf_ended', private.turf_in_log(turf));
end;
$$;

grant execute on function public.end_turf to authenticated;
