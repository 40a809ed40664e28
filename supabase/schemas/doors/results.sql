-- What the visits add up to. docs/door-results.md defines each figure.

-- With no round, all of them, with those to doors that belong to no turf.
create function private.visits_in(round uuid)
returns setof private.visits
language sql
stable
begin atomic
  select *
  from private.visits
  where round is null or turf_id in (select id from private.turfs where round_id = round);
end;

-- A row for each precinct with a visit, and one with no id for the doors that are in none.
-- DoorFigures in src/domain/doors/figures.ts.
create function public.get_door_results(round uuid default null)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
set plan_cache_mode = force_custom_plan
set jit = off
set work_mem = '64MB'
as $$
declare
  ground uuid[] := private.require_ground('figures.read');
begin
  return (
    with knocked as (
      select precinct_id, sum(amount) as knocked, coalesce(sum(amount) filter (where state = 'canvassed'), 0) as canvassed
      from private.counts_of('knocks', coalesce(round::text, ''))
      where private.is_on_ground(precinct_id, ground)
      group by precinct_id
    ),
    supporting as (
      select precinct_id, array[
        sum(amount * (state = '1')::integer), sum(amount * (state = '2')::integer), sum(amount * (state = '3')::integer),
        sum(amount * (state = '4')::integer), sum(amount * (state = '5')::integer)
      ] as support
      from private.counts_of('ratings', coalesce(round::text, ''))
      group by precinct_id
    )
    select coalesce(jsonb_agg(jsonb_build_object(
      'precinct', case
        when precinct.id is not null
          then jsonb_build_object('id', precinct.id, 'name', name, 'county', county)
      end,
      'knocked', knocked,
      'canvassed', canvassed,
      'support', coalesce(support, '{0,0,0,0,0}')
    )), '[]')
    from knocked
    left join supporting on array[supporting.precinct_id] = array[knocked.precinct_id] -- Null matches null.
    left join public.precincts as precinct on precinct.id = knocked.precinct_id
  );
end;
$$;

-- Those with a visit, newest first.
create function public.get_walked_rounds()
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  ground uuid[] := private.require_ground('figures.read');
begin
  return to_jsonb(array(
    select jsonb_build_object('id', id, 'name', name)
    from private.rounds as round
    where id::text in (select key from private.counts_of('knocks') where private.is_on_ground(precinct_id, ground))
    order by created_at desc, id
  ));
end;
$$;

grant execute on function public.get_door_results, public.get_walked_rounds to authenticated;

-- As doorLine in src/domain/doors/door.ts, and then the town.
create function private.address_of(door private.doors)
returns text
language sql
immutable
parallel safe
return btrim(door.house_number || ' ' || door.street)
  || rtrim(case when door.unit ~* '^(\d|[a-z]\d*$)' then ' #' else ' ' end || door.unit)
  || coalesce(', ' || nullif(btrim(door.city || ' ' || door.zip_code), ''), '');

-- The person whom a visit names or, for the whole door, those whom the round was for.
create function private.people_of(visit private.visits)
returns setof private.voters
language sql
stable
rows 2
begin atomic
  select *
  from private.voters
  where id = any (case
    when private.is_with_someone_else(visit.voter_id, visit.result, visit.is_unlisted) then '{}'
    when visit.voter_id is null then (select voter_ids from private.turf_doors where id = visit.turf_door_id)
    else array[visit.voter_id]
  end);
end;
