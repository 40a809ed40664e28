-- How far a tagging has come, until its last step. It is its maker's, since each tags within their own counties.
create table private.list_taggings (
  list_id uuid references private.lists on delete cascade,
  user_id uuid references public.profiles on delete cascade,
  tag text,
  is_removing boolean not null,
  reached uuid not null,
  primary key (list_id, user_id, tag)
);

alter table private.list_taggings enable row level security;

-- Gives a tag to a list's people, or takes it from them, a step for each call. Call again with the `reached` of
-- the answer as `after`, until it is null. `people` is how many this step changed.
create function public.tag_list(
  list_id uuid,
  tag text,
  is_removing boolean default false,
  after uuid default null,
  step integer default 20000
)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
#variable_conflict use_variable
declare
  counties text[] := private.require_counties('lists.manage');
  list private.lists;
  deed text := case when is_removing then 'list_untagged' else 'list_tagged' end;
  about jsonb;
  taken record;
  holders uuid[];
  tagged integer;
  changed integer;
begin
  perform private.require_ground('people.manage');
  perform private.lock_lists();
  list := private.list_seen_from(list_id, counties);
  tag := private.checked_tag(tag);
  perform private.lock_links();
  select * into taken from private.list_step(private.confined(jsonb_build_object('in_list', list.id), counties), after, step);

  select array_agg(member.record_id), count(distinct person_id)
  into holders, tagged
  from (
    select id, id from unnest(taken.people) as id
    union
    select record_id, person_id from private.links where person_id = any (taken.people)
  ) as member (record_id, person_id)
  join private.tags as held on held.record_id = member.record_id and held.tag = tag;

  -- A restore keeps only what staff did by hand, which this now is.
  update private.tags as held
  set is_from_file = false
  where held.record_id = any (holders) and held.tag = tag and held.is_from_file;
  if is_removing then
    delete from private.tags as held where held.record_id = any (holders) and held.tag = tag;
    changed := tagged;
  else
    insert into private.tags (record_id, tag) select unnest(taken.people), tag on conflict do nothing;
    changed := cardinality(taken.people) - tagged;
  end if;

  delete from private.list_taggings as begun where (begun.list_id, begun.user_id, begun.tag) = (list.id, auth.uid(), tag);
  insert into private.list_taggings
  select list.id, auth.uid(), tag, coalesce(is_removing, false), taken.reached
  where taken.reached is not null;

  -- The steps of one tagging share a line of the log.
  about := jsonb_build_object('list', list.name, 'tag', tag);
  if changed > 0 and (
    select (action, details) = (deed, about) and done_at > now() - interval '10 minutes'
    from public.audit_log
    where done_by = auth.uid()
    order by id desc
    limit 1
  ) is not true then
    insert into public.audit_log (action, details) values (deed, about);
  end if;
  return jsonb_build_object('people', changed, 'reached', taken.reached);
end;
$$;

grant execute on function public.tag_list to authenticated;
