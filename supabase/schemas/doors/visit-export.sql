-- The visits as a file, by voter id.

-- Made after private.held_visits, which would copy it.
create index on private.visits (visited_at, id);

-- Gives {rows, scripts, next, total}, oldest first, and is paged and logged as export_contacts is. A row
-- is a visit with its people, and `scripts` are the versions that this page's visits were asked from.
create function public.export_visits(
  round uuid default null,
  after jsonb default null,
  take integer default 1000
)
returns jsonb
language plpgsql
security definer
set search_path = ''
set plan_cache_mode = force_custom_plan
set jit = off
as $$
declare
  total integer;
  page jsonb;
begin
  perform private.require_permission('people.export');
  if (take between 1 and 2000) is not true then
    raise sqlstate 'PT400' using message = 'A page of the export holds 1 to 2,000 visits.';
  end if;
  if after is null then
    select count(*) into total from private.visits_in(round);
    insert into public.audit_log (action, details)
    values ('visits_exported', jsonb_build_object(
      'visits', total, 'round', (select name from private.rounds where id = round)
    ));
  end if;

  select coalesce(jsonb_agg(listed order by visited_at, id), '[]')
  into page
  from (
    select
      visit.id, visited_at, result, support, left_literature, follow_ups, script_id, answers, note,
      voter_id is null as is_whole_door,
      house_number, street, unit, door.city, door.zip_code,
      precinct.name as precinct,
      precinct.county,
      turf.name as turf,
      walked.name as round_name,
      private.name_of(volunteer) as knocked_by,
      array(
        select jsonb_build_object(
          'regn_num', regn_num, 'van_id', van_id, 'first_name', voter.first_name, 'last_name', voter.last_name
        )
        from private.people_of(visit) as voter
        order by voter.last_name, voter.first_name, voter.id
      ) as people
    from (
      select *
      from private.visits_in(round)
      where (visited_at, id) > (
        coalesce((after ->> 'visited_at')::timestamptz, '-infinity'),
        coalesce((after ->> 'id')::uuid, '00000000-0000-0000-0000-000000000000')
      )
      order by visited_at, id
      limit take
    ) as visit
    join private.doors as door on door.id = visit.door_id
    left join public.precincts as precinct on precinct.id = door.precinct_id
    left join private.turfs as turf on turf.id = visit.turf_id
    left join private.rounds as walked on walked.id = turf.round_id
    left join public.profiles as volunteer on volunteer.user_id = visited_by
  ) as listed;

  return jsonb_build_object(
    'rows', page,
    'total', total,
    'scripts', array(
      select jsonb_build_object('id', id, 'version', version, 'opening', opening, 'questions', questions)
      from private.scripts
      where id in (select (value ->> 'script_id')::uuid from jsonb_array_elements(page))
    ),
    'next', case
      when jsonb_array_length(page) = take
        then jsonb_build_object('visited_at', page -> -1 -> 'visited_at', 'id', page -> -1 -> 'id')
    end
  );
end;
$$;

grant execute on function public.export_visits to authenticated;
