-- Where a person counts, and so which organizer has them. Lists say the same: see lists/listable-people.sql.

-- The one of a person's records that says where they live.
create function private.home_record(members uuid[])
returns table (id uuid, precinct_id uuid)
language plpgsql
stable
rows 1
set search_path = ''
set plan_cache_mode = force_generic_plan
set enable_seqscan = off
set jit = off
as $$
#variable_conflict use_column
begin
  return query
  select id, precinct_id
  from private.records as held
  where id = any (members)
  order by
    is_archived or coalesce((select left_at is not null from private.voters where id = held.id), false),
    array_position(array['voter', 'account', 'contact'], kind), created_at, id
  limit 1;
end;
$$;

create function private.home_precinct(record uuid)
returns uuid
language plpgsql
stable
set search_path = ''
as $$
declare
  home uuid;
begin
  -- Most people are current voters, and a voter is always the anchor.
  select door.precinct_id
  into home
  from private.voters as voter
  join private.doors as door on door.id = voter.door_id
  where voter.id = coalesce((select person_id from private.links where record_id = record), record)
    and voter.left_at is null;
  if found then
    return home;
  end if;
  return (select precinct_id from private.home_record(private.linked_records(record)));
end;
$$;

-- Staff's ground is null, and costs no look-up.
create function private.lives_on(record uuid, ground uuid[])
returns boolean
language sql
stable
return ground is null or coalesce(private.home_precinct(record) = any (ground), false);
