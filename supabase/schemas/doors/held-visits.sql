-- Staff and organizers accept or discard the visits that a phone sent after its owner was deactivated.

create function private.held_visits_on(ground uuid[])
returns setof private.held_visits
language plpgsql
stable
set search_path = ''
as $$
begin
  return query
  select held.*
  from private.held_visits as held
  join private.doors as door on door.id = held.door_id
  where private.is_on_ground(door.precinct_id, ground);
end;
$$;

-- By who made them. Those of deleted accounts come last, with no id and no name.
create function public.get_held_visit_groups()
returns table (user_id uuid, name text, visits integer)
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  ground uuid[] := private.require_ground('doors.review');
begin
  return query
  select person.user_id, private.shown_name(person), held.visits
  from (select visited_by, count(*)::integer as visits from private.held_visits_on(ground) group by visited_by) as held
  left join public.profiles as person on person.user_id = visited_by
  order by 2, 1;
end;
$$;

create function public.get_held_visits(first_row integer, row_count integer, volunteer_id uuid default null)
returns table (
  id uuid, address text, person text, result text, support smallint, follow_ups text[], note text,
  visited_at timestamptz, voter_id uuid,
  language text, vote_method text, vote_on date, vote_time text, needs_ride boolean
)
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  ground uuid[] := private.require_ground('doors.review');
begin
  return query
  select
    held.id, private.address_of(door), private.name_of_voter(voter), held.result, held.support,
    held.follow_ups, held.note, held.visited_at, held.voter_id,
    held.language, held.vote_method, held.vote_on, held.vote_time, held.needs_ride
  from private.held_visits_on(ground) as held
  join private.doors as door on door.id = held.door_id
  left join private.voters as voter on voter.id = held.voter_id
  where visited_by is not distinct from volunteer_id
  order by held.visited_at desc, held.id
  offset greatest(first_row, 0)
  limit least(greatest(row_count, 1), 100);
end;
$$;

-- Gives how many it settled: at most 2,000, to stay within a request's time. `seen` is how many staff
-- were shown, so that none is accepted or discarded unseen.
create function public.settle_held_visits(accept boolean, seen integer, volunteer_id uuid default null)
returns integer
language plpgsql
security definer
set search_path = ''
as $$
declare
  ground uuid[] := private.require_ground('doors.review');
  ids uuid[];
begin
  perform private.lock_accounts();
  perform private.lock_pushes_of(volunteer_id);
  -- It may have changed while they waited.
  ground := private.require_ground('doors.review');
  ids := array(select id from private.held_visits_on(ground) where visited_by is not distinct from volunteer_id);
  if accept is null then
    raise sqlstate 'PT400' using message = 'Choose whether to accept these visits.';
  elsif ids = '{}' then
    raise sqlstate 'PT409' using message = 'These visits have been accepted or discarded already.';
  elsif cardinality(ids) is distinct from seen then
    raise sqlstate 'PT409' using message = 'These visits have changed. Look them over again.';
  end if;
  ids := ids[:2000];

  with settled as (
    delete from private.held_visits where id = any (ids) returning *
  )
  insert into private.visits
  select * from settled where accept order by visited_at
  on conflict do nothing;

  insert into public.audit_log (action, details)
  values ('held_visits_settled', jsonb_build_object(
    'user_id', volunteer_id, 'visits', cardinality(ids), 'is_accepted', accept
  ));
  return cardinality(ids);
end;
$$;

grant execute on function public.get_held_visit_groups, public.get_held_visits, public.settle_held_visits
to authenticated;
