-- Which numbers may be dialed for a person, from any phone bank or door.

-- A +1 number with no extension, whose area code is neither a service's, such as 911, nor one that charges.
create function private.is_dialable(phone text)
returns boolean
language sql
immutable
parallel safe
return private.is_textable(phone) and private.phone_key(phone) !~ '^(.11|900)';

-- The records that a caller may learn of. A personal contact is its owner's alone.
create function private.callable_records(person uuid)
returns setof private.records
language plpgsql
stable
rows 1
set search_path = ''
set plan_cache_mode = force_generic_plan
as $$
declare
  members uuid[] := private.linked_records(person);
begin
  return query
  select *
  from private.records
  where id = any (members) and not is_archived and case kind
    when 'voter' then false
    when 'contact' then (select not is_personal from public.supporter_contacts as contact where contact.id = records.id)
    else true
  end
  order by kind <> 'account', created_at desc, id;
end;
$$;

create function private.calls_about(person uuid)
returns setof private.calls
language sql
stable
rows 2
begin atomic
  select call.*
  from private.records_with(person) as own
  join private.called_people as called on called.record_id = own.id
  join private.calls as call on call.id = call_id
  where lifted_at is null;
end;

create function private.is_barred(dialed text, person uuid)
returns boolean
language plpgsql
stable
set search_path = ''
as $$
begin
  return exists (select from private.bad_number_calls(person, array[dialed]))
    or private.standing(dialed, 'call') = 'opted_out';
end;
$$;

-- By `rank`: the voter list's numbers, and then those that they gave. One can come twice.
create function private.numbers_to_dial(person uuid)
returns table (number text, rank bigint, is_listed boolean)
language sql
stable
rows 2
begin atomic
  select key, place, is_listed
  from (
    select given, private.phone_key(given) as key, place, true as is_listed
    from private.voters,
      unnest(phone || case when phones is not null then array(select private.numbers_in(phones)) end)
        with ordinality as listed (given, place)
    where id = person
    union all
    select phone, private.phone_key(phone), 1000 + ordinality, false
    from private.callable_records(person) with ordinality
    where exists (select from private.links where record_id = person offset 0)
      or not exists (select from private.voters where id = person offset 0)
    offset 0
  ) as known
  where case
    when private.is_dialable(given) is not true then false
    -- Nothing has been said of most numbers.
    when exists (select from private.calls as call where call.number = key offset 0)
      or exists (select from private.consent_ledger where address = key and answer = 'no' offset 0)
      then not private.is_barred(key, person)
    else true
  end
  -- Someone who said Do Not Call is not tried at a number that turns up later.
  and not exists (
    select
    from private.calls_about(person) as call
    where case when result = 'do_not_call' then private.standing(call.number, 'call') = 'opted_out' end
    offset 0
  );
end;

create function private.may_text(dialed text)
returns boolean
language sql
stable
return case
  when dialed is null then false
  when exists (select from private.consent_ledger where address = dialed and answer = 'no')
    then private.standing(dialed, 'text') <> 'opted_out'
  else true
end;

-- Shows that a phone was given this number, when a restore has lost whatever gave it.
create function private.proof_of_number(number text)
returns uuid
language plpgsql
stable
set search_path = ''
as $$
begin
  return private.lasting_id('number ' || number, private.campaign_secret());
end;
$$;

-- To be merged into a resident of a door: their best number on the voter list, if they have one that may be dialed.
-- Someone who walks on a host's word alone is given no numbers.
create function private.describe_number(voter private.voters)
returns jsonb
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_generic_plan
set enable_seqscan = off
set jit = off
as $$
begin
  if voter.phone is null and voter.phones is null then
    return '{}';
  end if;
  return coalesce((
    select jsonb_build_object('phone', number, 'phone_proof', private.proof_of_number(number), 'may_text', private.may_text(number))
    from private.numbers_to_dial(voter.id)
    where is_listed
      and exists (select from public.profiles where user_id = auth.uid() and email_verified)
      and not exists (select from private.why_not_to_call(voter.id))
    order by rank
    limit 1
  ), '{}');
end;
$$;

create function private.keys_in(phones jsonb)
returns text[]
language plpgsql
immutable
parallel safe
set search_path = ''
as $$
begin
  return array(select private.phone_key(number) from private.numbers_in(phones) as number);
end;
$$;

-- Most voters have one number at most, which `phone` repeats.
create index on private.voters (private.phone_key(phone) collate "C") where phone is not null;
create index voters_other_numbers on private.voters using gin (private.keys_in(phones))
where phones -> 1 is not null or phones -> 0 ->> 'number' <> coalesce(phone, '');

create function private.voters_at(numbers text[])
returns setof private.voters
language sql
stable
rows 2
begin atomic
  select * from private.voters where phone is not null and private.phone_key(phone) collate "C" = any (numbers)
  union all
  select *
  from private.voters
  where (phones -> 1 is not null or phones -> 0 ->> 'number' <> coalesce(phone, '')) and private.keys_in(phones) && numbers;
end;
