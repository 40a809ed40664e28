-- How far a round has got on some ground. It names no voter.

-- A door or a person counts once however many went there, and a person's latest support stands.
create function private.tally_visits(visits private.visits[])
returns jsonb
language sql
stable
set search_path = ''
as $$
  with person as (
    select distinct on (private.respondent_of(visit)) support
    from unnest(visits) as visit
    where result = 'canvassed'
      and not exists (select from private.amendments where visit_id = visit.id)
    order by private.respondent_of(visit), support is null, visited_at desc, id
  )
  select jsonb_build_object(
    'visits', count(*),
    'knocked', count(distinct door_id),
    'last_visit_at', private.iso_time(max(visited_at)),
    'canvassed', (select count(*) from person),
    'support', array(
      select (select count(*) from person where support = level)
      from generate_series(1, 5) as level
      order by level
    )
  )
  from unnest(visits);
$$;

-- Null when there is nothing left to do there: it is closed, or its people have all voted or gone.
create function private.people_left(entry private.turf_doors)
returns uuid[]
language sql
stable
set search_path = ''
as $$
  select case
    when entry.voter_ids <> '{}' then (
      select array_agg(voter_id)
      from private.walkable_people
      where door_id = entry.door_id and voter_id = any (entry.voter_ids)
    )
    when not exists (select from private.closed_doors where door_id = entry.door_id) then entry.voter_ids
  end;
$$;

create function private.turf_holders(turf uuid)
returns jsonb[]
language sql
stable
set search_path = ''
return array(
  select jsonb_build_object('user_id', user_id, 'name', private.name_of_volunteer(person))
  from private.live_assignments
  join public.profiles as person using (user_id)
  where turf_id = turf
  order by assigned_at
);

-- For staff to choose from.
create function public.get_turf_precincts()
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  perform private.require_permission('voters.read');
  return to_jsonb(array(
    select jsonb_build_object(
      'id', id, 'name', name, 'county', county, 'doors', coalesce(doors, 0), 'turfs', coalesce(turfs, 0)
    )
    from (
      select precinct_id, count(*) as doors
      from private.doors as door
      where not exists (select from private.deserted_doors where door_id = door.id)
      group by precinct_id
    ) as listed
    full join (
      select counted_in as precinct_id, count(*) as turfs
      from private.turfs as turf, unnest(private.precincts_of_turf(turf.id)) as counted_in
      where ended_at is null
      group by counted_in
    ) as cut using (precinct_id)
    join public.precincts on id = precinct_id
  ));
end;
$$;

grant execute on function public.get_turf_precincts to authenticated;
