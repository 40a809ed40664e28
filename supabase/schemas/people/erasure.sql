-- Erases a person who asks for it: every record, and all that hangs on them. An opt-out and a Do Not Walk
-- stay. cli/backup/fates.ts says what becomes of each table.

-- Every name that each of these records has had, and those of the contacts that are awaited.
create function private.names_of(members uuid[], keys text[])
returns table (id uuid, name text)
language sql
stable
set search_path = ''
as $$
  select id, name from private.records where id = any (members)
  union
  select contact_id, old_value from public.contact_history where contact_id = any (members) and field = 'contact_name'
  union
  select id, name from private.awaited_contacts_known_by(keys);
$$;

-- Enough to know them in a phone's late work: see private.predates_erasure.
create function private.remember_erasure(keys text[], theirs uuid[], others uuid[])
returns void
language sql
set search_path = ''
as $$
  with named as (
    select id = any (others) as is_spared, private.first_name_digests(name) as digests
    from private.names_of(theirs || others, keys)
    where name is not null
  ),
  written as (select array(select digests[1] from named where not is_spared) as own)
  insert into private.erased_addresses as known (address_hash, first_names, is_shared, spared_names)
  select
    private.hash_secret(key),
    array(
      -- A Chris who is also on record as Christopher is no Christine.
      select distinct unnest(case when digests[2:] && own then digests[:1] else digests end)
      from named
      where not is_spared
    ),
    others <> '{}',
    array(select unnest(digests) from named where is_spared except select unnest(own))
  from written, (select distinct unnest(keys)) as listed (key)
  on conflict (address_hash) do update
  set
    erased_at = now(),
    first_names = array(select distinct unnest(known.first_names || excluded.first_names)),
    is_shared = known.is_shared or excluded.is_shared,
    spared_names = excluded.spared_names;
$$;

-- Gives how many there were. A guest is what an RSVP's form leaves.
create function private.erase_forms(members uuid[])
returns integer
language plpgsql
set search_path = ''
as $$
declare
  form regclass;
  erased integer;
  total integer := 0;
begin
  for form in select private.public_form_tables() union all select 'private.guests' loop
    execute format('delete from %s where id = any ($1)', form) using members;
    get diagnostics erased = row_count;
    total := total + erased;
  end loop;
  return total;
end;
$$;

-- Rows come before the links' lock, as they do for a phone that deletes a linked contact.
create function private.lock_for_erasure(members uuid[])
returns void
language plpgsql
set search_path = ''
as $$
begin
  perform private.lock_accounts();
  perform private.lock_pushes_of(user_id) from public.profiles where user_id = any (members) order by user_id;
  perform from public.supporter_contacts where id = any (members) or supporter_id = any (members) order by id for update;
  perform from private.voters where id = any (members) order by id for update;
  perform private.lock_links();
end;
$$;

create function private.check_erasable(accounts uuid[])
returns void
language plpgsql
set search_path = ''
as $$
begin
  if exists (select from public.profiles where user_id = any (accounts) and role = 'staff') then
    raise sqlstate 'PT409' using message = 'This person is on the staff. End their staff role first.';
  elsif exists (select from unnest(accounts) as account where private.has_stored_photo(account)) then
    -- Only Storage can delete a file. The app has it do so on hearing this, and asks again.
    raise sqlstate 'PT428' using message = 'Their photo has not been deleted yet. Please try again.';
  end if;
end;
$$;

-- Erases the persons of `record_ids`, and those who are found under `addresses`. An account goes only the
-- first way, since its volunteer's work goes with it. `spared` are the records of the preview that are someone
-- else's. With `opt_out`, their addresses are kept on the opt-out list, so that nobody can invite them anew.
create function public.erase_person(
  addresses text[] default '{}',
  spared uuid[] default '{}',
  opt_out boolean default false,
  record_ids uuid[] default '{}'
)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  keys text[];
  is_repeat boolean;
  theirs uuid[];
  others uuid[];
  accounts uuid[];
  contacts uuid[];
  errands uuid[];
  counts jsonb;
begin
  perform private.require_permission('people.erase');
  keys := private.checked_address_keys(addresses, record_ids);
  spared := array_remove(coalesce(spared, '{}'), null);
  perform private.lock_for_erasure(private.whole_persons(record_ids || private.records_known_by(keys)));

  is_repeat := array(select private.hash_secret(unnest(keys)))
    <@ array(select address_hash from private.erased_addresses);
  theirs := array(
    select unnest(private.whole_persons(array(
      select unnest(record_ids || private.records_known_by(keys)) except select unnest(spared)
    )))
    except
    select unnest(spared)
  );
  accounts := array(
    select user_id from public.profiles where user_id = any (theirs) and user_id = any (private.whole_persons(record_ids))
  );
  perform private.check_erasable(accounts);
  perform private.forget_knowledge(theirs);

  others := spared || private.sharing_with(theirs);
  theirs := accounts || array(select unnest(theirs) except select user_id from public.profiles);
  contacts := array(select id from public.supporter_contacts where id = any (theirs) order by id for update);
  perform private.remember_erasure(keys || private.keys_of(theirs), theirs, others);
  keys := array(select distinct unnest(keys || private.unshared_keys_of(theirs)));
  errands := array(
    select private.errands_asked_by(theirs, array(select id from private.visits where voter_id = any (theirs)))
  );
  perform private.erase_calls(theirs, keys);
  perform private.forget_host(private.events_hosted_by(theirs, keys));
  if opt_out then
    perform private.record_consent(key, channel, false, 'staff', 'Never write to them again', 'Erasure')
    from unnest(keys) as key, unnest('{email, text, call}'::text[]) as channel
    where (channel = 'email') = (key like '%@%');
  end if;

  counts := jsonb_build_object(
    'messages', private.erase_messages(keys, contacts),
    'contacts', private.erase_waiting_changes(keys, spared) + cardinality(contacts),
    'forms', private.erase_forms(theirs),
    'imported', private.erase_imported(theirs),
    'accounts', cardinality(accounts)
  );
  perform private.erase_voter(id) from private.voters where id = any (theirs);
  perform private.close_account(unnest(accounts));
  perform private.erase_contacts(keys, contacts);
  perform private.announce_erased_errands(errands);
  delete from private.second_signatures where private.address_key(signature ->> 'email') = any (keys);
  perform private.forget_export_keys(theirs);
  -- Nothing says whose an address in this cache is, so all of it goes.
  delete from private.geocodes where address_hash is not null;

  if not is_repeat or counts @? '$.* ? (@ > 0)' then
    insert into public.audit_log (action, details) values ('person_erased', counts);
  end if;
end;
$$;

grant execute on function public.erase_person to authenticated;
