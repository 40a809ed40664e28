-- Staff and organizers save, rename and delete lists.

-- Two saves must not each take one name, or each close half of a circle.
create function private.lock_lists()
returns void
language sql
set search_path = ''
as $$
  select pg_advisory_xact_lock(hashtextextended('lists', 0));
$$;

create function private.list_to_change(list_id uuid)
returns private.lists
language plpgsql
set search_path = ''
as $$
declare
  own_counties text[] := private.counties_of_caller('lists.manage');
  list private.lists;
begin
  perform private.lock_lists();
  perform from private.lists where id = list_id for no key update;
  list := private.list_seen_from(list_id, own_counties);
  if not private.is_within(list.counties, own_counties) then
    raise sqlstate 'PT403' using message = 'This list is not yours to change. Make a copy of it instead.';
  end if;
  return list;
end;
$$;

create function private.lists_naming(list_id uuid)
returns setof private.lists
language sql
stable
set search_path = ''
as $$
  select *
  from private.lists
  where jsonb_path_exists(filter, 'lax $.**.in_list ? (@ == $id)', jsonb_build_object('id', list_id));
$$;

-- A list is a part of each live list that names it, so a change must leave all of them within the limits.
create function private.check_list_and_its_users(list_id uuid, own_counties text[])
returns void
language plpgsql
set search_path = ''
as $$
declare
  list private.lists;
begin
  for list in
    with recursive touched (id) as (
      select list_id
      union
      select naming.id from touched, private.lists_naming(touched.id) as naming where naming.frozen_at is null
    )
    select * from private.lists where id in (table touched) order by id <> list_id
  loop
    begin
      perform private.checked_filter(jsonb_build_object('in_list', list.id));
    exception when sqlstate 'PT413' then
      raise sqlstate 'PT413' using message = format(
        '%s would be too large. %s',
        coalesce((select '“' || name || '”' from private.lists_seen_from(own_counties, array[list.id])), 'Another list'),
        sqlerrm
      );
    end;
  end loop;
end;
$$;

-- SavedList in src/domain/lists/saved-list.ts.
create function public.get_lists()
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  own_counties text[] := private.counties_of_caller('lists.manage');
begin
  return to_jsonb(array(
    select jsonb_build_object(
      'id', id, 'name', name, 'filter', filter, 'frozen_at', frozen_at, 'edition', edition, 'changed_at', changed_at,
      'counties', counties, 'can_change', private.is_within(counties, own_counties),
      'is_of_round', id in (
        select list_id from private.rounds as round where list_id is not null and private.criteria_of(round) is not null
      ),
      'is_half_frozen', coalesce(freezing_at > now() - interval '7 days', false),
      'taggings', array(
        select jsonb_build_object('tag', tag, 'is_removing', is_removing, 'after', reached)
        from private.list_taggings
        where (list_id, user_id) = (id, auth.uid())
        order by tag
      )
    )
    from private.lists_seen_from(own_counties)
    order by lower(name), id
  ));
end;
$$;

-- The caller makes a new list's id, so that a retry stores one. `seen` is the name and the filter that the editor
-- began from: only what differs from it is written, and nothing if a colleague has changed that too.
create function public.save_list(list_id uuid, name text, filter jsonb, seen jsonb default '{}')
returns void
language plpgsql
security definer
set search_path = ''
as $$
#variable_conflict use_variable
declare
  own_counties text[] := private.counties_of_caller('lists.manage');
  made_for text[] := own_counties;
  stored private.lists;
  is_renamed boolean;
  is_refiltered boolean;
begin
  if list_id is null then
    raise sqlstate 'PT400' using message = 'A list needs an id.';
  end if;
  name := btrim(regexp_replace(name, '[[:space:][:cntrl:]]+', ' ', 'g'));
  call private.check_text('The list''s name', name, 80, true);
  perform private.lock_lists();

  if seen <> '{}' and not exists (select from private.lists_seen_from(own_counties, array[list_id])) then
    raise sqlstate 'PT409' using message = 'This list has been deleted since you began.';
  elsif exists (select from private.lists where id = list_id) then
    stored := private.list_to_change(list_id);
    made_for := stored.counties;
  end if;
  perform private.checked_filter(private.asked_filter(filter, own_counties), list_id);
  is_renamed := name is distinct from stored.name and name is distinct from seen ->> 'name';
  is_refiltered := filter is distinct from stored.filter and filter is distinct from seen -> 'filter';

  if not (is_renamed or is_refiltered) then
    return;
  elsif is_renamed and stored.name is distinct from seen ->> 'name'
    or is_refiltered and stored.filter is distinct from seen -> 'filter'
  then
    raise sqlstate 'PT409' using message = 'This list has been changed since you began.';
  elsif is_refiltered and stored.frozen_at is not null then
    raise sqlstate 'PT409' using message = 'This list is frozen. Make it live to change its conditions.';
  elsif is_refiltered and private.names_unseen_list(filter, made_for) then
    raise sqlstate 'PT400' using message = 'A list that is made for some counties cannot name a list of other counties.';
  elsif is_renamed and exists (
    select from private.lists_seen_from(made_for) as other where lower(other.name) = lower(name) and other.id <> list_id
  ) then
    raise sqlstate 'PT409' using message = format('There is already a list called “%s”.', name);
  end if;

  insert into private.lists as list (id, name, filter, counties)
  values (list_id, name, filter, made_for)
  on conflict (id) do update
  set
    name = case when is_renamed then excluded.name else list.name end,
    filter = case when is_refiltered then excluded.filter else list.filter end,
    -- A freezing that is under way has followed the old filter, and must start over.
    freezing_at = case when not is_refiltered then list.freezing_at end,
    changed_at = now();
  perform private.check_list_and_its_users(list_id, own_counties);
end;
$$;

grant execute on function public.get_lists, public.save_list to authenticated, service_role;

create function public.delete_list(list_id uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  own_counties text[] := private.require_counties('lists.manage');
  users text;
  list_name text;
begin
  perform private.lock_lists();
  if not exists (select from private.lists_seen_from(own_counties, array[list_id])) then
    return;
  end if;
  list_name := (private.list_to_change(list_id)).name;
  perform from private.lists where id = list_id for update;

  select string_agg(
    case when is_seen then format('the %s “%s”', kind, name) else format('a %s elsewhere', kind) end,
    ', ' order by kind, name
  )
  into users
  from (
    select 'list' as kind, name, id in (select id from private.lists_seen_from(own_counties)) as is_seen
    from private.lists_naming(list_id)
    union
    select 'round', name, coalesce(private.precincts_of_round(round) && private.precincts_in(own_counties), true)
    from private.rounds as round
    where round.list_id = delete_list.list_id
    union
    select 'phone bank', name, private.is_seen_from(bank.counties, own_counties)
    from private.phone_banks as bank
    where bank.list_id = delete_list.list_id and closed_at is null
  ) as used_by;
  if users is not null then
    raise sqlstate 'PT409' using message = format('“%s” cannot be deleted, since it is used by %s.', list_name, users);
  end if;

  delete from private.lists where id = list_id;
  insert into public.audit_log (action, details) values ('list_deleted', jsonb_build_object('list', list_name));
end;
$$;

grant execute on function public.delete_list to authenticated;
