-- A deactivated person's contacts, and the work that their phone still had to send.
--
-- A held contact is archived, so it is on no phone, in no figure and in no mail. The campaign's wait
-- for staff to hand them on. Personal ones wait for their owner's return.

create table private.held_contacts (
  contact_id uuid primary key references public.supporter_contacts on delete cascade
);

alter table private.held_contacts enable row level security;

create function private.hold_contacts(contact_ids uuid[])
returns void
language sql
set search_path = ''
as $$
  with archived as (
    update public.supporter_contacts
    set archived_at = now()
    where id = any (contact_ids)
      and archived_at is null
    returning id
  )
  insert into private.held_contacts (contact_id)
  select id from archived
  on conflict do nothing;
$$;

-- All at once, for a restore.
create function private.hold_contacts_of(person uuid)
returns void
language sql
set search_path = ''
as $$
  select private.hold_contacts(array(select id from public.supporter_contacts where supporter_id = person));
$$;

-- Of these, only the held come back: one that was deleted stays archived.
create function private.release_contacts(contact_ids uuid[])
returns void
language sql
set search_path = ''
as $$
  with released as (
    delete from private.held_contacts
    where contact_id = any (contact_ids)
    returning contact_id
  )
  update public.supporter_contacts
  set archived_at = null
  where id in (select contact_id from released);
$$;

-- As it is known today, after any merge. Null for what is no id.
create function private.contact_named_by(mutation jsonb)
returns uuid
language plpgsql
set search_path = ''
as $$
begin
  return private.current_contact(substring(
    coalesce(mutation -> 'input' ->> 'contact_id', mutation -> 'input' ->> 'id')
    from '^[0-9a-f]{8}-(?:[0-9a-f]{4}-){3}[0-9a-f]{12}$'
  )::uuid);
end;
$$;

-- The held contacts that a batch names are released for its length, so that a correction can
-- follow its contact in a later request.
create function private.begin_late_work(batch jsonb)
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform set_config('porchlight.late_work', 'on', true);
  perform private.release_contacts(array(
    select id
    from public.supporter_contacts
    where supporter_id = auth.uid()
      and id = any (array(select private.contact_named_by(value) from jsonb_array_elements(batch)))
  ));
end;
$$;

-- What adds to the campaign's records is taken, with changes to what is still theirs. The rest is
-- refused, and so stays on their phone to be seen: a handler might pass over it in silence.
create function private.admit_late_mutation(mutation jsonb)
returns void
language plpgsql
set search_path = ''
as $$
begin
  if mutation ->> 'name' in (
    'contact.add', 'contact.import', 'event.create', 'export.record',
    'visit.record', 'visit.undo', 'door.add', 'door.pin', 'door.edit', 'door.remove',
    'call.record', 'call.undo', 'call.stop', 'errand.record', 'errand.undo', 'errand.finish'
  ) then
    return;
  end if;
  if mutation ->> 'name' !~ '^contact\.(edit|profile|reach|share|sign_up|delete|undo)$' or not exists (
    select
    from public.supporter_contacts
    where id = (select private.contact_named_by(mutation))
      and supporter_id = auth.uid()
      and not private.is_being_handed_over(id)
  ) and not private.was_erased(private.contact_named_by(mutation)) then
    perform private.refuse('account_is_deactivated');
  end if;
end;
$$;

create function private.end_late_work()
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  insert into public.audit_log (action, details)
  select 'contacts_held', jsonb_build_object('contacts', count(*))
  from public.supporter_contacts
  where supporter_id = auth.uid()
    and received_at = now()
    and not is_personal
  having count(*) > 0;

  -- Only those that this request wrote: the deactivation may have thousands still to hold.
  perform private.hold_contacts(array(
    select id from public.supporter_contacts where supporter_id = auth.uid() and sync_stamp = pg_current_xact_id()
  ));
  perform set_config('porchlight.late_work', '', true);
end;
$$;

grant execute on function
  private.contact_named_by,
  private.begin_late_work,
  private.admit_late_mutation,
  private.end_late_work
to authenticated;

