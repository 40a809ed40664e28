-- What each kept count counts, from plain rows: for these subjects or, given null, for all. See kept-counts.sql.

-- A person counts once, except for their owners.
create function private.count_contacts(figure text, subjects uuid[])
returns setof private.count_row
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
as $$
begin
  if figure = 'contacts by owner' then
    return query
    select id, coalesce(supporter_id::text, ''), null::uuid,
      case when status = 'joined' and joined_by is null then 'joined' else '' end, 1
    from public.supporter_contacts
    where archived_at is null and (subjects is null or id = any (subjects));
  else
    return query
    select
      id,
      case figure
        when 'contacts by event' then event_id::text
        when 'contacts by hour' then floor(date_part('epoch', created_at) / 3600)::text
        else ''
      end,
      case when figure = 'contacts' then precinct_id end,
      case when figure = 'contacts by hour' then '' else status end,
      1
    from private.counted_contacts
    where (figure <> 'contacts by event' or event_id is not null) and (subjects is null or id = any (subjects));
  end if;
end;
$$;

-- By label. The first three states are those of private.listed_doors, and the last is that of private.deserted_doors.
create function private.count_doors(subjects uuid[])
returns setof private.count_row
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
as $$
begin
  return query
  select
    id, coalesce(label_id::text, ''), precinct_id,
    case
      when is_listed and longitude is not null then 'located'
      when is_listed and is_not_found then 'not found'
      when is_listed then 'unlocated'
      when is_listed is null then 'added'
      else 'deserted'
    end,
    1
  from private.doors
  left join private.door_lookups as lookup on lookup.door_id = id
  left join (
    select door_id, bool_or(left_at is null) as is_listed
    from private.voters
    where subjects is null or door_id = any (subjects)
    group by door_id
  ) as living on living.door_id = id
  where subjects is null or id = any (subjects);
end;
$$;

create function private.count_voters(subjects uuid[])
returns setof private.count_row
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
as $$
begin
  return query
  select door_id, '', null::uuid, case when ballot = 'returned' then 'voted' else '' end, count(*)::integer
  from private.voters
  where left_at is null and (subjects is null or door_id = any (subjects))
  group by 1, 4;
end;
$$;

-- By turf, and by precinct as in private.precincts_of_turf. That can be a former one, or none for the turf's own.
create function private.count_turf_doors(subjects uuid[])
returns setof private.count_row
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
as $$
begin
  return query
  select
    door_id, turf_id::text,
    case when precinct_id is not null and located_by is distinct from 'pin' then precinct_id else cut_in end, '', 1
  from private.turf_doors
  join private.doors as door on door.id = door_id
  where not is_added and (subjects is null or door_id = any (subjects));
end;
$$;

-- A door counts once in each round, and once under the empty key, which is for all of them.
create function private.count_knocks(subjects uuid[])
returns setof private.count_row
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
as $$
begin
  return query
  select door_id, key, precinct_id, case when is_canvassed then 'canvassed' else '' end, 1
  from (
    select door_id, key, bool_or(result = 'canvassed') as is_canvassed
    from private.visits
    left join private.turfs as turf on turf.id = turf_id
    cross join lateral (values (''), (round_id::text)) as rounds (key)
    where key is not null and (subjects is null or door_id = any (subjects))
    group by door_id, key
  ) as knocked
  join private.doors as door on door.id = door_id;
end;
$$;

-- Each person's latest support, by round as knocks are, at the door where they gave it. They may have moved.
create function private.count_ratings(subjects uuid[])
returns setof private.count_row
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
as $$
declare
  people constant uuid[] := array(select voter_id from private.visits where door_id = any (subjects) and support is not null);
begin
  return query
  select door_id, key, precinct_id, support::text, 1
  from (
    select distinct on (private.respondent_of(visit), key collate "C") door_id, key, support
    from private.visits as visit
    left join private.turfs as turf on turf.id = turf_id
    cross join lateral (values (''), (round_id::text)) as rounds (key)
    where key is not null and support is not null
      and not exists (select from private.amendments where visit_id = visit.id)
      and (subjects is null or door_id = any (subjects) or voter_id = any (people))
    order by private.respondent_of(visit), key collate "C", visited_at desc, visit.id
  ) as latest
  join private.doors as door on door.id = door_id
  where subjects is null or door_id = any (subjects);
end;
$$;

-- As the `support` leaf of lists has them. A voter in no precinct has their label as the key.
create function private.count_supporters(subjects uuid[])
returns setof private.count_row
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
as $$
declare
  supporters constant uuid[] := array(
    select id
    from (
      select distinct on (1) coalesce(person_id, word.record_id) as id, support
      from private.stated_support as word
      left join private.links using (record_id)
      where subjects is null or word.record_id = any (subjects)
      order by 1, stated_at desc, word.id
    ) as latest
    where support in (1, 2)
  );
begin
  if supporters = '{}' then
    return;
  end if;
  return query
  select
    id, coalesce(case when precinct_id is null then label_id::text end, ''), precinct_id,
    case when voter_id is null then 'unlisted' when ballot = 'returned' then 'voted' else '' end, 1
  from private.listable_people
  where id in (select unnest(supporters)) and (subjects is null or id = any (supporters));
end;
$$;

