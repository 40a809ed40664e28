-- Whom a round is for. Staff, organizers and a precinct's captains make rounds, and cut their turfs.

-- Everyone whom any round could visit. A door that a volunteer added, where the list has nobody,
-- is one row with no voter.
create view private.walkable_people with (security_invoker) as
select
  door.id as door_id,
  door.precinct_id,
  voter.id as voter_id,
  coalesce((select result from private.last_result(door.id, voter.id)), 'none') as last_result
from private.doors as door
-- `offset 0` keeps this a look-up for each door. For a precinct, the planner would rather read every voter.
left join lateral (
  select id, private.is_to_reach(listed) from private.voters as listed where door_id = door.id and left_at is null offset 0
) as voter on true
where not exists (select from private.closed_doors where door_id = door.id)
  and case
    when voter.id is null then exists (select from private.turf_doors where door_id = door.id and is_added)
    when voter.id in (select id from private.unreachable_people where refuses_visits) then false
    else voter.is_to_reach and not exists (select from private.gone_as(door.id, voter.id))
  end;

-- An added door, as a list would see someone of whom it knows only the place.
create function private.doors_as_people(door_ids uuid[])
returns setof private.listable_people
language sql
stable
set search_path = ''
as $$
  select person.*
  from private.doors as door
  cross join jsonb_populate_record(null::private.listable_people, jsonb_build_object(
    'id', door.id, 'door_id', door.id, 'precinct_id', door.precinct_id, 'city', door.city, 'zip_code', door.zip_code,
    'spot', point(longitude, latitude)
  )) as person
  where door.id = any (door_ids);
$$;

-- Those of a list who live at these doors and can be walked. A door in no precinct cannot be cut.
create function private.targets_at(door_ids uuid[], filter jsonb)
returns table (door_id uuid, voter_ids uuid[])
language plpgsql
stable
set search_path = ''
set jit = off
as $$
declare
  checked jsonb := private.checked_filter(filter);
  voters uuid[];
  added_doors uuid[];
begin
  select array_remove(array_agg(voter_id), null), array_agg(walkable.door_id) filter (where voter_id is null)
  into voters, added_doors
  from private.walkable_people as walkable
  where walkable.door_id in (select unnest(door_ids)) and precinct_id is not null;

  return query execute format(
    $sql$
    select door_id, array_remove(array_agg(voter_id), null)
    from (
      select * from private.listable_people where voter_id = any ($2)
      union all
      select * from private.doors_as_people($3)
    ) as person
    where %s
    group by door_id
    $sql$,
    private.condition_of(checked, records => '$4')
  ) using
    checked, voters, added_doors,
    voters || added_doors || array(
      select record_id
      from unnest(voters) as voter, lateral (select record_id from private.links where person_id = voter offset 0) as link
    );
end;
$$;

create function private.round_targets(precinct uuid, filter jsonb)
returns table (door_id uuid, voter_ids uuid[])
language sql
stable
begin atomic
  select * from private.targets_at(array(select id from private.doors where precinct_id = precinct), filter);
end;

-- Null for a round that every precinct can use.
create function private.precincts_of_round(round private.rounds)
returns uuid[]
language sql
stable
return case
  when round.precinct_id is not null then private.current_precincts(round.precinct_id || round.other_precinct_ids)
end;

create function private.filter_of(round private.rounds)
returns jsonb
language sql
immutable
return case when round.list_id is null then '{"all": []}' else jsonb_build_object('in_list', round.list_id) end;

-- A captain gives criteria, which can ask nothing else. Only those who manage lists can name one.
create function private.filter_asked_for(criteria jsonb, list_id uuid, precinct uuid)
returns jsonb
language plpgsql
stable
set search_path = ''
as $$
declare
  counties text[];
begin
  if list_id is null then
    perform private.check_criteria(criteria);
    return private.filter_of_criteria(criteria, precinct);
  end if;
  counties := private.require_counties('lists.manage');
  if criteria is not null then
    raise sqlstate 'PT400' using message = 'A round takes a list or criteria, and not both.';
  end if;
  return jsonb_build_object('in_list', (private.list_seen_from(list_id, counties)).id);
end;
$$;

