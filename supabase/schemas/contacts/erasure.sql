-- Erases a person who asks for it, by their e-mail addresses and phone numbers. An opt-out stays, and
-- so does an account, which is its owner's to delete.

create function private.checked_address_keys(addresses text[])
returns text[]
language plpgsql
stable
set search_path = ''
as $$
declare
  address text;
begin
  if coalesce(cardinality(addresses), 0) not between 1 and 10 then
    raise sqlstate 'PT400' using message = 'Enter 1 to 10 e-mail addresses or phone numbers.';
  end if;
  foreach address in array addresses loop
    if (private.is_email(address) or private.is_phone(address)) is not true then
      raise sqlstate 'PT400' using message =
        format('“%s” is not a whole e-mail address or phone number.', left(address, 60));
    end if;
  end loop;
  return array(select distinct private.address_key(unnest(addresses)));
end;
$$;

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

-- Those who have one of these addresses, had it before or are about to, and those linked with them. The
-- archived are asked for apart, so that the others are found by index.
create function private.contacts_known_by(keys text[])
returns uuid[]
language sql
stable
set search_path = ''
as $$
  select array(select id from public.supporter_contacts where id in (select unnest(private.linked_records(id)) from unnest(array(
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
  )) as id));
$$;

create function private.forms_known_by(keys text[])
returns table (form regclass, id uuid, fields jsonb)
language plpgsql
stable
set search_path = ''
as $$
declare
  source regclass;
begin
  for source in select private.public_form_tables() loop
    return query execute format(
      'select $2, id, to_jsonb(sent) from %s as sent
      where private.address_key(email) = any ($1) or private.address_key(%s) = any ($1)',
      source,
      coalesce(
        (select attname::text from pg_attribute where (attrelid, attname) = (source, 'phone')), 'null'
      )
    )
    using keys, source;
  end loop;
end;
$$;

-- Erasure in src/features/staff/all-contacts/erasure.ts.
create function public.preview_erasure(addresses text[])
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  keys text[];
  contacts uuid[];
begin
  perform private.require_permission('people.erase');
  keys := private.checked_address_keys(addresses);
  contacts := private.contacts_known_by(keys);

  return jsonb_build_object(
    'records', array(
      select to_jsonb(held)
      from (
        select
          id, case when archived_at is null then 'contact' else 'archived_contact' end as kind,
          contact_name as name, contact_email as email, contact_phone_number as phone,
          private.staff_contact(id) ->> 'owner_name' as owner_name
        from public.supporter_contacts
        where id = any (contacts)
        union all
        select
          id, replace(form::text, 'public.', ''),
          coalesce(fields ->> 'name', (fields ->> 'first_name') || ' ' || (fields ->> 'last_name')),
          fields ->> 'email', fields ->> 'phone', null
        from private.forms_known_by(keys)
        union all
        select id, 'waiting_change', name, email, phone, editor_name
        from private.awaited_contacts_known_by(keys)
      ) as held
      order by name, kind, id
    ),
    'consents', (select count(*) from private.consent_ledger where record_id = any (contacts)),
    'edits', (select count(*) from public.contact_history where contact_id = any (contacts)),
    'messages', cardinality(private.messages_to(keys, contacts)),
    'has_opted_out', exists (select from private.standings where address = any (keys) and standing = 'opted_out'),
    'has_account', exists (select from public.profiles where private.address_key(email) = any (keys))
  );
end;
$$;

create function private.messages_to(keys text[], contacts uuid[])
returns uuid[]
language sql
stable
set search_path = ''
as $$
  select array(
    select id
    from private.messages
    where recipient = any (keys)
    union
    select message.id
    from public.invitations as invitation
    join private.messages as message on message.invitation_id = invitation.id
    where contact_id = any (contacts)
  );
$$;

-- Gives how many there were.
create function private.erase_messages(keys text[], contacts uuid[])
returns integer
language plpgsql
set search_path = ''
as $$
declare
  doomed uuid[] := private.messages_to(keys, contacts);
  addresses text[] := keys || array(select recipient from private.messages where id = any (doomed));
