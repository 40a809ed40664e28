-- People who scanned an event's QR code and signed up on their own phone. The code is drawn on a
-- volunteer's phone, so a sign-up can reach the server before its event does.

create table private.early_sign_ups (
  contact_id uuid primary key references public.supporter_contacts on delete cascade,
  event_id uuid not null
);

create index on private.early_sign_ups (event_id);

alter table private.early_sign_ups enable row level security;

-- As contactSource in src/domain/events/event.ts. Null for an event that was not found.
create function private.source_at(event public.events)
returns text
language sql
immutable
return 'Event: ' || event.event_type || ' - ' || event.location;

-- An event and its first sign-up may arrive in the same moment, and each must see the other.
create function private.event_lock(event_id uuid)
returns bigint
language sql
immutable
return hashtextextended('event ' || event_id::text, 0);

create function private.credit_early_sign_ups()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform pg_advisory_xact_lock(private.event_lock(new.id));
  with early as (
    delete from private.early_sign_ups
    where event_id = new.id
    returning contact_id
  )
  update public.supporter_contacts
  set
    event_id = new.id,
    source = private.source_at(new),
    met_precinct_id = new.precinct_id,
    precinct_id = case when placement = 'outside' then null else coalesce(precinct_id, new.precinct_id) end
  where id in (select contact_id from early)
    -- A merge may have given it one meanwhile.
    and event_id is null;
  return null;
end;
$$;

create trigger credit_early_sign_ups
after insert on public.events
for each row execute function private.credit_early_sign_ups();

-- For a contact that the caller has just added: after a restore, its event may be on another's phone.
create function private.await_event(contact uuid, event uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform pg_advisory_xact_lock_shared(private.event_lock(event));
  update public.supporter_contacts
  set event_id = event
  where id = contact and exists (select from public.events where id = event);
  if not found then
    insert into private.early_sign_ups (contact_id, event_id) values (contact, event);
  end if;
end;
$$;

grant execute on function private.await_event to authenticated;

-- Whose contact a sign-up becomes. Null makes it staff's: the code is unknown, its owner is
-- deactivated, or it has brought more in a day than any booth could, and must not flood their phone.
create function private.booth_volunteer(code text)
returns uuid
language plpgsql
set search_path = ''
as $$
declare
  volunteer uuid;
begin
  -- Locked, so that a deactivation at the same moment either comes first or hands this contact on.
  select user_id into volunteer from public.activists where referral_code = code and is_active for share;
  if not found or public.count_use('booth-volunteer', volunteer::text, 1000, 86400) > 0 then
    return null;
  end if;
  return volunteer;
end;
$$;

create function private.record_scanned_consent(contact uuid, sign_up jsonb, location text)
returns void
language sql
set search_path = ''
as $$
  select private.record_consent(
    address, channel, true, 'unproven', wording, concat_ws(' at ', 'QR code', location), contact
  )
  from (
    values
      ('email', sign_up ->> 'contact_email', sign_up ->> 'email_consent'),
      ('text', sign_up ->> 'contact_phone_number', sign_up ->> 'text_consent')
  ) as consent (channel, address, wording)
  where wording is not null;
$$;

-- For the function booth-sign-up alone. It answers nothing, and so nothing of who is already known.
create function public.add_booth_sign_up(sign_up jsonb)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  contact uuid := sign_up ->> 'id';
  named_event uuid := sign_up ->> 'event_id';
  event public.events;
  volunteer uuid;
begin
  if exists (select from public.supporter_contacts where id = contact)
    or exists (select from private.former_contacts where id = contact)
  then
    perform private.repeat_consent(contact);
    return;
  end if;

  perform pg_advisory_xact_lock_shared(private.event_lock(named_event));
  select * into event from public.events where id = named_event;
  volunteer := private.booth_volunteer(sign_up ->> 'ref');

  insert into public.supporter_contacts (
    id, supporter_id, is_personal, event_id, precinct_id, source, contact_name, contact_email,
    contact_phone_number, address
  )
  values (
    contact, volunteer, false, event.id, event.precinct_id, coalesce(private.source_at(event), 'QR code'),
    sign_up ->> 'contact_name', sign_up ->> 'contact_email', sign_up ->> 'contact_phone_number',
    sign_up ->> 'address'
  )
  on conflict (id) do nothing;
  if not found then
    return;
  end if;

  perform private.record_scanned_consent(contact, sign_up, event.location);

  if named_event is not null and event.id is null then
    insert into private.early_sign_ups (contact_id, event_id) values (contact, named_event);
  end if;
  if volunteer is not null then
    perform private.poke('person:' || volunteer);
  end if;
end;
$$;

grant execute on function public.add_booth_sign_up to service_role;

-- For the same function, when the browser has shown its key: see forms/corrections.sql. False when it is too
-- late: a day has passed, or the contact has been merged or deleted.
create function public.correct_booth_sign_up(sign_up jsonb)
returns boolean
language plpgsql
security definer
set search_path = ''
as $$
declare
  contact public.supporter_contacts;
begin
  -- Its first try may never have arrived.
  if not exists (select from public.supporter_contacts where id = (sign_up ->> 'id')::uuid) then
    perform public.add_booth_sign_up(sign_up);
    return exists (select from public.supporter_contacts where id = (sign_up ->> 'id')::uuid);
  end if;

  update public.supporter_contacts
  set
    contact_name = sign_up ->> 'contact_name',
    contact_email = sign_up ->> 'contact_email',
    contact_phone_number = sign_up ->> 'contact_phone_number',
    address = sign_up ->> 'address'
  where id = (sign_up ->> 'id')::uuid
    and archived_at is null
    and private.is_correctable(created_at)
  returning * into contact;
  if not found then
    return false;
  end if;

  perform private.void_consent(contact.id, 'The form was corrected.', 'QR code');
  perform private.record_scanned_consent(
    contact.id, sign_up, (select location from public.events where id = contact.event_id)
  );
  if contact.supporter_id is not null then
    perform private.poke('person:' || contact.supporter_id);
  end if;
  return true;
end;
$$;

grant execute on function public.correct_booth_sign_up to service_role;
