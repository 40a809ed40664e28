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
