-- What befalls an account befalls its contacts, and an imported address book is more than a request has time for.
-- The request settles the account itself. The contacts follow in steps, which `continue_work` takes.
--
-- A step goes by how the account stands now, so the opposite request in the middle only turns the work around.

create table private.account_work (
  user_id uuid primary key references public.profiles on delete cascade,
  -- Nothing is left of the account but the row that its contacts still name.
  is_closing boolean not null default false
);

-- The campaign's contacts that a deactivation has yet to pass on. They go even if their owner is back by then.
create table private.handovers (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references public.profiles on delete cascade,
  -- Null for staff.
  heir_id uuid references public.profiles on delete set null,
  contact_ids uuid[] not null
);

alter table private.account_work enable row level security;
alter table private.handovers enable row level security;

create function private.contacts_in_a_step()
returns integer
language sql
immutable
return 500;

create function private.closing_accounts()
returns uuid[]
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  return array(select user_id from private.account_work where is_closing);
end;
$$;

grant execute on function private.closing_accounts to authenticated;

create policy "a deleted account's personal contacts are nobody's to read"
on public.supporter_contacts
as restrictive
for select to authenticated
using (not is_personal or supporter_id is null or supporter_id <> all ((select private.closing_accounts())::uuid[]));

-- Gives how many will go. Those that are on their way to someone else already are not theirs to give.
create function private.plan_handover(person uuid, heir uuid)
returns integer
language plpgsql
set search_path = ''
as $$
declare
  theirs constant uuid[] := array(
    select id
    from public.supporter_contacts
    where supporter_id = person
      and not is_personal
      -- One that a reactivation has not reached yet is still held.
      and (archived_at is null or exists (select from private.held_contacts where contact_id = id))
    except
    select unnest(contact_ids) from private.handovers where user_id = person
  );
begin
  update private.handovers set heir_id = heir where heir_id = person;
  insert into private.handovers (user_id, heir_id, contact_ids) select person, heir, theirs where theirs <> '{}';
  return cardinality(theirs);
end;
$$;

-- Until a step reaches it, the contact still names the caller, but it is no longer theirs.
create function private.is_being_handed_over(contact uuid)
returns boolean
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  return exists (select from private.handovers where user_id = auth.uid() and contact = any (contact_ids));
end;
$$;

-- For the push of someone who is active again. The contacts that it names come back ahead of their step,
-- or a handler would take them for gone. It looks for any id, since mutations name contacts in several ways.
create function private.release_contacts_named_by(batch jsonb)
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  if exists (select from private.account_work where user_id = auth.uid()) then
    perform private.release_contacts(array(
      select id
      from public.supporter_contacts
      where supporter_id = auth.uid()
        and id = any (array(
          select private.current_contact(named[1]::uuid)
          from regexp_matches(batch::text, '[0-9a-f]{8}-(?:[0-9a-f]{4}-){3}[0-9a-f]{12}', 'g') as named
        ))
    ));
  end if;
end;
$$;

grant execute on function private.is_being_handed_over, private.release_contacts_named_by to authenticated;

-- This and the next three each deal with at most `most` contacts, and give how many.
create function private.hand_over_some(person uuid, most integer)
returns integer
language plpgsql
set search_path = ''
as $$
declare
  handover private.handovers;
  batch uuid[];
  heir uuid;
  done integer := 0;
begin
  for handover in select * from private.handovers where user_id = person loop
    exit when done = most;
    batch := handover.contact_ids[:most - done];
    done := done + cardinality(batch);
    update private.handovers set contact_ids = contact_ids[cardinality(batch) + 1:] where id = handover.id;

    heir := case when not private.is_deactivated(handover.heir_id) then handover.heir_id end;
    with handed as (
      update public.supporter_contacts set supporter_id = heir where id = any (batch) and supporter_id = person returning id
    )
    select array_agg(id) into batch from handed;
    -- Late work or a restore may have held them meanwhile.
    perform private.release_contacts(batch);
    perform private.poke('person:' || heir) where heir is not null;
  end loop;
  delete from private.handovers where user_id = person and contact_ids = '{}';
  return done;
end;
$$;

create function private.hold_some(person uuid, most integer, only_shared boolean)
returns integer
language plpgsql
set search_path = ''
as $$
declare
  batch constant uuid[] := array(
    select id
    from public.supporter_contacts
    where supporter_id = person and archived_at is null and (not only_shared or is_personal and is_shared_with_captain)
    limit most
  );
begin
  perform private.hold_contacts(batch);
  return cardinality(batch);
end;
$$;

create function private.release_some(person uuid, most integer)
returns integer
language plpgsql
set search_path = ''
as $$
declare
  batch constant uuid[] := array(
    select id from public.supporter_contacts join private.held_contacts on contact_id = id where supporter_id = person limit most
  );
begin
  perform private.release_contacts(batch);
  perform private.poke('person:' || person);
  return cardinality(batch);
end;
$$;

-- As deleting the account would: the personal ones go, and the campaign's pass to staff.
create function private.shed_some(person uuid, most integer)
returns integer
language plpgsql
set search_path = ''
as $$
declare
  batch constant uuid[] := array(
    select id from public.supporter_contacts where supporter_id = person order by is_personal desc limit most
  );
begin
  delete from public.supporter_contacts where id = any (batch) and is_personal;
  update public.supporter_contacts set supporter_id = null where id = any (batch);
  return cardinality(batch);
end;
$$;

-- The caller holds the accounts' lock, and that of the person's pushes. What captains' phones hold goes first.
create function private.take_account_step(person uuid, most integer default private.contacts_in_a_step())
returns void
language plpgsql
set search_path = ''
as $$
declare
  is_closing constant boolean := person = any (private.closing_accounts());
  is_away constant boolean := private.is_deactivated(person);
  room integer := most;
begin
  if is_away then
    room := room - private.hold_some(person, room, only_shared => true);
  end if;
  room := room - private.hand_over_some(person, room);
  room := room - case
    when is_closing then private.shed_some(person, room)
    when is_away then private.hold_some(person, room, only_shared => false)
    else private.release_some(person, room)
  end;

  if room = 0 then
    insert into private.account_work (user_id) values (person) on conflict do nothing;
  elsif is_closing then
    delete from auth.users where id = person;
  else
    delete from private.account_work where user_id = person;
  end if;
end;
$$;

create function private.contacts_left(person uuid)
returns integer
language plpgsql
stable
set search_path = ''
as $$
declare
  is_closing constant boolean := person = any (private.closing_accounts());
  is_away constant boolean := private.is_deactivated(person);
begin
  return (
    select count(*)
    from public.supporter_contacts
    where supporter_id = person
      and (
        is_closing
        or case when is_away then archived_at is null else exists (select from private.held_contacts where contact_id = id) end
        or id in (select unnest(contact_ids) from private.handovers where user_id = person)
      )
  );
end;
$$;

-- `change` is 'deactivated', 'reactivated' or 'deleted'. A deleted account has no name.
create function public.get_account_work()
returns table (user_id uuid, name text, change text, contacts_left integer)
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  perform private.require_permission('accounts.manage');
  return query
  select
    work.user_id,
    case when not is_closing then private.name_of(person) end,
    case when is_closing then 'deleted' when is_active then 'reactivated' else 'deactivated' end,
    private.contacts_left(work.user_id)
  from private.account_work as work
  join public.profiles as person on person.user_id = work.user_id
  join public.activists as activist on activist.user_id = work.user_id
  order by 2, 1;
end;
$$;

grant execute on function public.get_account_work to authenticated;
