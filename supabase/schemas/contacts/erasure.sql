-- The contacts' part of an erasure: see people/erasure.sql.

create function private.history_of_addresses(keys text[])
returns setof public.contact_history
language sql
stable
set search_path = ''
as $$
  select *
  from public.contact_history
  where field in ('contact_email', 'contact_phone_number')
    and (private.address_key(old_value) = any (keys) or private.address_key(new_value) = any (keys));
$$;

-- Those who have one of these addresses, had it before or are about to. The archived are asked for
-- apart, so that the others are found by index.
create function private.contacts_known_by(keys text[])
returns uuid[]
language sql
stable
set search_path = ''
as $$
  select array(
    select id
    from public.supporter_contacts
    where archived_at is null
      and (
        contact_email is not null and private.address_key(contact_email) = any (keys)
        or contact_phone_number is not null and private.address_key(contact_phone_number) = any (keys)
      )
    union
    select id
    from public.supporter_contacts
    where archived_at is not null
      and array[private.address_key(contact_email), private.address_key(contact_phone_number)] && keys
    union
    select contact_id
    from private.history_of_addresses(keys)
    union
    select contact.id
    from private.waiting_with_addresses(keys) as work
    join public.supporter_contacts as contact on contact.id = work.contact_id
  );
$$;

-- Foreign keys take all that hangs on a contact, and triggers tell the phones.
create function private.erase_contacts(keys text[], contacts uuid[])
returns void
language sql
set search_path = ''
as $$
  update private.former_contacts set successor_id = null where successor_id = any (contacts);
  insert into private.former_contacts (id) select unnest(contacts) on conflict do nothing;
  delete from public.supporter_contacts where id = any (contacts);

  -- Someone else's contact may have had the address by mistake. One that shares it keeps it.
  delete from public.contact_history as edit
  using private.history_of_addresses(keys) as found
  where edit.id = found.id;
  select private.forget_answers_for(keys);
$$;

-- A contact that is known only by a number may be a housemate, so it loses just the changes that have
-- the number. The others are erased before they come back. Gives how many contacts there were.
create function private.erase_waiting_changes(keys text[], spared uuid[])
returns integer
language plpgsql
set search_path = ''
as $$
declare
  awaited integer := (select count(*) from private.awaited_contacts_known_by(keys) where id <> all (spared));
begin
  perform private.erase_contacts('{}', array(
    select id
    from private.awaited_contacts_known_by(keys)
    where id <> all (spared) and coalesce(name, email) is not null and not private.is_id_taken(id)
  ));
  delete from private.waiting_work
  where id in (select id from private.waiting_with_addresses(keys) where contact_id <> all (spared));
  return awaited;
end;
$$;
