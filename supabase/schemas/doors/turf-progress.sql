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

-- Each person once. `is_paper` is for one who has only a launch's sheet, and whose `user_id` may be a guest's.
create function private.turf_holders(turf uuid)
returns jsonb[]
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_generic_plan
as $$
begin
  return array(
    select jsonb_build_object(
      'user_id', holder.id,
      'name', coalesce(guest.name, private.name_of_volunteer(account)),
      'is_paper', is_paper
    )
    from (
      select id, bool_and(is_paper) as is_paper, min(since) as since
      from (
        select user_id, false, assigned_at from private.live_assignments where turf_id = turf
        union all
        select coalesce(user_id, guest_id), true, left_at from private.sheets_out where turf_id = turf
      ) as held (id, is_paper, since)
      group by id
    ) as holder
    left join public.profiles as account on account.user_id = holder.id
    left join private.guests as guest on guest.id = holder.id
    order by since
  );
end;
$$;

-- For staff and organizers to choose from.
create function public.get_turf_precincts()
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  ground uuid[] := private.require_ground('voters.read');
begin
  return to_jsonb(array(
    select jsonb_build_object(
      'id', id, 'name', name, 'county', county, 'doors', coalesce(doors, 0), 'turfs', coalesce(turfs, 0)
    )
    from (
      select precinct_id, sum(amount) as doors
      from private.counts_of('doors')
      where state <> 'deserted'
      group by precinct_id
    ) as listed
    full join (
      select coalesce(private.current_precinct(held.precinct_id), turf.precinct_id) as precinct_id, count(distinct id) as turfs
      from private.turfs as turf
      left join private.counts_of('turf doors') as held on key::uuid = turf.id
      where ended_at is null
      group by 1
    ) as cut using (precinct_id)
    join public.precincts on id = precinct_id
    where private.is_on_ground(id, ground)
  ));
end;
$$;

grant execute on function public.get_turf_precincts to authenticated;
