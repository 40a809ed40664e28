-- How far a round has got in one precinct. It names no voter.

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
  from private.turf_assignments
  join public.profiles as person using (user_id)
  where turf_id = turf and ended_at is null
  order by assigned_at
);

-- The round's doors: those that it wants, those in its live turfs and those that it has knocked.
-- One JSON value, so that it is whole past 1,000 rows.
create function public.get_turf_board(target_precinct_id uuid, target_round_id uuid)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  round private.rounds := private.round_in(target_precinct_id, target_round_id);
begin
  return (
    with turf as (
      select * from private.turfs where round_id = round.id and precinct_id = target_precinct_id
    ), visit as (
      select made, door_id, result from private.visits as made where turf_id in (select id from turf)
    ), knocked as (
      select door_id, bool_or(result = 'canvassed') as is_canvassed
      from visit
      group by door_id
    ), placed as (
      -- A door that a volunteer added, and that another turf was cut with, is the other's.
      select distinct on (door_id)
        door_id, turf_id, position, private.people_left(entry) is null as is_spent
      from private.turf_doors as entry
      where turf_id in (select id from turf where ended_at is null)
      order by door_id, is_added, id
    ), door as (
      select
        door.id, house_number, street, unit, city, zip_code, longitude, latitude, turf_id, position,
        knocked.door_id is not null as is_knocked,
        -- New boundaries can leave a door in a turf of the precinct next door.
        target.door_id is not null and turf_id is null
          and not private.is_in_turf(door.id, round.id) as is_free,
        case
          when exists (select from private.closed_doors where closed_doors.door_id = door.id) then 'closed'
          when is_canvassed then 'canvassed'
          when knocked.door_id is not null then 'knocked'
          when is_spent then 'closed'
          when turf_id is not null then 'waiting'
          else 'free'
        end as state
      from private.round_targets(target_precinct_id, private.filter_of(round)) as target
      full join placed using (door_id)
      full join knocked using (door_id)
      join private.doors as door on door.id = door_id
    ), turf_visits as (
      select turf_id, array_agg(made) as visits from visit join placed using (door_id) group by turf_id
    )
    select jsonb_build_object(
      'doors', array(select to_jsonb(door) from door order by position, id),
      'tally', private.tally_visits(array(select made from visit)),
      'turfs', array(
        select jsonb_build_object(
          'id', id,
          'name', name,
          'travel', travel,
          'tally', private.tally_visits(visits),
          'holders', private.turf_holders(id),
          'code', (
            select jsonb_build_object('text', code, 'expires_at', private.iso_time(expires_at))
            from private.turf_codes
            where turf_id = turf.id and expires_at > now()
          )
        )
        from turf
        left join turf_visits on turf_id = id
        where ended_at is null
        order by length(name), name, id
      )
    )
  );
end;
$$;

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
      select precinct_id, count(*) as turfs from private.turfs where ended_at is null group by precinct_id
    ) as cut using (precinct_id)
    join public.precincts on id = precinct_id
  ));
end;
$$;

grant execute on function public.get_turf_board, public.get_turf_precincts to authenticated;
