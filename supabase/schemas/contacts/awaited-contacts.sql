-- Finds a person in the work that waits since a restore, for erasure.sql.

-- Changes that give a contact one of these addresses, take it away, or record its consent.
create function private.waiting_with_addresses(keys text[])
returns table (id uuid, contact_id uuid, user_id uuid, input jsonb, address text)
language sql
stable
set search_path = ''
as $$
  select work.id, coalesce(former.successor_id, work.about), work.user_id, work.input, named.address
  from private.waiting_work as work
  left join private.former_contacts as former on former.id = work.about
  cross join lateral (
    select jsonb_array_elements_text(
      jsonb_path_query_array(work.input, '$.*.contact_email')
        || jsonb_path_query_array(work.input, '$.*.contact_phone_number')
        || jsonb_path_query_array(work.input, '$.consents.address')
    )
  ) as named (address)
  where work.lacks = 'contact' and private.address_key(named.address) = any (keys);
$$;

-- The contacts of that work which have yet to come back, with as much as any of their changes tell.
create function private.awaited_contacts_known_by(keys text[])
returns table (id uuid, name text, email text, phone text, editor_name text)
language sql
stable
set search_path = ''
as $$
  select
    contact_id,
    (
      select input #>> '{changes,contact_name}'
      from private.waiting_work
      where about = contact_id and input #>> '{changes,contact_name}' is not null
      order by made_at desc
      limit 1
    ),
    min(address) filter (where address like '%@%'),
    min(address) filter (where address not like '%@%'),
    min(private.name_of(editor))
  from private.waiting_with_addresses(keys) as work
  left join public.profiles as editor on editor.user_id = work.user_id
  where not exists (select from public.supporter_contacts as contact where contact.id = work.contact_id)
  group by contact_id;
$$;