-- Someone may organize one county and captain a precinct of another, where a list is not theirs to use.
create function private.require_round_precinct(precinct uuid, list_id uuid)
returns void
language plpgsql
stable
set search_path = ''
as $$
begin
  perform private.require_permission('turf.manage', precinct);
  if list_id is not null then
    perform private.require_permission('lists.manage', precinct);
  end if;
end;
$$;

create function public.count_round(
  target_precinct_id uuid,
  criteria jsonb default null,
  target_list_id uuid default null
)
returns table (doors integer, people integer)
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  filter jsonb;
begin
  perform private.require_round_precinct(target_precinct_id, target_list_id);
  filter := private.filter_asked_for(criteria, target_list_id, target_precinct_id);
  return query
  select count(*)::integer, coalesce(sum(cardinality(voter_ids)), 0)::integer
  from private.round_targets(target_precinct_id, filter);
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
create function private.is_round_name_taken(wanted text, round uuid, precincts uuid[])
returns boolean
language sql
stable
set search_path = ''
as $$
  select coalesce(bool_and(id <> round), false)
  from private.rounds as stored
  where private.round_key(name) = private.round_key(wanted)
    and coalesce(private.precincts_of_round(stored) && precincts, true);
$$;

-- Makes or changes a round, which is for every precinct if it names none. A round keeps the precincts that it
-- was made for, and its turfs stay as they were cut. `round_script` is as for chosen_script, and null changes nothing.
create function public.save_round(
  target_round_id uuid,
  round_name text,
  round_criteria jsonb default null,
  target_precinct_id uuid default null,
  target_list_id uuid default null,
  other_precinct_ids uuid[] default '{}',
  round_script text default null
)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  filter jsonb;
  earlier private.rounds;
  saved private.rounds;
begin
  perform private.require_round_precinct(target_precinct_id, target_list_id);
  -- Whoever saves second sees the first one's round, and no list is deleted meanwhile.
  perform private.lock_lists();
  select * into earlier from private.rounds where id = target_round_id;
  saved.precinct_id := target_precinct_id;
  saved.other_precinct_ids := coalesce(
    earlier.other_precinct_ids,
    array_remove(private.current_precincts(other_precinct_ids[:2000]), target_precinct_id)
  );
  perform private.require_round_precinct(other, target_list_id)
  from unnest(private.precincts_of_round(saved)) as other;

  filter := private.filter_asked_for(
    round_criteria, target_list_id, case when saved.other_precinct_ids = '{}' then target_precinct_id end
  );
  perform private.checked_filter(filter);
  if target_round_id is null or round_name is null or private.is_blank(round_name)
    or char_length(round_name) > 60
  then
    raise sqlstate 'PT400' using message = 'A round needs an id, and a name of at most 60 characters.';
  elsif private.current_precinct(target_precinct_id) is distinct from target_precinct_id then
    raise sqlstate 'PT404' using message = 'There is no such precinct.';
  end if;

  if earlier.id is not null and earlier.precinct_id is distinct from target_precinct_id then
    raise sqlstate 'PT403' using message = 'That round is not this precinct''s to change.';
  elsif private.criteria_of(earlier) is null and not private.can('lists.manage', target_precinct_id) then
    raise sqlstate 'PT403' using message = 'Staff chose whom this round is for, and only they can change it.';
  elsif private.is_round_name_taken(round_name, target_round_id, private.precincts_of_round(saved)) then
    raise sqlstate 'PT409' using message = 'There is already a round with that name.';
  end if;

  insert into private.rounds (id, name, precinct_id, other_precinct_ids, list_id, named_script_id)
  values (
    target_round_id, round_name, target_precinct_id, saved.other_precinct_ids,
    coalesce(target_list_id, private.save_round_list(target_round_id, round_name, target_precinct_id, filter)),
    case when round_script is null then earlier.named_script_id else private.chosen_script(round_script) end
  )
  on conflict (id) do update
  set name = excluded.name, list_id = excluded.list_id, named_script_id = excluded.named_script_id;

  -- The choices that a saved list has replaced are of no more use.
  delete from private.lists as list
  where id = private.own_list_id(target_round_id)
    and private.criteria_in(list) is not null
    and not exists (select from private.rounds where list_id = list.id)
    and not exists (select from private.lists_naming(list.id));
end;
$$;

grant execute on function public.count_round, public.save_round to authenticated;