begin
  perform private.revoke_invitation_codes(array(
    select id from private.open_invitation_codes where message_id = any (doomed)
  ));
  -- Or the invitation of someone who shares the address would be shown as waiting for ever.
  perform private.settle_message(id, 'failed', 'erased') from unnest(doomed) as id;
  delete from private.messages where id = any (doomed);
  delete from private.announcement_backlog where address = any (keys);

  delete from private.addresses as known
  where address = any (addresses)
    and private.standing(address, private.channel_of(address)) <> 'opted_out'
    and not exists (select from private.messages where recipient = known.address);
  return cardinality(doomed);
end;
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

-- Every name that each record of the preview has had.
create function private.names_known_by(keys text[])
returns table (id uuid, name text)
language sql
stable
set search_path = ''
as $$
  with contact as (select unnest(private.contacts_known_by(keys)) as id)
  select id, contact_name from public.supporter_contacts join contact using (id)
  union
  select contact_id, old_value
  from public.contact_history
  where contact_id in (table contact) and field = 'contact_name'
  union
  select id, coalesce(fields ->> 'name', fields ->> 'first_name') from private.forms_known_by(keys)
  union
  select id, name from private.awaited_contacts_known_by(keys);
$$;

-- Enough to know them in a phone's late work: see private.predates_erasure.
create function private.remember_erasure(keys text[], spared uuid[])
returns void
language sql
set search_path = ''
as $$
  with named as (
    select id = any (spared) as is_spared, private.first_name_digests(name) as digests
    from private.names_known_by(keys)
    where name is not null
  ),
  written as (select array(select digests[1] from named where not is_spared) as own)
  insert into private.erased_addresses as known (address_hash, first_names, is_shared, spared_names)
  select
    private.hash_secret(unnest(keys)),
    array(
      -- A Chris who is also on record as Christopher is no Christine.
      select distinct unnest(case when digests[2:] && own then digests[:1] else digests end)
      from named
      where not is_spared
    ),
    spared <> '{}',
    array(select unnest(digests) from named where is_spared except select unnest(own))
  from written
  on conflict (address_hash) do update
  set
    erased_at = now(),
    first_names = array(select distinct unnest(known.first_names || excluded.first_names)),
    is_shared = known.is_shared or excluded.is_shared,
    spared_names = excluded.spared_names;
$$;

-- `spared` are the records of the preview that are someone else's. With `opt_out`, the addresses are
-- kept on the opt-out list, so that nobody can invite the person anew.
create function public.erase_person(
  addresses text[],
  spared uuid[] default '{}',
  opt_out boolean default false
)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  keys text[];
  is_repeat boolean;
  contacts uuid[];
  awaited integer;
  sent record;
  forms integer := 0;
  messages integer;
begin
  perform private.require_permission('people.erase');
  keys := private.checked_address_keys(addresses);
  spared := array_remove(coalesce(spared, '{}'), null);
  perform pg_advisory_xact_lock(hashtextextended('erasure', 0));

  is_repeat := array(select private.hash_secret(unnest(keys)))
    <@ array(select address_hash from private.erased_addresses);
  contacts := array(
    select id
    from public.supporter_contacts
    where id = any ((select private.contacts_known_by(keys))::uuid[])
      and id <> all (spared)
    order by id
    for update
  );
  perform private.remember_erasure(keys, spared);
  if opt_out then
    perform private.record_consent(key, channel, false, 'staff', 'Never write to them again', 'Erasure')
    from unnest(keys) as key, unnest('{email, text, call}'::text[]) as channel
    where (channel = 'email') = (key like '%@%');
  end if;
  messages := private.erase_messages(keys, contacts);
  awaited := private.erase_waiting_changes(keys, spared);
  perform private.erase_contacts(keys, contacts);

  for sent in select * from private.forms_known_by(keys) where id <> all (spared) loop
    execute format('delete from %s where id = $1', sent.form) using sent.id;
    forms := forms + 1;
  end loop;

  -- Nothing says whose an address in this cache is, so all of it goes.
  delete from private.geocodes where address_hash is not null;

  if not is_repeat or cardinality(contacts) + awaited + forms + messages > 0 then
    insert into public.audit_log (action, details)
    values ('person_erased', jsonb_build_object(
      'contacts', cardinality(contacts) + awaited, 'forms', forms, 'messages', messages
    ));
  end if;
end;
$$;

grant execute on function public.preview_erasure, public.erase_person to authenticated;
