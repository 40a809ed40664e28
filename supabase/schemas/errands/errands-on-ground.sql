-- Which errands and routes are an organizer's. An errand goes by where the driver is sent.

create function private.is_errand_on(named uuid, ground uuid[])
returns boolean
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_generic_plan
as $$
declare
  errand private.errands;
begin
  if ground is null then
    return true;
  end if;
  select * into errand from private.errands where id = named;
  if not found then
    return false;
  elsif errand.longitude is not null then
    return private.is_on_ground((select id from public.locate_precinct(errand.longitude, errand.latitude)), ground);
  elsif errand.address is null and errand.door_id is not null then
    return private.is_on_ground((select precinct_id from private.doors where id = errand.door_id), ground);
  elsif private.is_typed_address_on((select address from private.describe_errand(errand)), ground) then
    return true;
  end if;
  -- Until it is placed, it is with whoever has the people who asked.
  return coalesce((select bool_and(private.lives_on(id, ground)) from private.errand_askers(named)), false);
end;
$$;

-- Its line shows every stop, so one that crosses out is staff's. A stop that has been erased is nowhere.
create function private.is_route_on(route uuid, ground uuid[])
returns boolean
language plpgsql
stable
set search_path = ''
as $$
begin
  return ground is null or coalesce((
    select bool_and(private.is_errand_on(errand.id, ground))
    from private.errand_stops as stop
    join private.errands as errand on errand.id = stop.errand_id
    where stop.route_id = route
      and (errand.door_id is not null or exists (select from private.errand_requests where errand_id = errand.id))
  ), false);
end;
$$;

-- The errand that a corrected sign joins. That of a home outside would come with the people who asked for it.
create function private.errand_to_join(held private.errands, door private.doors, address text, ground uuid[])
returns uuid
language plpgsql
set search_path = ''
as $$
declare
  joined constant uuid := private.errand_for(held.kind, door.id, address, held.id);
begin
  if door.id is not null and not private.is_on_ground(door.precinct_id, ground)
    or joined <> held.id
      and exists (select from private.errand_requests where errand_id = joined)
      and not private.is_errand_on(joined, ground)
  then
    raise sqlstate 'PT403' using message = 'That address is outside your counties, so only staff can move this sign there.';
  end if;
  return joined;
end;
$$;
