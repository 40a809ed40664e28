-- A page of one group of volunteers, as src/domain/volunteers/volunteer.ts describes it.

-- All that they have done, as the report counts it, and the shifts on either side of today.
create function private.volunteer_history(person uuid, ground uuid[], changes private.work[])
returns jsonb
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_generic_plan
set enable_seqscan = off
set jit = off
as $$
declare
  members constant uuid[] := private.linked_records(person);
  counties constant text[] := array(select distinct county from public.precincts where id = any (ground));
begin
  return (
    with work as (
      select county, measure, amount
      from private.tallies
      where dimension = 'volunteer' and key = any (members) and span = 'all'
      union all
      select county, measure, amount from unnest(changes) where volunteer_id = any (members)
    ),
    place as materialized (
      -- Whoever saw them under one name outranks whoever missed them under another.
      select distinct on (shift_id) standing, starts_at, jsonb_build_object(
        'event_id', event_id,
        'title', coalesce(
          (select title from private.event_details where event_id = held.event_id),
          (select event_type from public.events where id = held.event_id)
        ),
        'day', private.campaign_day(starts_at),
        'is_waiting', standing is not distinct from 'waiting'
      ) as shift
      from private.shift_places as held
      where record_id = any (members) and private.is_on_ground(precinct_id, ground)
      order by shift_id, standing = 'attended' desc nulls last, standing = 'waiting'
    )
    select jsonb_build_object(
      'done', jsonb_build_object(
        'doors', coalesce(sum(amount) filter (where measure = 'doors'), 0),
        'calls', coalesce(sum(amount) filter (where measure = 'calls'), 0),
        'sign_ups', coalesce(sum(amount) filter (where measure = 'sign_ups'), 0),
        'shifts', (select count(*) from place where standing = 'attended'),
        'friends', (
          select count(*)
          from public.supporter_contacts
          where supporter_id = any (members) and is_personal and archived_at is null
            and private.is_on_ground(precinct_id, ground)
        )
      ),
      'shifts_missed', (select count(*) from place where standing = 'no_show'),
      'last_missed', (select shift from place where standing = 'no_show' order by starts_at desc limit 1),
      'last_shift', (
        select shift from place where standing is null or standing in ('attended', 'no_show') order by starts_at desc limit 1
      ),
      'next_shift', (
        select shift from place where standing = 'booked' or standing = 'waiting' and starts_at > now()
        order by standing = 'waiting', starts_at limit 1
      )
    )
    from work
    where ground is null or county = any (counties)
  );
end;
$$;

create function public.list_volunteers(of_group text, skip integer default 0, take integer default 25)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
set jit = off
as $$
declare
  ground constant uuid[] := private.require_ground('people.read');
  groups constant text[] := '{new, lapsed, no_show, ready}';
  changes private.work[];
begin
  perform private.check_page(skip, take);
  if (of_group = any (groups)) is not true then
    raise sqlstate 'PT400' using message = 'The groups are new, lapsed, no_show and ready.';
  end if;
  changes := private.waiting_changes();

  return (
    with found as materialized (select * from private.volunteer_groups(ground, changes))
    select jsonb_build_object(
      'counts', (
        select jsonb_object_agg(listed, (select count(*) from found where name = listed)) from unnest(groups) as listed
      ),
      'is_recounting', private.waiting_marks() is null,
      'rows', array(
        select private.volunteer_card(record_id, ground)
          || private.volunteer_history(person_id, ground, changes)
          || jsonb_build_object('day', day, 'days_helped', days_helped)
        from (select * from found where name = of_group order by rank desc, person_id offset skip limit take) as page
        order by rank desc, person_id
      )
    )
  );
end;
$$;

grant execute on function public.list_volunteers to authenticated;
