-- Contacts that were merged away or erased. A phone that has not heard of it yet still names them.

create table private.former_contacts (
  id uuid primary key,
  -- The contact that it was merged into. Null when it was erased.
  successor_id uuid references public.supporter_contacts on delete cascade
);

create index on private.former_contacts (successor_id);

alter table private.former_contacts enable row level security;

-- Every phone is told, since any may have sent something about them: see private.erased_since.
create function private.announce_erasure(ids uuid[])
returns void
language sql
set search_path = ''
as $$
  insert into private.sync_departures (table_name, row_id) select 'erased', unnest(ids);
$$;

create function private.announce_erased_contact()
returns trigger
language plpgsql
set search_path = ''
as $$
begin
  perform private.announce_erasure(array[new.id]);
  return null;
end;
$$;

create trigger announce_erased_contact
after insert or update on private.former_contacts
for each row
when (new.successor_id is null)
execute function private.announce_erased_contact();

-- Digests of what `address_key` gives.
create table private.erased_addresses (
  address_hash bytea primary key,
  erased_at timestamptz not null default now()
);

alter table private.erased_addresses enable row level security;

-- The contact that an id stands for today. The lock waits out a merge or an erasure that is under
-- way, and holds off the next until the caller is done.
create function private.current_contact(contact uuid)
returns uuid
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform from public.supporter_contacts where id = contact for key share;
  if found then
    return contact;
  end if;
  return coalesce((select successor_id from private.former_contacts where id = contact), contact);
end;
$$;

-- A mutation for such a contact is answered as applied, and does nothing. A refusal would keep the
-- person's name on the phone, under "Needs attention".
create function private.was_erased(contact uuid)
returns boolean
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  return exists (select from private.former_contacts where id = contact and successor_id is null);
end;
$$;

-- Whether these fields were typed before an address in them was erased. Someone who is met again
-- afterwards can be added again.
create function private.predates_erasure(fields jsonb, made_at timestamptz)
returns boolean
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  return exists (
    select
    from private.erased_addresses
    where erased_at >= made_at
      and address_hash in (
        private.hash_secret(private.address_key(fields ->> 'contact_email')),
        private.hash_secret(private.address_key(fields ->> 'contact_phone_number'))
      )
  );
end;
$$;

-- The same for a new contact. Its id then counts as erased, for the mutations that follow it.
create function private.erase_on_arrival(contact jsonb, made_at timestamptz)
returns boolean
language plpgsql
security definer
set search_path = ''
as $$
begin
  -- Sent again after a restore, perhaps with an address that had been corrected since.
  if private.is_replaying() and private.was_erased((contact ->> 'id')::uuid) then
    return true;
  elsif not private.predates_erasure(contact, made_at) then
    return false;
  end if;

  -- The id is the client's word, and must not silence the edits to someone else's contact.
  insert into private.former_contacts (id)
  select (contact ->> 'id')::uuid
  where not exists (select from public.supporter_contacts where id = (contact ->> 'id')::uuid)
  on conflict do nothing;
  return true;
end;
$$;

grant execute on function
  private.current_contact,
  private.was_erased,
  private.predates_erasure,
  private.erase_on_arrival
to authenticated;
