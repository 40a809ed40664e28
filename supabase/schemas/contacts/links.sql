-- Several owners' contacts for one person. One of them stands for the group, and the others name it
-- in `duplicate_of`. Their fields stay apart.

create function private.progress(status text)
returns integer
language sql
immutable
return array_position(array['imported', 'invited', 'joined'], status);

-- These contacts, and all that are linked with them.
create function private.linked_with(contact_ids uuid[])
returns uuid[]
language sql
stable
set search_path = ''
as $$
  with head as (
    select coalesce(duplicate_of, id) as id
    from public.supporter_contacts
    where id = any (contact_ids)
  )
  select array(
    select id from head
    union
    select member.id from public.supporter_contacts as member join head on head.id = member.duplicate_of
  );
$$;

-- Two changes to one group must not each choose a head.
create function private.lock_links()
returns void
language sql
set search_path = ''
as $$
  select pg_advisory_xact_lock(hashtextextended('contact links', 0));
$$;

-- Makes one group of these. The furthest along stands for it, then one who can be e-mailed, then the
-- first met. An archived contact leaves it.
create function private.group_contacts(members uuid[])
returns void
language sql
set search_path = ''
as $$
  with head as (
    select id
    from public.supporter_contacts
    where id = any (members)
      and archived_at is null
    order by private.progress(status) desc, contact_email is null, created_at, id
    limit 1
  ),
  wanted as (
    select id, case when archived_at is null then nullif((select id from head), id) end as head_id
    from public.supporter_contacts
    where id = any (members)
  )
  update public.supporter_contacts as contact
  set duplicate_of = head_id
  from wanted
  where contact.id = wanted.id
    and contact.duplicate_of is distinct from head_id;
$$;

create function private.regroup_contacts()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  if old.duplicate_of is null
    and not exists (select from public.supporter_contacts where duplicate_of = old.id)
  then
    return null;
  end if;

  perform private.lock_links();
  perform private.group_contacts(case tg_op
    when 'UPDATE' then private.linked_with(array[old.id])
    else array(select id from public.supporter_contacts where duplicate_of = old.id)
  end);
  return null;
end;
$$;

create trigger regroup_contacts
after update of status, archived_at, contact_email on public.supporter_contacts
for each row
when (
  (old.status, old.archived_at, old.contact_email is null)
  is distinct from (new.status, new.archived_at, new.contact_email is null)
)
execute function private.regroup_contacts();

-- Triggers fire in the order of their names. The capital puts this one before the foreign key's
-- own, "RI_…", which would scatter the group.
create trigger "Hand on the group"
after delete on public.supporter_contacts
for each row
when (old.duplicate_of is null)
execute function private.regroup_contacts();

create function public.link_contacts(one_id uuid, other_id uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  members uuid[];
begin
  perform private.require_permission('contacts.manage');
  perform private.lock_contacts(array[one_id, other_id]);
  if (
    select count(distinct coalesce(supporter_id::text, '')) < 2
    from public.supporter_contacts
    where id in (one_id, other_id)
  ) then
    raise sqlstate 'PT409' using message = 'These contacts have the same owner. Merge them instead.';
  end if;

  perform private.lock_links();
  members := private.linked_with(array[one_id, other_id]);
  if exists (
    select
    from private.dismissed_pairs as pair
    where pair.one_id = any (members)
      and pair.other_id = any (members)
  ) then
    raise sqlstate 'PT409' using message =
      'That would link two contacts who were found to be two people. Restore them under Dismissed first.';
  end if;
  if other_id <> all (private.linked_with(array[one_id])) then
    perform private.group_contacts(members);
    insert into public.audit_log (action, details)
    values ('contacts_linked', jsonb_build_object('contact_id', one_id, 'other_id', other_id));
  end if;
end;
$$;

-- The rest of its group stay together.
create function public.unlink_contact(target_contact_id uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  rest uuid[];
begin
  perform private.require_permission('contacts.manage');
  perform private.lock_contacts(array[target_contact_id]);
  perform private.lock_links();

  rest := array_remove(private.linked_with(array[target_contact_id]), target_contact_id);
  if cardinality(rest) > 0 then
    perform private.group_contacts(array[target_contact_id]);
    perform private.group_contacts(rest);
    insert into public.audit_log (action, details)
    values ('contact_unlinked', jsonb_build_object('contact_id', target_contact_id));
  end if;
end;
$$;

grant execute on function public.link_contacts, public.unlink_contact to authenticated;
