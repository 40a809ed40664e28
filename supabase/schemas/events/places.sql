-- Where an event is on the map, and so whose precinct it is in.

-- The point inside a precinct that is nearest its middle, from a grid of 9 by 9. In degrees.
create function private.point_within(precinct uuid)
returns point
language plpgsql
stable
set search_path = ''
as $$
begin
  return (
    select point(round(spot[0]) / 1e6, round(spot[1]) / 1e6)
    from (
      select map_id, code, bounds
      from private.rings
      where (map_id, kind) = ((select id from public.maps), 'precinct')
        and code = (select pctid_txt from public.precincts where id = precinct)
      order by area(bounds) desc
      limit 1
    ) as outline
    cross join generate_series(-4, 4) as across
    cross join generate_series(-4, 4) as up
    cross join lateral (
      select center(bounds) + point(width(bounds) * across / 9, height(bounds) * up / 9)
    ) as grid (spot)
    where private.area_at(map_id, 'precinct', spot) = code
    order by across ^ 2 + up ^ 2, across, up
    limit 1
  );
end;
$$;

-- A point decides. Without one the ZIP code does, and the precinct that was chosen only within its area.
create function private.precinct_for_plan(plan jsonb)
returns uuid
language plpgsql
stable
set search_path = ''
as $$
declare
  chosen uuid := private.current_precinct((plan ->> 'precinct_id')::uuid);
begin
  if plan ->> 'lon' is not null and exists (select from public.maps) then
    return (select id from public.locate_precinct((plan ->> 'lon')::float8, (plan ->> 'lat')::float8));
  end if;
  return coalesce(
    (
      select precinct_id
      from public.zip_code_precincts
      where zip_code = plan ->> 'zip_code'
      order by precinct_id = chosen desc, is_primary desc
      limit 1
    ),
    chosen
  );
end;
$$;

-- After new boundaries. One that they leave out stays where it was, as its precinct does.
create function private.place_events()
returns void
language plpgsql
set search_path = ''
as $$
begin
  update public.events as event
  set precinct_id = precinct.id
  from private.event_details, public.locate_precinct(lon, lat) as precinct
  where event_id = event.id and not is_point_guess and event.precinct_id is distinct from precinct.id;
end;
$$;
