-- The visits as a file, by voter id.

-- Made after private.held_visits, which would copy it.
create index on private.visits (visited_at, id);

-- All that stands of a person's talks in one round. No row unless this is the latest of them.
create function private.sum_up_talks(latest private.visits, round uuid)
returns table (
  support smallint, follow_ups text[], answers jsonb,
  language text, vote_method text, vote_on date, vote_time text, needs_ride boolean
)
language plpgsql
stable
rows 1
set search_path = ''
set plan_cache_mode = force_generic_plan
set enable_seqscan = off
set jit = off
as $$
declare
  talks uuid[];
  standing private.standing_visits[];
begin
  talks := array(
    select talk.id
    from private.visits as talk
    left join private.turfs as turf on turf.id = turf_id
    where (door_id, result) = (latest.door_id, 'canvassed')
      and (private.respondent_of(talk), round_id) is not distinct from (private.respondent_of(latest), round)
  );
  standing := array(
    select talk from private.standing_visits as talk where id = any (talks) order by visited_at desc, id
  );
  if (standing[1]).id is distinct from latest.id then
    return;
  elsif cardinality(talks) = 1 then
    return query
    select
      latest.support, latest.follow_ups, latest.answers,
      latest.language, latest.vote_method, latest.vote_on, latest.vote_time, latest.needs_ride;
    return;
  end if;

  support := (select talk.support from unnest(standing) as talk where talk.support is not null limit 1);
  follow_ups := array(select distinct unnest(talk.follow_ups) from unnest(standing) as talk order by 1);
  language := (select talk.language from unnest(standing) as talk where talk.language is not null limit 1);
  needs_ride := (select bool_or(talk.needs_ride) from unnest(standing) as talk);
  select talk.vote_method, talk.vote_on, talk.vote_time
  into vote_method, vote_on, vote_time
  from unnest(standing) as talk
  where num_nonnulls(talk.vote_method, talk.vote_on, talk.vote_time) > 0
  limit 1;
  answers := to_jsonb(array(
    select (
      select choice
      from private.standing_answers
      where visit_id = any (talks) and (script_id, question) = (script.id, place)
      order by visited_at desc, visit_id
      limit 1
    )
    from private.scripts as script, generate_series(0, jsonb_array_length(questions) - 1) as place
    where script.id = latest.script_id
    order by place
  ));
  return next;
end;
$$;

create function private.visits_to_export(round uuid, ground uuid[])
returns setof private.visits
language sql
stable
as $$
  select *
  from private.visits_in(round)
  where ground is null or door_id in (select id from private.doors where precinct_id = any (ground));
$$;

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
  ground uuid[] := private.require_ground('people.export');
begin
  if (take between 1 and 2000) is not true then
    raise sqlstate 'PT400' using message = 'A page of the export holds 1 to 2,000 visits.';
  end if;
  if after is null then
    select count(*) into total from private.visits_to_export(round, ground);
    insert into public.audit_log (action, details)
    values ('visits_exported', jsonb_build_object(
      'visits', total, 'round', (select name from private.rounds where id = round)
    ));
  end if;

  select coalesce(jsonb_agg(listed order by visited_at, id), '[]')
  into page
  from (
    select
      visit.id, visited_at, result, left_literature, script_id, note,
      coalesce(summed.support, visit.support) as support,
      coalesce(summed.follow_ups, visit.follow_ups) as follow_ups,
      coalesce(summed.answers, visit.answers) as answers,
      coalesce(summed.language, visit.language) as language,
      coalesce(summed.vote_method, visit.vote_method) as vote_method,
      coalesce(summed.vote_on, visit.vote_on) as vote_on,
      coalesce(summed.vote_time, visit.vote_time) as vote_time,
      coalesce(summed.needs_ride, visit.needs_ride) as needs_ride,
      case when result = 'canvassed' then summed.answers is not null end as is_latest_talk,
      is_someone_else,
      voter_id is null and not is_someone_else as is_whole_door,
      house_number, street, unit, door.city, door.zip_code,
      precinct.name as precinct,
      precinct.county,
      turf.name as turf,
      walked.name as round_name,
      private.shown_name(volunteer) as knocked_by,
      array(
        select jsonb_build_object(
          'regn_num', regn_num, 'van_id', van_id,
          'first_name', private.ordinary_case(voter.first_name), 'last_name', private.ordinary_case(voter.last_name)
        )
        from private.people_of(visit) as voter
        where ground is null or (select precinct_id from private.doors where id = voter.door_id) = any (ground)
        order by voter.last_name, voter.first_name, voter.id
      ) as people
    from (
      select *
      from private.visits_to_export(round, ground)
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
    cross join private.is_with_someone_else(voter_id, result, is_unlisted) as is_someone_else
    left join lateral (
      select * from private.sum_up_talks(visit, turf.round_id) where result = 'canvassed'
    ) as summed on true
  ) as listed;

  return jsonb_build_object(
    'rows', page,
    'total', total,
    'scripts', array(
      select private.script_as_json(script)
      from private.scripts as script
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
