-- A simple round is made by ticking criteria, as a captain does. They are kept as a list of the round's own.

create view private.criteria_leaves with (security_invoker) as
select *
from (values
  (1, 'parties', 'party'), (2, 'support', 'support'), (3, 'results', 'last_result'), (4, 'tags', 'tag')
) as listed (place, criterion, leaf);

create function private.check_criteria(criteria jsonb)
returns void
language plpgsql
stable
set search_path = ''
as $$
begin
  if jsonb_typeof(criteria) is distinct from 'object' or length(criteria::text) > 10000 then
    raise sqlstate 'PT400' using message = 'Criteria are an object of at most 10,000 characters.';
  elsif not private.has_shape(
    criteria, (select jsonb_object_agg(criterion || '?', '["text"]'::jsonb) from private.criteria_leaves)
  ) then
    raise sqlstate 'PT400' using message = 'A round picks by lists of parties, support, results and tags.';
  end if;
end;
$$;

-- A person must match one choice of each criterion that has any.
create function private.filter_of_criteria(criteria jsonb, precinct uuid)
returns jsonb
language sql
stable
return jsonb_build_object(
  'all',
  array(select jsonb_build_object('precinct', array[precinct]) where precinct is not null) || array(
    select jsonb_build_object(leaf, criteria -> criterion)
    from private.criteria_leaves
    where criteria -> criterion -> 0 is not null
    order by place
  )
);

-- Null for a list that criteria cannot say: one that staff have frozen, or given other conditions.
create function private.criteria_in(list private.lists)
returns jsonb
language sql
stable
return (
  select criteria
  from (
    select coalesce(jsonb_object_agg(criterion, choices), '{}')
    from jsonb_array_elements(list.filter -> 'all') as part
    cross join jsonb_each(part) as asked (key, choices)
    join private.criteria_leaves on leaf = key
  ) as found (criteria)
  where list.frozen_at is null
    and list.filter = private.filter_of_criteria(criteria, (list.filter #>> '{all,0,precinct,0}')::uuid)
);

-- A digest, so that nobody can choose a round's id to reach another list.
create function private.own_list_id(round uuid)
returns uuid
language sql
immutable
return md5('list of round ' || round::text)::uuid;

-- Null for a round that is not simple.
create function private.criteria_of(round private.rounds)
returns jsonb
language sql
stable
return case
  when round.list_id is null then '{}'
  when round.list_id = private.own_list_id(round.id)
    then (select private.criteria_in(list) from private.lists as list where id = round.list_id)
end;

-- Gives the id of the round's own list, which is named for it. Call it before the round itself is changed.
create function private.save_round_list(round_id uuid, round_name text, precinct uuid, new_filter jsonb)
returns uuid
language plpgsql
set search_path = ''
as $$
declare
  own_id uuid := private.own_list_id(round_id);
  stem text := left(btrim(regexp_replace(
    concat_ws(', ', 'Round: ' || round_name, (select name from public.precincts where id = precinct)),
    '[[:space:][:cntrl:]]+', ' ', 'g'
  )), 72);
  free_name text := stem;
  number integer := 1;
begin
  if exists (select from private.lists as list where id = own_id and private.criteria_in(list) is null) then
    raise sqlstate 'PT409' using message = 'This round''s own list has been changed under Lists. Change it there.';
  end if;
  while exists (select from private.lists where lower(name) = lower(free_name) and id <> own_id) loop
    number := number + 1;
    free_name := format('%s (%s)', stem, number);
  end loop;

  insert into private.lists as list (id, name, filter)
  values (own_id, free_name, new_filter)
  on conflict (id) do update
  set
    name = case when round_name = (select name from private.rounds where id = round_id) then list.name else free_name end,
    filter = new_filter,
    -- A freezing that is under way has followed the old filter, and must start over.
    freezing_at = null,
    changed_at = now();
  return own_id;
end;
$$;
