-- Carries out what src/domain/people/matching/verdict.ts decided of each record.

create function private.has_trusted(members uuid[])
returns boolean
language plpgsql
stable
set search_path = ''
as $$
begin
  return exists (select from private.trusted_records where id = any (members));
end;
$$;

-- What anyone can type may join a person, and never makes one person of two whom the campaign knows.
create function private.may_link_unasked(record uuid, other uuid, how text)
returns boolean
language plpgsql
stable
set search_path = ''
as $$
begin
  return (select count(*) from private.trusted_records where id in (record, other))
      >= case how when 'own_account' then 1 else 2 end
    or not private.has_trusted(private.linked_records(record))
    or not private.has_trusted(private.linked_records(other));
end;
$$;

-- Replaces the suggestions about `judged`. private.open_suggestions leaves out what later links have answered.
create function private.suggest(judged uuid[], offered private.suggestions[])
returns void
language sql
set search_path = ''
as $$
  -- No later match would know that the name had been changed, whom a volunteer took them for, or whose id they had.
  delete from private.suggestions
  where (record_id = any (judged) or other_id = any (judged))
    and not evidence && '{name_changed, signed_up_at_door, same_voter_id}';

  insert into private.suggestions
  select distinct on (least(record_id, other_id), greatest(record_id, other_id)) *
  from unnest(offered)
  where private.link_obstacle(record_id, other_id) is null
  order by least(record_id, other_id), greatest(record_id, other_id), score desc
  on conflict do nothing;
$$;

-- Matching fills these far faster than their statistics follow, and a plan that was made for an empty
-- table reads all of it for each record.
create function private.analyze_what_has_grown()
returns void
language plpgsql
set search_path = ''
as $$
declare
  grown regclass;
begin
  for grown in
    select oid
    from pg_class
    where oid = any (array[
        'private.links', 'private.ties', 'private.suggestions', 'private.match_keys', 'public.supporter_contacts',
        'private.imported_people'
      ]::regclass[])
      and pg_relation_size(oid) / current_setting('block_size')::integer > 2 * relpages + 1
  loop
    execute format('analyze (skip_locked) %s', grown);
  end loop;
end;
$$;

-- `tickets` are the claim's. `verdicts` lists {record_id, untie, links, suggestions, ask_again}.
create function public.record_matches(tickets bigint[], verdicts jsonb)
returns void
language plpgsql
security definer
set search_path = ''
set enable_seqscan = off
set max_parallel_workers_per_gather = 0
set plan_cache_mode = force_generic_plan
as $$
declare
  judged uuid[];
  asking uuid[];
  loosened uuid[] := '{}';
  offered private.suggestions[];
  step record;
begin
  perform private.lock_links();
  with done as (
    delete from private.match_queue where turn >= 2 and id = any (tickets) returning record_id, is_second_look
  )
  select array_agg(record_id), array_agg(record_id) filter (where not is_second_look) into judged, asking from done;
  -- A record that was deleted meanwhile has left the queue.
  verdicts := to_jsonb(array(
    select verdict from jsonb_array_elements(verdicts) as verdict where (verdict ->> 'record_id')::uuid = any (judged)
  ));
  -- An id says more than a name, so it goes first.
  perform private.follow_voter_list(judged);

  for step in
    select record_id, unnest(untie) as other_id from jsonb_to_recordset(verdicts) as (record_id uuid, untie uuid[])
  loop
    loosened := loosened || private.untie(step.record_id, step.other_id);
  end loop;
  -- Those that left with another may have grounds of their own to return.
  insert into private.match_queue (record_id, is_second_look)
  select unnest(loosened), true
  union
  select unnest(ask_again), true
  from jsonb_to_recordset(verdicts) as (record_id uuid, ask_again uuid[])
  where record_id = any (asking);

  offered := array(
    select (record_id, other_id, score, evidence)::private.suggestions
    from jsonb_to_recordset(verdicts) as (record_id uuid, suggestions jsonb),
      jsonb_to_recordset(suggestions) as offer (other_id uuid, score real, evidence text[])
  );
  for step in
    select record_id, link.*
    from jsonb_to_recordset(verdicts) as (record_id uuid, links jsonb),
      jsonb_to_recordset(links) as link (other_id uuid, how text, score real, evidence text[])
  loop
    continue when private.person_of(step.record_id) = private.person_of(step.other_id);
    if private.may_link_unasked(step.record_id, step.other_id, step.how) then
      continue when private.link(step.record_id, step.other_id, step.how) is distinct from 'would_draw_in';
    end if;
    offered := offered || (step.record_id, step.other_id, step.score, step.evidence)::private.suggestions;
  end loop;

  perform private.suggest(judged, offered);
end;
$$;

grant execute on function public.record_matches to service_role;
