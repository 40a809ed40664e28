-- Who can own an item of the inbox: staff, and the organizers on whose ground it is.

create function private.may_own_item(person uuid, form text, item uuid)
returns boolean
language plpgsql
stable
set search_path = ''
as $$
declare
  ground constant uuid[] := private.ground_of(person, 'inbox.manage');
begin
  return ground is distinct from '{}' and private.is_item_on(form, item, ground);
end;
$$;

-- An item can leave its owner's counties with no write to it: its person moves or is linked, or the map changes.
create function private.standing_owner(owner uuid, form text, item uuid, status text)
returns uuid
language sql
stable
return case when owner is null or status = 'done' then owner when private.may_own_item(owner, form, item) then owner end;

-- Of this item or, given none, of any that the caller has.
create function public.list_inbox_owners(item_form text default null, item_id uuid default null)
returns table (user_id uuid, name text)
language plpgsql
stable
security definer
set search_path = ''
as $$
#variable_conflict use_column
declare
  ground constant uuid[] := private.require_ground('inbox.manage');
begin
  if item_id is not null and not private.is_item_on(item_form, item_id, ground) then
    return;
  end if;
  return query
  select distinct user_id, private.shown_name(person)
  from unnest(private.users_who_can('inbox.manage') || array(select user_id from private.organizers where is_in_force)) as user_id
  join public.profiles as person using (user_id)
  cross join private.ground_of(user_id, 'inbox.manage') as theirs
  where coalesce(theirs && ground, true)
    and (item_id is null or private.is_item_on(item_form, item_id, theirs))
  order by 2, 1;
end;
$$;

grant execute on function public.list_inbox_owners to authenticated;

-- What someone had not finished, and can no longer see, would otherwise look taken care of.
create function private.release_inbox_items()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  ground constant uuid[] := private.ground_of(old.user_id, 'inbox.manage');
  form regclass;
begin
  for form in select private.inbox_tables() loop
    execute format(
      'update %s set owner_id = null
      where owner_id = $1 and %I <> ''done'' and ($2 = ''{}'' or not private.is_item_on($3, id, $2))',
      form,
      private.inbox_status_column(form)
    )
    using old.user_id, ground, split_part(form::text, '.', 2);
  end loop;
  return null;
end;
$$;

create trigger release_inbox_items
after update of role on public.profiles
for each row
when (old.role = 'staff' and new.role <> 'staff')
execute function private.release_inbox_items();

create trigger release_inbox_items
after delete on private.organizer_grants
for each row
when (old.role = 'organizer')
execute function private.release_inbox_items();
