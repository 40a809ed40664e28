-- What a volunteer is told of someone's voting: their ballot, their plan, and the language to reach them in.

create index on private.visits (door_id) where language is not null;

-- Each language that was recorded and not taken back. One that was said of a whole door or number is said of
-- those whom the volunteer had come for, and yields to one that names the person.
create view private.stated_languages (record_id, id, language, is_named, said_at) with (security_invoker) as
select voter_id, id, language, true, visited_at
from private.visits as visit
where language is not null and voter_id is not null
  and not exists (select from private.amendments where visit_id = visit.id)
union all
select voter.id, visit.id, language, false, visited_at
from private.visits as visit
join private.turf_doors as entry on entry.id = turf_door_id
join private.voters as voter on voter.door_id = visit.door_id
where language is not null and voter_id is null and voter.id = any (entry.voter_ids)
  and not private.is_with_someone_else(voter_id, result, is_unlisted)
union all
select called.record_id, id, language, call.record_id is not null, called_at
from private.calls as call
join private.called_people as called on call_id = id
where language is not null and (call.record_id is not null or result <> 'canvassed');

-- A plan is for one election, so what was said up to the day of the one before no longer counts.
create function private.plans_count_from()
returns timestamptz
language plpgsql
stable
parallel safe
set search_path = ''
as $$
declare
  ours constant date := (private.current_election()).day;
begin
  return coalesce(
    (select private.start_of(max(day) + 1) from private.ballot_elections where day < least(ours, current_date)),
    '-infinity'
  );
end;
$$;

-- Each talk of this election that gave a plan or asked for a ride, and was not taken back.
create view private.stated_plans with (security_invoker) as
select *
from (
  select voter_id as record_id, id, vote_method, vote_on, vote_time, needs_ride, visited_at as said_at
  from private.visits as visit
  where voter_id is not null and not exists (select from private.amendments where visit_id = visit.id)
  union all
  select called.record_id, id, vote_method, vote_on, vote_time, needs_ride, called_at
  from private.calls as call
  join private.called_people as called on call_id = id
  where call.record_id is not null
) as talk
where num_nonnulls(vote_method, vote_on, vote_time, nullif(needs_ride, false)) > 0
  and said_at >= (select private.plans_count_from());

-- Null unless one was recorded. English is recorded only to correct another.
create function private.language_of(record uuid)
returns text
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_generic_plan
set enable_seqscan = off
set jit = off
as $$
declare
  records constant uuid[] := array(select id from private.records_with(record));
begin
  return (
    select nullif(language, 'en')
    from private.stated_languages
    where record_id = any (records)
    order by is_named desc, said_at desc, id
    limit 1
  );
end;
$$;

-- To be merged into a person as a phone gets them: votingSchema in src/domain/voters/voting.ts. What is not known
-- is left out. The latest plan stands, and a ride stands beside it.
create function private.describe_voting(record uuid)
returns jsonb
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_generic_plan
set enable_seqscan = off
set jit = off
as $$
declare
  records constant uuid[] := array(select id from private.records_with(record));
begin
  return jsonb_strip_nulls(jsonb_build_object(
    'ballot', (
      select jsonb_build_object('standing', ballot, 'on', ballot_on)
      from private.voters
      where id = any (records) and ballot is not null
      limit 1
    ),
    'language', private.language_of(record),
    'plan', (
      select jsonb_build_object(
        'vote_method', vote_method, 'vote_on', vote_on, 'vote_time', vote_time,
        'needs_ride', nullif(bool_or(needs_ride) over (), false)
      )
      from private.stated_plans
      where record_id = any (records)
      order by num_nonnulls(vote_method, vote_on, vote_time) > 0 desc, said_at desc, id
      limit 1
    )
  ));
end;
$$;
