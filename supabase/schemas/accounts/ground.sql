-- The caller's ground: where they have a permission. A function that serves organizers asks for it first,
-- and keeps every row, count and id to it. Null stands for the whole campaign.

create function private.require_ground(permission text)
returns uuid[]
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  precincts uuid[];
begin
  perform private.require_user();
  if private.can(permission) then
    return null;
  end if;
  precincts := private.granted_precincts(permission);
  if precincts = '{}' then
    perform private.refuse_permission(permission, exists (
      select from private.grants where user_id = auth.uid() and role = any (private.roles_with(permission))
    ));
  end if;
  return precincts;
end;
$$;

-- For the server, where it asks about someone else. It knows nothing of their session.
create function private.ground_of(person uuid, permission text)
returns uuid[]
language plpgsql
stable
set search_path = ''
as $$
declare
  holders constant text[] := private.roles_with(permission);
begin
  return case when not public.user_can(person, permission) then array(
    select distinct precinct_id from private.grants where user_id = person and role = any (holders)
  ) end;
end;
$$;

-- The caller's ground, as the counties that lie wholly within it.
create function private.require_counties(permission text)
returns text[]
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  ground uuid[] := private.require_ground(permission);
begin
  return case when ground is not null then array(
    select county from public.precincts group by county having bool_and(id = any (ground)) order by county
  ) end;
end;
$$;

-- For what captains and hosts may do too, where an organizer sees more than they do and less than staff.
-- Null for anyone who is not acting as an organizer.
create function private.organizer_ground()
returns uuid[]
language plpgsql
stable
set search_path = ''
as $$
begin
  return case when not private.can('people.read') then nullif(private.granted_precincts('people.read'), '{}') end;
end;
$$;

-- Whatever is in no precinct is staff's alone.
create function private.is_on_ground(precinct uuid, ground uuid[])
returns boolean
language sql
immutable
parallel safe
return ground is null or coalesce(precinct = any (ground), false);

-- Each once and in order, or a refusal that names one which the map lacks.
create function private.known_counties(counties text[])
returns text[]
language plpgsql
stable
set search_path = ''
as $$
declare
  named text;
begin
  if counties is null or cardinality(counties) > 300 then
    raise sqlstate 'PT400' using message = 'Give a list of at most 300 counties.';
  end if;
  foreach named in array counties loop
    if not exists (select from public.precincts where county = named) then
      raise sqlstate 'PT404' using message = format('There is no county called “%s”.', left(named, 60));
    end if;
  end loop;
  return array(select distinct county from unnest(counties) as county order by county);
end;
$$;

grant execute on function private.require_ground, private.require_counties, private.is_on_ground to authenticated;

-- For the server, where it acts for someone: as public.user_can, it asks nothing of their session. Empty if they
-- have the permission nowhere.
create function public.user_counties(target_user_id uuid, permission text)
returns text[]
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  holders text[] := private.roles_with(permission);
  ground uuid[] := array(select precinct_id from private.grants where user_id = target_user_id and role = any (holders));
begin
  return case when array_position(ground, null) is null then array(
    select county from public.precincts group by county having bool_and(id = any (ground)) order by county
  ) end;
end;
$$;

grant execute on function public.user_counties to service_role;

-- For a policy, beside private.can: as private.granted_precincts, it lists nothing for staff.
create function private.granted_counties(permission text)
returns text[]
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  if private.granted_precincts(permission) = '{}' then
    return '{}';
  end if;
  return coalesce(private.require_counties(permission), '{}');
end;
$$;

grant execute on function private.granted_counties to authenticated;
