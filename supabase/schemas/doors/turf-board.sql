-- One round on some ground: a precinct, or a place within all that the caller manages. It names no voter.

-- The doors that the map lacks: those to ask the geocoder about, and the addresses that it cannot find.
create function private.describe_unplaced(door_ids uuid[])
returns jsonb
language plpgsql
stable
set search_path = ''
as $$
begin
  return (
    select jsonb_build_object(
      'to_ask', coalesce(array_agg(id order by id) filter (where longitude is null and not is_lost), '{}'),
      'not_found', coalesce(array_agg(private.address_of(door)) filter (where longitude is null and is_lost), '{}'),
      'in_no_precinct', count(*) filter (where precinct_id is null)
    )
    from private.doors as door
    left join private.door_lookups on door_id = id
    cross join lateral (select is_not_found is true or house_number = '' or address_key is null) as lost (is_lost)
    where id in (select unnest(door_ids)) and (longitude is null or precinct_id is null)
  );
end;
$$;

-- The round's doors here: those that it wants, those in its live turfs and those that it has knocked. A turf that
-- runs beyond here comes whole to whoever manages it. Anyone else gets its name, and its doors that are here.
-- One JSON value, so that it is whole past 1,000 rows.
create function public.get_turf_board(
  target_precinct_id uuid default null,
  target_round_id uuid default null,
  place jsonb default '{}'
)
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
  round private.rounds := private.round_in(target_precinct_id, target_round_id);
  own uuid[] := private.managed_precincts(null);
  here uuid[];
  touching uuid[];
  near uuid[];
  too_many jsonb;
begin
  if target_precinct_id is not null and place = '{}' then
    here := array(select id from private.doors where precinct_id = target_precinct_id);
  else
    here := array(select id from private.doors_of_round(round, private.ground_of(round, target_precinct_id), place));
    -- As MOST_DOORS_AT_ONCE in src/domain/doors/place.ts.
    if cardinality(here) > 12000 then
      -- With a sample of their positions, to draw a narrower area around.
      too_many := jsonb_build_object('doors', cardinality(here), 'spots', array(
        select jsonb_build_array(longitude, latitude)
        from private.doors
        where id in (select unnest(here)) and longitude is not null
        order by id
        limit 2000
      ));
      here := '{}';
    end if;
  end if;

  -- A round can span the district, so nothing is read beyond the turfs that reach here.
  touching := array(
    select id
    from private.turfs
    where round_id = round.id
      and ended_at is null
      and (precinct_id = target_precinct_id or id in (
        select turf_id from unnest(here) as door, lateral (select turf_id from private.turf_doors where door_id = door offset 0) as entry
      ))
  );
  near := array(select unnest(here) union select door_id from private.turf_doors where turf_id = any (touching));

  return (
    with live as materialized (
      select entry.*, door_id in (select unnest(here)) as is_here
      from unnest(near) as door
      cross join lateral (
        select id, turf_id, door_id, position, is_added, voter_ids from private.turf_doors where door_id = door offset 0
      ) as entry
      where turf_id in (select id from private.turfs where round_id = round.id and ended_at is null)
    ), turf as materialized (
      -- As private.manages_turf, without asking again for the caller's precincts.
      select *, own is null or precinct_ids <@ own as is_managed
      from private.turfs
      cross join private.precincts_of_turf(id) as precinct_ids
      where id = any (touching)
    ), placed as materialized (
      select door_id, turf_id, position, is_here, voter_ids
      -- A door that a volunteer added, and that another turf was cut with, is the other's.
      from (select distinct on (door_id) * from live order by door_id, is_added, id) as holding
      where is_here or turf_id in (select id from turf where is_managed) and (
        not is_added or own is null or (select precinct_id from private.doors where id = door_id) = any (own)
      )
    ), visit as materialized (
      select made, door_id, result, door_id in (select unnest(here)) as is_here
      from (select unnest(here) union select door_id from placed) as shown (door)
      cross join lateral (select made, turf_id, door_id, result from private.visits as made where door_id = door offset 0) as at_door
      where turf_id in (select id from private.turfs where round_id = round.id)
    ), knocked as (
      select door_id, bool_or(result = 'canvassed') as is_canvassed
      from visit
      group by door_id
    ), door as materialized (
      select
        door.id, house_number, street, unit, city, zip_code, longitude, latitude, turf_id, position,
        coalesce(placed.is_here, true) as is_here,
        knocked.door_id is not null as is_knocked,
        target.door_id is not null as is_free,
        case
          when exists (select from private.closed_doors where closed_doors.door_id = door.id) then 'closed'
          when is_canvassed then 'canvassed'
          when knocked.door_id is not null then 'knocked'
          -- As private.people_left, but it stops at the first who is left.
          when turf_id is not null and placed.voter_ids <> '{}' and not exists (
            select from private.walkable_people where door_id = door.id and voter_id = any (placed.voter_ids) offset 0
          ) then 'closed'
          when turf_id is not null then 'waiting'
          else 'free'
        end as state
      from private.targets_at(array(select unnest(here) except select door_id from placed), private.filter_of(round)) as target
      full join placed using (door_id)
      full join knocked using (door_id)
      join private.doors as door on door.id = door_id
    ), turf_visits as (
      select turf_id, array_agg(made) as visits from visit join placed using (door_id) group by turf_id
    )
    select jsonb_build_object(
      'too_many', too_many,
      'doors', array(select to_jsonb(door) from door order by position, id),
      'unplaced', private.describe_unplaced(array(
        select id from door where longitude is null
        union all
        select id from private.doors where precinct_id is null and id in (select unnest(here))
      )),
      'tally', private.tally_visits(array(select made from visit where is_here)),
      'turfs', array(
        select jsonb_build_object(
          'id', id,
          'name', name,
          'travel', travel,
          'tally', private.tally_visits(visits),
          'is_managed', is_managed,
          'precinct_ids', precinct_ids,
          -- Whatever tells of the whole turf is only for those who manage it.
          'holders', case when is_managed then private.turf_holders(id) else '{}' end,
          'route_metres', case when is_managed then route_metres end,
          'route_line', case when is_managed then route_line end,
          'code', (
            select jsonb_build_object('text', code, 'expires_at', private.iso_time(expires_at))
            from private.turf_codes
            where turf_id = turf.id and expires_at > now() and is_managed
          )
        )
        from turf
        left join turf_visits on turf_id = id
        where is_managed or id in (select turf_id from placed)
        order by private.turf_number(name), name, id
      )
    )
  );
end;
$$;

grant execute on function public.get_turf_board to authenticated;
