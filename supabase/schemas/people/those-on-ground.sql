-- Those of many records whose people live on the ground: private.home_precinct, without a call for each.

create function private.those_on_ground(records uuid[], ground uuid[])
returns setof uuid
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
set jit = off
as $$
begin
  return query
  select record
  from unnest(records) as record
  left join private.links on record_id = record
  left join private.voters as voter on voter.id = coalesce(person_id, record) and left_at is null
  left join private.doors as door on door.id = door_id
  where private.is_on_ground(case
    when voter.id is not null then door.precinct_id
    when person_id is null then (select precinct_id from private.records as held where held.id = record)
    else private.home_precinct(record)
  end, ground);
end;
$$;
