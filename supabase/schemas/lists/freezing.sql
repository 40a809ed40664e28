-- Freezing writes a list's next edition, a step for each call. Only the last step puts that edition to use, so
-- until then the list stays whole as it was, live or frozen.

-- `edition` is the list's as the caller saw it, so that a repeat of the last step freezes nothing anew.
-- `people` is how many this step added.
create function public.freeze_list(list_id uuid, edition integer, step integer default 20000)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  list private.lists := private.list_to_change(list_id);
  taken record;
begin
  if list.edition > edition and list.frozen_at is not null then
    return jsonb_build_object('people', 0, 'is_done', true);
  elsif list.edition is distinct from edition then
    raise sqlstate 'PT409' using message = 'This list has been changed since you began.';
  end if;

  -- What an abandoned freezing wrote is no longer who is on the list.
  if (list.freezing_at > now() - interval '2 minutes') is not true then
    delete from private.frozen_members as member where member.list_id = list.id and member.edition > list.edition;
    list.freezing_reached := null;
  end if;

  -- The lock keeps an erasure or a deletion from passing these rows by.
  perform private.lock_links();
  select * into taken from private.list_step(private.confined(list.filter, list.counties), list.freezing_reached, step);
  insert into private.frozen_members (list_id, edition, record_id)
  select list.id, list.edition + 1, unnest(taken.people)
  on conflict do nothing;

  if taken.reached is not null then
    update private.lists set (freezing_reached, freezing_at) = (taken.reached, now()) where id = list.id;
  else
    update private.lists
    set (edition, frozen_at, changed_at, freezing_reached, freezing_at) = (list.edition + 1, now(), now(), null, null)
    where id = list.id;
    delete from private.frozen_members as member where member.list_id = list.id and member.edition <= list.edition;
  end if;
  return jsonb_build_object('people', cardinality(taken.people), 'is_done', taken.reached is null);
end;
$$;

create function public.unfreeze_list(list_id uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  list private.lists := private.list_to_change(list_id);
begin
  update private.lists
  set (frozen_at, changed_at, freezing_reached, freezing_at) = (null, now(), null, null)
  where id = list.id;
  perform private.check_list_and_its_users(list.id, private.require_counties('lists.manage'));
  delete from private.frozen_members as member where member.list_id = list.id;
end;
$$;

grant execute on function public.freeze_list, public.unfreeze_list to authenticated;