-- The doors where these people were visited, and the calls to them.
create function private.places_of_talks(people uuid[])
returns uuid[]
language plpgsql
stable
set search_path = ''
as $$
declare
  records constant uuid[] := array(select record_id from private.with_linked(people));
begin
  return array(
    select door_id from private.visits where voter_id = any (records)
    union
    select call_id from private.called_people where record_id = any (records)
  );
end;
$$;

-- Each person's latest answer to each question, whose digest is the key. Its subject is the door or the call. It counts
-- where the door is, or where the person who was called lives.
create function private.count_answers(subjects uuid[], only_key text)
returns setof private.count_row
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
as $$
declare
  places constant uuid[] := subjects || private.places_of_talks(array(
    select voter_id from private.visits where door_id = any (subjects) and script_id is not null
    union
    select record_id from private.calls where id = any (subjects) and script_id is not null
  ));
  talks constant uuid[] := array(
    select id from private.visits where door_id = any (places) and script_id is not null
    union all
    select id from private.calls where id = any (places) and script_id is not null
  );
begin
  if subjects is not null and talks = '{}' then
    return;
  end if;
  return query
  select
    coalesce(visit.door_id, talk_id), key,
    case when door.id is not null then door.precinct_id else private.home_precinct(coalesce(
      person_id, (select record_id from private.called_people where call_id = talk_id order by 1 limit 1)
    )) end,
    choice, 1
  from (
    select distinct on (respondent, question collate "C") talk_id, person_id, md5(question) as key, choice
    from private.answers_by_wording
    where choice is not null and (subjects is null or talk_id = any (talks)) and (only_key is null or md5(question) = only_key)
    order by respondent, question collate "C", answered_at desc, talk_id
  ) as latest
  left join private.visits as visit on visit.id = talk_id
  left join private.voters as voter on voter.id = person_id and left_at is null
  left join private.doors as door on door.id = coalesce(visit.door_id, voter.door_id)
  where subjects is null or coalesce(visit.door_id, talk_id) = any (subjects);
end;
$$;

-- The parts of a volunteer's score that take long to count. The key is the volunteer.
create function private.count_points(subjects uuid[])
returns setof private.count_row
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
as $$
begin
  return query
  select user_id, user_id::text, null::uuid, part, sum(amount)::integer
  from (
    select user_id, 'doors' as part, doors as amount from private.counted_doors
    union all
    select user_id, 'calls', calls from private.counted_calls
    union all
    select user_id, 'recorded', points_earned from public.user_actions
  ) as earned
  where subjects is null or user_id = any (subjects)
  group by user_id, part;
end;
$$;

-- `only_key` can spare work, and promises nothing.
create function private.count_afresh(figure text, subjects uuid[], only_key text default null)
returns setof private.count_row
language plpgsql
stable
set search_path = ''
set jit = off
set work_mem = '64MB'
as $$
begin
  case figure
    when 'doors' then return query select * from private.count_doors(subjects);
    when 'voters' then return query select * from private.count_voters(subjects);
    when 'turf doors' then return query select * from private.count_turf_doors(subjects);
    when 'knocks' then return query select * from private.count_knocks(subjects);
    when 'ratings' then return query select * from private.count_ratings(subjects);
    when 'supporters' then return query select * from private.count_supporters(subjects);
    when 'answers' then return query select * from private.count_answers(subjects, only_key);
    when 'points' then return query select * from private.count_points(subjects);
    when 'contacts', 'contacts by event', 'contacts by hour', 'contacts by owner' then
      return query select * from private.count_contacts(figure, subjects);
  end case;
end;
$$;

-- Each figure, with the kinds of mark that can change it.
create function private.kept_figures()
returns table (figure text, kinds text[])
language sql
immutable
rows 12
set search_path = ''
as $$
  values
    ('contacts', '{contact, person}'::text[]),
    ('contacts by event', '{contact, person}'),
    ('contacts by hour', '{contact, person}'),
    ('contacts by owner', '{contact, person}'),
    ('doors', '{household, home}'),
    ('voters', '{household}'),
    ('turf doors', '{household, home}'),
    ('knocks', '{door, home}'),
    ('ratings', '{door, home, person}'),
    ('supporters', '{person, household, home}'),
    ('answers', '{door, call, person, home}'),
    ('points', '{volunteer}');
$$;

-- The subjects whose rows of a figure these marks, of its own kinds, may have changed.
create function private.subjects_touched(of_figure text, marks private.work_marks[])
returns uuid[]
language plpgsql
stable
set search_path = ''
set enable_seqscan = off
set jit = off
as $$
declare
  named constant uuid[] := array(select distinct subject from unnest(marks));
  people constant uuid[] := private.marked(marks, 'person');
  homes constant uuid[] := private.marked(marks, 'home');
begin
  if of_figure like 'contacts%' then
    return array(select record_id from private.with_linked(named));
  elsif of_figure = 'ratings' then
    return named || array(select distinct door_id from private.visits where voter_id = any (people));
  elsif of_figure = 'answers' then
    return named || private.places_of_talks(people || array(select id from private.voters where door_id = any (homes)));
  elsif of_figure = 'supporters' then
    -- What happens to a household changes where its supporters count, and makes no new one.
    return array(select record_id from private.with_linked(people || array(
      select id
      from private.voters as voter
      where door_id = any (named) and exists (select from private.counted where subject = voter.id offset 0)
    )));
  end if;
  return named;
end;
$$;
