-- Answers, wherever they were given. A question is known by its wording, in whichever script it was asked.
-- An answer against its question's condition counts too: a phone that holds a script as 0.1.0 stored it asks them all.

-- Questions and choices count from 0. `respondent` also tells apart those whom no list names.
create view private.given_answers (talk_id, respondent, person_id, script_id, answered_at, question, choice)
with (security_invoker) as
select visit_id, person, named_voter, script_id, visited_at, question, choice
from private.standing_answers
union all
select
  call.id, coalesce(person_id, record_id, call.id), coalesce(person_id, record_id), script_id, called_at,
  place::integer - 1, chosen::integer
from private.calls as call
left join private.links using (record_id)
cross join jsonb_array_elements_text(answers) with ordinality as answer (chosen, place)
where result = 'canvassed' and chosen is not null;

create view private.answers_by_wording with (security_invoker) as
select
  talk_id, respondent, person_id, answered_at,
  questions -> answer.question ->> 'text' as question,
  questions -> answer.question -> 'choices' ->> answer.choice as choice
from private.given_answers as answer
join private.scripts as script on script.id = script_id;

create view private.last_answers with (security_invoker) as
select distinct on (person_id, question) question, person_id, choice
from private.answers_by_wording
where person_id is not null
order by person_id, question, answered_at desc, talk_id;

-- Those with answers: at a door on the ground, or by phone with someone who lives there.
create function private.talks_on(ground uuid[])
returns setof uuid
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
as $$
begin
  return query
  with call as materialized (
    select talk.id, coalesce(talk.record_id, called.record_id) as record_id
    from private.calls as talk
    left join private.called_people as called on call_id = talk.id and talk.record_id is null
    where script_id is not null and result = 'canvassed'
  )
  select visit.id
  from private.visits as visit
  join private.doors as door on door.id = door_id
  where script_id is not null and precinct_id = any (ground)
  union all
  select id from call where record_id in (select private.those_on_ground(array(select distinct record_id from call), ground));
end;
$$;

-- One version's. A person's latest answer to each question counts.
create function public.tally_script(script uuid)
returns table (question integer, choice integer, answers integer)
language plpgsql
stable
security definer
set search_path = ''
set jit = off
set work_mem = '32MB'
set plan_cache_mode = force_custom_plan
as $$
declare
  ground uuid[] := private.require_ground('figures.read');
begin
  return query
  select latest.question, latest.choice, count(*)::integer
  from (
    select distinct on (respondent, given.question) given.question, given.choice
    from private.given_answers as given
    where script_id = script and (ground is null or talk_id in (select private.talks_on(ground)))
    order by respondent, given.question, answered_at desc, talk_id
  ) as latest
  group by 1, 2
  order by 1, 2;
end;
$$;

-- One question's, in every script and version. A person's latest answer counts.
create function public.tally_question(wording text)
returns table (choice text, people integer)
language plpgsql
stable
security definer
set search_path = ''
set jit = off
set work_mem = '32MB'
set plan_cache_mode = force_custom_plan
as $$
declare
  ground uuid[] := private.require_ground('figures.read');
begin
  return query
  select state, sum(amount)::integer
  from private.counts_of('answers', coalesce(md5(wording), ''))
  where private.is_on_ground(precinct_id, ground)
  group by 1
  order by 2 desc, 1;
end;
$$;

-- Every question ever asked, as it was last saved, with the scripts that ask it today.
create function public.list_questions()
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  perform private.require_ground('figures.read');
  return to_jsonb(array(
    select (array_agg(question - array['only_if', 'ballots'] order by script.created_at desc, version desc))[1]
      || jsonb_build_object('scripts', array_remove(array_agg(named.name order by named.name), null))
    from private.scripts as script
    left join private.named_scripts as named
      on named.id = named_id and script.id = (select id from private.version_in_use(named.id))
    cross join jsonb_array_elements(questions) as question
    group by question ->> 'text'
    order by count(named.id) desc, question ->> 'text'
  ));
end;
$$;

grant execute on function public.tally_script, public.tally_question, public.list_questions to authenticated;