-- The campaign's contacts that nobody is working: the held, and those that passed to staff.
create view private.contacts_with_staff with (security_invoker) as
select id, supporter_id, precinct_id
from private.held_contacts
join public.supporter_contacts on id = contact_id
where not is_personal
union all
select id, supporter_id, precinct_id
from public.supporter_contacts
where supporter_id is null
  and archived_at is null;

-- By whom they came from. Those with no owner come last, with no id and no name.
create function public.get_held_contact_groups()
returns table (user_id uuid, name text, contacts integer)
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  ground constant uuid[] := private.require_ground('contacts.manage');
begin
  return query
  select person.user_id, private.shown_name(person), held.contacts
  from (
    select supporter_id, count(*)::integer as contacts
    from private.contacts_with_staff
    where private.is_on_ground(precinct_id, ground)
    group by supporter_id
  ) as held
  left join public.profiles as person on person.user_id = held.supporter_id
  order by 2, 1;
end;
$$;

create function public.get_held_contacts(
  first_row integer,
  row_count integer,
  former_owner_id uuid default null
)
returns table (id uuid, contact_name text, reach text, source text, created_at timestamptz)
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  ground constant uuid[] := private.require_ground('contacts.manage');
begin
  return query
  select
    contact.id,
    contact.contact_name,
    concat_ws(' · ', contact.contact_email, contact.contact_phone_number, contact.address),
    contact.source,
    contact.created_at
  from private.contacts_with_staff as held
  join public.supporter_contacts as contact on contact.id = held.id
  where held.supporter_id is not distinct from former_owner_id
    and private.is_on_ground(held.precinct_id, ground)
  order by contact.created_at desc, contact.id
  offset greatest(first_row, 0)
  limit least(greatest(row_count, 1), 100);
end;
$$;

-- An unverified address proves nothing, so it is given nobody's contacts.
create function private.check_heir(heir_id uuid)
returns void
language plpgsql
set search_path = ''
as $$
declare
  heir public.profiles := private.account_of(heir_id);
begin
  if private.is_deactivated(heir_id) then
    raise sqlstate 'PT409' using message = private.name_of(heir) || ' is deactivated. Choose someone else.';
  elsif not heir.email_verified and not public.user_can(heir_id, 'contacts.manage') then
    raise sqlstate 'PT409' using message =
      private.name_of(heir) || ' must verify their e-mail address before they can be given contacts.';
  end if;
end;
$$;

-- Gives how many were handed on: at most 5,000, to stay within a request's time. With no former
-- owner, it hands on those that have none.
create function public.hand_on_contacts(heir_id uuid, former_owner_id uuid default null)
returns integer
language plpgsql
security definer
set search_path = ''
as $$
declare
  ground uuid[] := private.require_ground('contacts.manage');
  contact_ids uuid[];
begin
  perform private.lock_accounts();
  perform private.lock_pushes_of(former_owner_id);
  -- The caller may have lost it while waiting.
  ground := private.require_ground('contacts.manage');
  if heir_id is distinct from auth.uid() then
    perform private.check_account_is_on(heir_id, ground);
  end if;
  perform private.check_heir(heir_id);

  contact_ids := array(
    select id
    from private.contacts_with_staff
    where supporter_id is not distinct from former_owner_id
      and private.is_on_ground(precinct_id, ground)
    limit 5000
  );
  if cardinality(contact_ids) = 0 then
    raise sqlstate 'PT409' using message = 'These contacts have been handed on already.';
  end if;

  update public.supporter_contacts set supporter_id = heir_id where id = any (contact_ids);
  perform private.release_contacts(contact_ids);

  insert into public.audit_log (action, details)
  values ('contacts_handed_on', jsonb_build_object(
    'user_id', former_owner_id, 'heir_id', heir_id, 'contacts', cardinality(contact_ids)
  ));
  perform private.poke('person:' || heir_id);
  return cardinality(contact_ids);
end;
$$;

grant execute on function
  public.get_held_contact_groups,
  public.get_held_contacts,
  public.hand_on_contacts
to authenticated;
