-- Whom a round is for. Staff and a precinct's captains make rounds, and cut their turfs.

-- Everyone whom any round could visit. A door that a volunteer added, where the list has nobody,
-- is one row with no voter. What is not known is 'none', which a round can ask for.
create view private.walkable_people with (security_invoker) as
select
  door.id as door_id,
  door.precinct_id,
  voter.id as voter_id,
  coalesce(voter.party, 'none') as party,
  array(select tag from private.tags_of(voter.id)) as tags,
  coalesce(case
    when voter.id is not null then (select support::text from private.support_of(voter.id))
    else (
      select support::text
      from private.standing_visits
      where support is not null and door_id = door.id
      order by visited_at desc, id
      limit 1
    )
  end, 'none') as support,
  coalesce((
    select result
    from private.visits
    where door_id = door.id
      -- A talk with someone whom the list does not name was no talk with them.
      and (voter_id = voter.id or voter_id is null and (
        voter.id is null or not private.is_with_someone_else(voter_id, result, is_unlisted)
      ))
    order by visited_at desc, id
    limit 1
  ), 'none') as last_result
from private.doors as door
left join private.voters as voter on voter.door_id = door.id
where not exists (select from private.closed_doors where door_id = door.id)
  and case
    when voter.id is null then exists (select from private.turf_doors where door_id = door.id and is_added)
    when voter.id in (select id from private.unreachable_people where refuses_visits) then false
    -- Only a later word with them undoes Moved or Deceased, or, for Moved, a new address on the list.
    else private.is_to_reach(voter) and coalesce((
      select result <> 'deceased' and (result <> 'moved' or door_id <> door.id)
      from private.visits
      where voter_id = voter.id and result in ('moved', 'deceased', 'canvassed', 'refused')
        -- Said of the whole door, it is said of those whom the volunteer had come for.
        or door_id = door.id and voter_id is null and result in ('moved', 'deceased')
          and not private.is_with_someone_else(voter_id, result, is_unlisted)
          and exists (select from private.turf_doors where id = turf_door_id and voter.id = any (voter_ids))
      order by visited_at desc, id
      limit 1
    ), true)
  end;

-- Criteria are lists, by the names below. A person must match one choice of each list that has any.
create function private.round_targets(precinct uuid, criteria jsonb)
returns table (door_id uuid, voter_ids uuid[])
language sql
stable
set search_path = ''
as $$
  select door_id, array_remove(array_agg(voter_id), null)
  from private.walkable_people
  where precinct_id = precinct
    and (criteria -> 'parties' -> 0 is null or criteria -> 'parties' ? party)
    and (criteria -> 'support' -> 0 is null or criteria -> 'support' ? support)
    and (criteria -> 'results' -> 0 is null or criteria -> 'results' ? last_result)
    and (criteria -> 'tags' -> 0 is null or criteria -> 'tags' ?| tags)
  group by door_id;
$$;

create function private.check_criteria(criteria jsonb)
returns void
language plpgsql
immutable
set search_path = ''
as $$
begin
  if jsonb_typeof(criteria) is distinct from 'object' or length(criteria::text) > 10000 then
    raise sqlstate 'PT400' using message = 'Criteria are an object of at most 10,000 characters.';
  elsif exists (
    select
    from jsonb_each(criteria)
    where key not in ('parties', 'support', 'results', 'tags')
      or jsonb_typeof(value) <> 'array'
      or jsonb_path_exists(value, 'strict $[*] ? (@.type() != "string")', silent => true)
  ) then
    raise sqlstate 'PT400' using message = 'A round picks by lists of parties, support, results and tags.';
  end if;
end;
$$;

create function private.round_in(precinct uuid, named uuid)
returns private.rounds
language plpgsql
stable
set search_path = ''
as $$
declare
  round private.rounds;
begin
  perform private.require_permission('turf.manage', precinct);
  select * into round
  from private.rounds
  where id = named
    and (precinct_id is null or precinct_id = precinct);
  if not found then
    raise sqlstate 'PT404' using message = 'This precinct has no such round.';
  end if;
  return round;
end;
$$;

create function public.count_round(target_precinct_id uuid, criteria jsonb)
returns table (doors integer, people integer)
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  perform private.require_permission('turf.manage', target_precinct_id);
  perform private.check_criteria(criteria);
  return query
  select count(*)::integer, coalesce(sum(cardinality(voter_ids)), 0)::integer
  from private.round_targets(target_precinct_id, criteria);
end;
$$;

-- Two names that read the same are one.
create function private.round_key(name text)
returns text
language sql
immutable
return lower(btrim(regexp_replace(name, '\s+', ' ', 'g')));

-- No precinct may be offered two rounds of one name. New boundaries can bring two together, and
-- each may then keep its name.
create function private.is_round_name_taken(wanted text, round uuid, precinct uuid)
returns boolean
language sql
stable
set search_path = ''
as $$
  select coalesce(bool_and(id <> round), false)
  from private.rounds
  where private.round_key(name) = private.round_key(wanted)
    and coalesce(precinct_id = precinct, true);
$$;

-- Makes or changes a round, which is for every precinct if it names none. Turfs stay as they were cut.
create function public.save_round(
  target_round_id uuid,
  round_name text,
  round_criteria jsonb,
  target_precinct_id uuid default null
)
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.require_permission('turf.manage', target_precinct_id);
  perform private.check_criteria(round_criteria);
  if target_round_id is null or round_name is null or private.is_blank(round_name)
    or char_length(round_name) > 60
  then
    raise sqlstate 'PT400' using message = 'A round needs an id, and a name of at most 60 characters.';
  elsif private.current_precinct(target_precinct_id) is distinct from target_precinct_id then
    raise sqlstate 'PT404' using message = 'There is no such precinct.';
  end if;

  -- Whoever saves second sees the first one's round.
  perform pg_advisory_xact_lock(hashtextextended('round names', 0));
  if private.is_round_name_taken(round_name, target_round_id, target_precinct_id) then
    raise sqlstate 'PT409' using message = 'There is already a round with that name.';
  end if;

  insert into private.rounds as earlier (id, name, criteria, precinct_id)
  values (target_round_id, round_name, round_criteria, target_precinct_id)
  on conflict (id) do update
  set name = excluded.name, criteria = excluded.criteria
  where earlier.precinct_id is not distinct from excluded.precinct_id;
  if not found then
    raise sqlstate 'PT403' using message = 'That round is not this precinct''s to change.';
  end if;
end;
$$;

-- The rounds that a precinct can use, the one last worked on first, and the tags that its people have.
create function public.get_rounds(target_precinct_id uuid)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  perform private.require_permission('turf.manage', target_precinct_id);
  return jsonb_build_object(
    'rounds', array(
      select jsonb_build_object('id', id, 'name', name, 'criteria', criteria, 'precinct_id', precinct_id)
      from private.rounds as round
      where precinct_id is null or precinct_id = target_precinct_id
      order by
        (
          select max(created_at)
          from private.turfs
          where round_id = round.id and precinct_id = target_precinct_id and ended_at is null
        ) desc nulls last,
        created_at desc
    ),
    'tags', array(
      select distinct tag
      from private.voters
      join private.doors on doors.id = door_id
      cross join private.tags_of(voters.id)
      where precinct_id = target_precinct_id
      order by 1
    ),
    -- New boundaries can take all its doors away, and leave it the turfs that were cut from them.
    'has_doors', exists (select from private.doors where precinct_id = target_precinct_id)
      or exists (select from private.turfs where precinct_id = target_precinct_id)
  );
end;
$$;

grant execute on function public.count_round, public.save_round, public.get_rounds to authenticated;
