-- The ground on which a round is shown and cut: the caller's precincts, within the round's, within a place.
-- As an array of precincts, null is everywhere.

-- The precinct that is named or, with none, all of the caller's.
create function private.managed_precincts(precinct uuid)
returns uuid[]
language plpgsql
stable
set search_path = ''
as $$
declare
  own uuid[] := private.granted_precincts('turf.manage');
begin
  if precinct is null and own <> '{}' and not private.can('turf.manage') then
    return own;
  end if;
  perform private.require_permission('turf.manage', precinct);
  return case when precinct is not null then array[precinct] end;
end;
$$;

create function private.round_in(precinct uuid, named uuid)
returns private.rounds
language plpgsql
stable
set search_path = ''
as $$
declare
  managed uuid[] := private.managed_precincts(precinct);
  round private.rounds;
begin
  select * into round
  from private.rounds as stored
  where id = named and coalesce(private.precincts_of_round(stored) && managed, true);
  if not found then
    raise sqlstate 'PT404' using message = 'This precinct has no such round.';
  end if;
  return round;
end;
$$;

create function private.ground_of(round private.rounds, precinct uuid)
returns uuid[]
language plpgsql
stable
set search_path = ''
as $$
declare
  managed uuid[] := private.managed_precincts(precinct);
  offered uuid[] := private.precincts_of_round(round);
begin
  if managed is null or offered is null then
    return coalesce(managed, offered);
  end if;
  return array(select unnest(managed) intersect select unnest(offered));
end;
$$;

-- The doors that a round may want or has had in a turf. It is quick for a whole district, because it does not ask
-- who can be walked. `place` is Place in src/domain/doors/place.ts.
create function private.doors_of_round(round private.rounds, ground uuid[], place jsonb)
returns setof private.doors
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
set jit = off
set work_mem = '64MB'
as $$
declare
  corners polygon;
  checked jsonb;
  wanted uuid[];
begin
  if not private.has_shape(place, '{"county?": "text", "town?": "text", "area?": "outline"}')
    or place -> 'area' -> 200 is not null
  then
    raise sqlstate 'PT400' using message = 'A place has a county, a town, or an area of 3 to 200 corners.';
  end if;
  corners := private.outline(place -> 'area');
  if place ? 'county' then
    ground := array(
      select id from public.precincts where lower(county) = lower(place ->> 'county') and private.is_on_ground(id, ground)
    );
  end if;

  -- Not private.list_members, which would work out those who have no door, and those who live elsewhere.
  checked := private.checked_filter(private.filter_of(round));
  execute format(
    'select array_agg(door_id) from (%s) as member where door_id is not null and ($2 is null or precinct_id = any ($2))',
    private.list_query(checked)
  ) into wanted using checked, ground;

  return query
  select *
  from private.doors
  where (ground is null or precinct_id = any (ground))
    and (not place ? 'town' or lower(city) = lower(place ->> 'town'))
    and (corners is null or corners @> point(longitude, latitude))
    and id in (
      select unnest(wanted)
      union
      select door_id from private.turf_doors where is_added
      union
      select door_id from private.turf_doors where turf_id in (select id from private.turfs where round_id = round.id)
    );
end;
$$;

-- Where a round's doors are, to choose a place from. The county is null for doors that are in no precinct.
create function public.get_round_places(target_round_id uuid)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  round private.rounds := private.round_in(null, target_round_id);
begin
  return to_jsonb(array(
    select jsonb_build_object('county', county, 'town', min(city), 'doors', count(*))
    from private.doors_of_round(round, private.ground_of(round, null), '{}') as door
    left join public.precincts as precinct on precinct.id = precinct_id
    group by county, lower(city)
    order by county, lower(city)
  ));
end;
$$;

grant execute on function public.get_round_places to authenticated;
