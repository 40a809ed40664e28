-- Staff work through the matcher's suggestions, one pair of persons at a time.

create view private.different_persons with (security_invoker) as
select
  one_id, other_id, decided_at,
  least(coalesce(one.person_id, one_id), coalesce(other.person_id, other_id)) as low,
  greatest(coalesce(one.person_id, one_id), coalesce(other.person_id, other_id)) as high
from private.different_people
left join private.links as one on one.record_id = one_id
left join private.links as other on other.record_id = other_id;

-- The best suggestion for each two persons whom nothing keeps apart. It says of all at once what
-- private.link_obstacle says of one, and leaves out archived contacts.
create view private.open_suggestions with (security_invoker) as
select distinct on (low, high) suggestion.*, low, high
from private.suggestions as suggestion
left join private.links as one on one.record_id = suggestion.record_id
left join private.links as other on other.record_id = other_id
cross join lateral (
  select coalesce(one.person_id, suggestion.record_id) as ours, coalesce(other.person_id, other_id) as theirs
) as persons
cross join lateral (select least(ours, theirs) as low, greatest(ours, theirs) as high) as pair
where ours <> theirs
  -- A voter is always the anchor, and so gives the person their id.
  and not (
    exists (select from private.voters where id = ours offset 0)
    and exists (select from private.voters where id = theirs offset 0)
  )
  and not exists (select from private.different_persons as apart where (apart.low, apart.high) = (pair.low, pair.high))
  and not exists (
    select from public.supporter_contacts where id in (suggestion.record_id, other_id) and archived_at is not null
  )
order by low, high, score desc, suggestion.record_id, other_id;

-- Those with both persons on the ground.
create function private.suggestions_on(ground uuid[])
returns setof private.open_suggestions
language plpgsql
stable
set search_path = ''
set jit = off
-- Otherwise the planner would read every link, voter and door to find a few thousand.
set random_page_cost = 1.1
as $$
begin
  if ground is null then
    return query table private.open_suggestions;
  else
    return query
    with waiting as materialized (table private.open_suggestions),
    half_on as materialized (
      select * from waiting where (low in (select private.those_on_ground(array(select low from waiting), ground))) is true
    )
    select * from half_on where (high in (select private.those_on_ground(array(select high from half_on), ground))) is true;
  end if;
end;
$$;

-- Side in src/features/staff/review-queue/calls.ts.
create function private.describe_side(record uuid, ground uuid[])
returns jsonb
language sql
stable
set search_path = ''
as $$
  select summary || jsonb_build_object(
    'record_id', record,
    'contacts', array(
      select jsonb_build_object(
        'id', id, 'owner_id', supporter_id, 'owner_name', private.shown_name(owner), 'source', source
      )
      from public.supporter_contacts as contact
      left join public.profiles as owner on owner.user_id = supporter_id
      where contact.id = any (private.linked_records(record))
        and archived_at is null
        and private.is_on_ground(precinct_id, ground)
      order by contact.id <> record, contact.created_at
    ),
    'housemates', array(
      select jsonb_build_object('id', other.id, 'name', private.name_of_voter(other), 'birth_year', other.birth_year)
      from private.voters as voter
      join private.voters as other using (door_id)
      where voter.id = person.id
        and other.id <> voter.id
        and private.lives_on(other.id, ground)
      -- A care home can have hundreds, of whom only a namesake could be meant instead.
      order by other.last_name <> voter.last_name, other.first_name, other.id
      limit 8
    )
  )
  from private.summaries_of(array[private.person_of(record)]) as person;
$$;

-- Gives {waiting, pair}: how many wait, and the likeliest whose `key` is not among `skipped`, or null.
create function public.get_next_suggestion(skipped text[] default '{}')
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
set jit = off
as $$
declare
  ground constant uuid[] := private.require_ground('people.manage');
begin
  return (
    with waiting as (select *, low || ' ' || high as key from private.suggestions_on(ground))
    select jsonb_build_object('waiting', (select count(*) from waiting), 'pair', (
      select jsonb_build_object(
        'key', key,
        'one', private.describe_side(record_id, ground),
        'other', private.describe_side(other_id, ground),
        'evidence', evidence
      )
      from (
        select *
        from waiting
        where (key = any (skipped)) is not true
        order by score desc, record_id, other_id
        limit 1
      ) as best
    ))
  );
end;
$$;

-- Unlike `link_records` it overrules nobody, since a colleague may have had the same pair on their screen.
-- Gives the records that `reopen_pair` must unlink to undo it, or null if it had been decided so already.
create function public.decide_pair(one_id uuid, other_id uuid, are_same boolean)
returns uuid[]
language plpgsql
security definer
set search_path = ''
as $$
declare
  ground constant uuid[] := private.require_ground('people.manage');
  obstacle text;
  ours uuid[];
begin
  if num_nulls(one_id, other_id, are_same) > 0 or one_id = other_id then
    raise sqlstate 'PT400' using message = 'Choose two records, and say whether they are the same person.';
  end if;
  perform private.lock_links();
  perform private.check_pair_is_on(one_id, other_id, ground);
  obstacle := private.link_obstacle(one_id, other_id);

  if obstacle = 'record_is_gone' then
    raise sqlstate 'PT404' using message = 'One of these records has been deleted.';
  elsif obstacle is not null and (obstacle = 'already_linked') = are_same then
    return null;
  elsif obstacle is not null then
    raise sqlstate 'PT409' using message = case obstacle
      when 'already_linked' then 'These two were linked in the meantime. You can unlink them under Linked.'
      when 'two_voters' then 'One of them was linked to another voter in the meantime.'
      else 'These two were found to be different people in the meantime. You can take that back under Different people.'
    end;
  elsif not are_same then
    perform private.mark_different(array[one_id], array[other_id]);
    return '{}';
  end if;

  ours := private.linked_records(one_id);
  perform public.link_records(one_id, other_id);
  return ours;
end;
$$;

-- Takes back a link that joined the records in `joined` or, with none, a finding of different people. The
-- pair returns to the queue.
create function public.reopen_pair(one_id uuid, other_id uuid, joined uuid[] default '{}')
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  ground constant uuid[] := private.require_ground('people.manage');
  ours uuid[];
  theirs uuid[];
begin
  perform private.lock_links();
  perform private.check_pair_is_on(one_id, other_id, ground);
  if (private.person_of(one_id) = private.person_of(other_id)) is distinct from (cardinality(joined) > 0) then
    raise sqlstate 'PT409' using message = 'Someone has decided this pair otherwise in the meantime.';
  elsif private.link_obstacle(one_id, other_id) = 'record_is_gone' then
    raise sqlstate 'PT404' using message = 'One of these records has been deleted.';
  elsif cardinality(joined) > 0 then
    perform public.unlink_records(joined, are_different => false);
  end if;

  ours := private.linked_records(one_id);
  theirs := private.linked_records(other_id);
  delete from private.different_people as apart
  where apart.one_id = any (ours) and apart.other_id = any (theirs)
    or apart.one_id = any (theirs) and apart.other_id = any (ours);

  -- The matcher suggests no pair that has been decided.
  insert into private.suggestions (record_id, other_id, score, evidence)
  select one_id, other_id, (select coalesce(max(score), 0) + 1 from private.suggestions), '{}'
  where not exists (
    select
    from private.suggestions as kept
    where kept.record_id = any (ours) and kept.other_id = any (theirs)
      or kept.record_id = any (theirs) and kept.other_id = any (ours)
  );
end;
$$;

grant execute on function public.get_next_suggestion, public.decide_pair, public.reopen_pair to authenticated;
