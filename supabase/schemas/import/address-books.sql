-- Brings in an address book, a part at a time, and takes it out again.

-- Imported contacts are personal, and come with no consent whatever the input says.
create function mutations.contact_import_v1(input jsonb, made_at timestamptz)
returns void
language plpgsql
set search_path = ''
as $$
begin
  if jsonb_array_length(input -> 'contacts') > 500 then
    perform private.refuse('too_large');
  end if;

  insert into public.supporter_contacts (
    id, import_id, is_personal, is_shared_with_captain, contact_name, contact_email,
    contact_phone_number, address, city, state, zip_code, notes, source, do_not_contact, created_at
  )
  select
    id,
    (input ->> 'import_id')::uuid,
    true,
    coalesce((input ->> 'is_shared_with_captain')::boolean, false),
    contact_name,
    contact_email,
    contact_phone_number,
    address,
    city,
    state,
    zip_code,
    notes,
    'Import',
    coalesce(do_not_contact, false),
    made_at
  from jsonb_populate_recordset(null::public.supporter_contacts, (
    select jsonb_agg(contact)
    from jsonb_array_elements(input -> 'contacts') as contact
    where not private.erase_on_arrival(contact, made_at)
  ));
end;
$$;

-- The phone may not know yet that someone was invited or has joined, so that is checked here too.
-- Nobody left to remove is no refusal: another phone has undone the same import.
create function mutations.contact_undo_import_v1(input jsonb, made_at timestamptz)
returns void
language plpgsql
set search_path = ''
as $$
begin
  if jsonb_array_length(input -> 'contact_ids') > 500 then
    perform private.refuse('too_large');
  end if;

  delete from public.supporter_contacts
  where id = any (array(select jsonb_array_elements_text(input -> 'contact_ids')::uuid))
    and import_id = (input ->> 'import_id')::uuid
    and supporter_id = (select auth.uid())
    and (status = 'imported' or joined_by is not null and invited_at is null)
    and id not in (select private.contacts_with_queued_invitations());
end;
$$;

grant execute on function mutations.contact_import_v1, mutations.contact_undo_import_v1
to authenticated;
