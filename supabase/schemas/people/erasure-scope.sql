-- Whom an erasure or an export is about, and who only shares an address with them. A key is what
-- `private.address_key` gives.

create function private.checked_address_keys(addresses text[], record_ids uuid[])
returns text[]
language plpgsql
stable
set search_path = ''
as $$
declare
  address text;
begin
  if cardinality(record_ids) > 500 then
    raise sqlstate 'PT400' using message = 'Choose at most 500 records.';
  elsif coalesce(cardinality(addresses), 0) not between (coalesce(record_ids, '{}') = '{}')::integer and 10 then
    raise sqlstate 'PT400' using message = 'Enter 1 to 10 e-mail addresses or phone numbers.';
  end if;
  foreach address in array coalesce(addresses, '{}') loop
    if (private.is_email(address) or private.is_phone(address)) is not true then
      raise sqlstate 'PT400' using message =
        format('“%s” is not a whole e-mail address or phone number.', left(address, 60));
    end if;
  end loop;
  return array(select distinct private.address_key(unnest(addresses)));
end;
$$;

create function private.whole_persons(members uuid[])
returns uuid[]
language sql
stable
set search_path = ''
as $$
  select array(select distinct unnest(private.linked_records(id)) from unnest(members) as id where id is not null);
$$;

-- An account's number for texts is only in the ledger.
create function private.keys_of(members uuid[])
returns text[]
language sql
stable
set search_path = ''
as $$
  select array(
    select private.address_key(given)
    from private.given_addresses(members) as given
    where private.is_email(given) or private.is_phone(given)
    union
    select answer.address
    from public.profiles, private.own_answer(user_id, 'text') as answer
    where user_id = any (members) and answer.id is not null
  );
$$;

-- Those that have one of these addresses, had it before or are about to. A voter is found only through
-- a link: the list gives one number to a whole household.
create function private.records_known_by(keys text[])
returns uuid[]
language sql
stable
set search_path = ''
as $$
  select private.contacts_known_by(keys) || array(
    select id
    from private.records
    where kind not in ('voter', 'contact')
      and array[private.address_key(email), private.address_key(phone)] && keys
    union
    select user_id
    from private.consent_ledger
    join public.profiles on user_id = record_id
    where address = any (keys)
  );
$$;

-- Everyone else who can be reached at one of these records' addresses.
create function private.sharing_with(members uuid[])
returns uuid[]
language sql
stable
set search_path = ''
as $$
  select array(
    select unnest(private.records_known_by(private.keys_of(members)))
    union
    select housemate.id
    from private.voters as voter
    join private.voters as housemate using (door_id)
    where voter.id = any (members)
      and private.keys_of(array[housemate.id]) && private.keys_of(members)
    except
    select unnest(members)
  );
$$;

-- What is held under one of these is theirs and nobody else's.
create function private.unshared_keys_of(members uuid[])
returns text[]
language sql
stable
set search_path = ''
as $$
  select array(
    select unnest(private.keys_of(members))
    except
    select unnest(private.keys_of(private.sharing_with(members)))
  );
$$;

-- Of those who were found, the persons who have one of these addresses now. One who had it before may have
-- had it by a slip. Nobody, if the campaign knows them to be several, such as a father and a son.
create function private.holders_of(keys text[], found uuid[])
returns uuid[]
language sql
stable
set search_path = ''
as $$
  select case
    when (select count(*) from private.voters where id = any (holders)) > 1
      or exists (select from private.different_people where one_id = any (holders) and other_id = any (holders))
      then '{}'
    else holders
  end
  from private.whole_persons(array(select id from unnest(found) as id where private.keys_of(array[id]) && keys)) as holders;
$$;

-- The persons asked for, and with `is_asked` false those who may be them too: who share or once had an address,
-- or wait in the review queue. Erasure in src/domain/people/erasure.ts.
create function public.preview_erasure(addresses text[] default '{}', record_ids uuid[] default '{}')
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  keys text[];
  asked uuid[];
  meant uuid[];
  listed uuid[];
begin
  perform private.require_permission('people.erase');
  keys := private.checked_address_keys(addresses, record_ids);
  asked := private.whole_persons(record_ids || private.records_known_by(keys));
  meant := private.whole_persons(record_ids) || private.holders_of(keys, asked);
  listed := private.whole_persons(asked || private.sharing_with(asked) || array(
    select unnest(array[record_id, other_id])
    from private.suggestions
    where (record_id = any (asked) or other_id = any (asked))
      and private.link_obstacle(record_id, other_id) is null
  ));
  keys := keys || private.unshared_keys_of(asked);

  return jsonb_build_object(
    'records', array(
      select to_jsonb(held)
      from (
        select
          id, private.person_of(id) as person_id, id = any (meant) as is_asked, kind, is_archived,
          name, email, phone, address,
          case kind when 'contact' then private.staff_contact(id, null) ->> 'owner_name' end as owner_name,
          (select count(*) from private.visits_about(record.id) where kind = 'voter') as visits,
          (select count(*) from private.staff_notes where record_id = record.id) as notes,
          (select count(*) from private.consent_ledger where record_id = record.id) as consents
        from private.records as record
        where id = any (listed)
        union all
        select id, id, true, 'waiting_change', false, name, email, phone, null, editor_name, 0, 0, 0
        from private.awaited_contacts_known_by(keys)
      ) as held
      order by is_asked desc, id = person_id desc, name, id
    ),
    'consents', (select count(*) from private.consent_ledger where record_id = any (asked)),
    'edits', (select count(*) from public.contact_history where contact_id = any (asked)),
    'messages', cardinality(private.messages_to(keys, asked))
      + (select count(*) from private.replies where number = any (keys)),
    'visits', (select count(*) from private.voters as voter, private.visits_about(voter.id) where id = any (asked)),
    'has_opted_out', exists (select from private.opt_outs where address = any (keys)),
    'has_account', exists (select from public.profiles where user_id = any (asked))
  );
end;
$$;

grant execute on function public.preview_erasure to authenticated;
