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

-- Replaces the suggestions about `judged`. Two persons are put to staff once, however many records they have.
create function private.suggest(judged uuid[], offered private.suggestions[])
returns void
language plpgsql
set search_path = ''
as $$
declare
  offer private.suggestions;
  ours uuid[];
  theirs uuid[];
begin
  -- No later match would know that the name had been changed, or whom a volunteer took them for.
  delete from private.suggestions
  where (record_id = any (judged) or other_id = any (judged)) and not evidence && '{name_changed, signed_up_at_door}';

  for offer in select * from unnest(offered) order by score desc loop
    continue when private.link_obstacle(offer.record_id, offer.other_id) is not null;
    ours := private.linked_records(offer.record_id);
    theirs := private.linked_records(offer.other_id);
    insert into private.suggestions
    select offer.*
    where not exists (
      select
      from private.suggestions
      where record_id = any (ours) and other_id = any (theirs) or record_id = any (theirs) and other_id = any (ours)
    );
  end loop;
end;
$$;

-- Drops the suggestions about these records that a link has answered, or made repeats.
create function private.settle_suggestions(members uuid[])
returns void
language sql
set search_path = ''
as $$
  delete from private.suggestions
  where (record_id, other_id) in (
    select record_id, other_id
    from (
      select
        record_id, other_id,
        row_number() over (partition by least(one, other), greatest(one, other) order by score desc) as place
      from private.suggestions, private.person_of(record_id) as one, private.person_of(other_id) as other
      where record_id = any (members) or other_id = any (members)
    ) as ranked
    where place > 1 or private.link_obstacle(record_id, other_id) is not null
  );
$$;

-- `tickets` are the claim's. `verdicts` lists {record_id, untie, links, suggestions, ask_again}.
create function public.record_matches(tickets bigint[], verdicts jsonb)
returns void
language plpgsql
security definer
set search_path = ''
set enable_seqscan = off
set plan_cache_mode = force_generic_plan
as $$
declare
  judged uuid[];
  asking uuid[];
  loosened uuid[] := '{}';
  joined uuid[] := '{}';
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
    if not private.may_link_unasked(step.record_id, step.other_id, step.how) then
      offered := offered || (step.record_id, step.other_id, step.score, step.evidence)::private.suggestions;
    elsif private.link(step.record_id, step.other_id, step.how) is null then
      joined := joined || step.record_id;
    end if;
  end loop;

  perform private.settle_suggestions(array(select unnest(private.linked_records(id)) from unnest(joined) as id));
  perform private.suggest(judged, offered);
end;
$$;

grant execute on function public.record_matches to service_role;
