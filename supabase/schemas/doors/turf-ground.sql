-- A turf may cross precinct lines. This says which precincts it is in, and so who manages it.

-- A door that a volunteer pins across the line counts where it was cut. Lines run down the middle of streets, and one
-- poor GPS reading must not take a turf from its captain. A door that is in no precinct counts there too.
create function private.precincts_of_turf(named uuid)
returns uuid[]
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_generic_plan
as $$
declare
  home uuid := (select precinct_id from private.turfs where id = named);
begin
  return (
    select coalesce(array_agg(precinct order by doors desc, precinct), array[home])
    from (
      select
        case
          when door.precinct_id is not null and located_by is distinct from 'pin' then door.precinct_id
          else coalesce(private.current_precinct(cut_in), home)
        end,
        count(*)
      from private.turf_doors
      cross join lateral (select precinct_id, located_by from private.doors where id = door_id offset 0) as door
      where turf_id = named and not is_added
      group by 1
    ) as counted (precinct, doors)
  );
end;
$$;

-- Whoever holds a turf gets all of it, so a captain must have each of its precincts.
create function private.manages_turf(named uuid)
returns boolean
language plpgsql
stable
set search_path = ''
as $$
begin
  return private.can('turf.manage') or private.precincts_of_turf(named) <@ private.granted_precincts('turf.manage');
end;
$$;

-- A live turf that the caller manages, locked so that nobody is given it while it is being ended.
create function private.managed_turf(named uuid)
returns private.turfs
language plpgsql
set search_path = ''
as $$
declare
  turf private.turfs;
begin
  if not private.manages_turf(named) then
    if private.precincts_of_turf(named) && private.granted_precincts('turf.manage') then
      raise sqlstate 'PT403' using message = 'This turf runs beyond your precincts. Ask staff to do this.';
    end if;
    perform private.require_permission('turf.manage');
  end if;
  select * into turf from private.turfs where id = named and ended_at is null for no key update;
  if not found then
    raise sqlstate 'PT404' using message = 'That turf has ended.';
  end if;
  return turf;
end;
$$;

-- For a door that is added with no position: the precinct of the turf's nearest number on that side of that street.
create function private.precinct_in_turf(turf uuid, added private.doors)
returns uuid
language plpgsql
stable
set search_path = ''
as $$
declare
  number integer := substring(added.house_number from '[0-9]{1,8}');
begin
  return coalesce(
    (
      select precinct_id
      from private.turf_doors
      join private.doors as door on door.id = door_id
      cross join abs(substring(house_number from '[0-9]{1,8}')::integer - number) as gap
      where turf_id = turf
        and not is_added
        and precinct_id is not null
        and private.street_key(street) = private.street_key(added.street)
      order by gap % 2, gap, position
      limit 1
    ),
    (select precinct_id from private.turfs where id = turf)
  );
end;
$$;
