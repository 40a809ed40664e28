-- Where one person stands in one phone bank. It is worked out from the calls each time, so a late result, an undo
-- and an import need no bookkeeping to come out right.

create function private.is_settling(result text)
returns boolean
language sql
immutable
return result not in ('no_answer', 'left_message', 'call_back', 'texted', 'language_barrier');

-- Why no bank is to call them, whatever their number: 'voted', 'gone' or 'do_not_contact'. No row for most people.
create function private.why_not_to_call(person uuid)
returns table (reason text)
language sql
stable
rows 1
begin atomic
  select reason
  from (
    select case
      when voter.left_at is not null then 'gone'
      when voter.id is not null and not private.is_to_reach(voter) then 'voted'
      when exists (select from private.gone_as(voter.door_id, person)) then 'gone'
      when exists (
        select
        from private.records_with(person) as own
        join private.imported_people as imported using (id)
        where is_deceased
        offset 0
      ) then 'gone'
      when exists (
        select
        from private.records_with(person) as own
        join public.supporter_contacts as contact using (id)
        where do_not_contact and not is_personal and archived_at is null
        offset 0
      ) then 'do_not_contact'
    end
    from (select) as one
    left join private.voters as voter on voter.id = person
    offset 0
  ) as found (reason)
  where reason is not null;
end;

-- For someone who has no row in private.numbers_to_dial.
create function private.why_no_number(person uuid)
returns text
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_generic_plan
set enable_seqscan = off
set jit = off
as $$
declare
  numbers text[];
begin
  -- Most are voters whom the list gives no number.
  if exists (select from private.voters where id = person and phone is null and phones is null)
    and not exists (select from private.links where record_id = person)
  then
    return 'no_number';
  end if;

  numbers := array(
    select private.address_key(given)
    from private.given_addresses(person || array(select id from private.callable_records(person))) as given
  );
  return case
    -- Nothing has been said of most numbers.
    when not exists (select from private.calls where number = any (numbers))
      and not exists (select from private.consent_ledger where address = any (numbers) and answer = 'no')
      then 'no_number'
    when exists (select from unnest(numbers) as number where private.standing(number, 'call') = 'opted_out')
      then 'do_not_call'
    when exists (select from unnest(numbers) as number where private.is_barred(number, person)) then 'bad_number'
    else 'no_number'
  end;
end;
$$;

-- The queue follows its list only every quarter of an hour, and a sheet must hold nobody outside the bank's counties.
create function private.lives_in(person uuid, counties text[])
returns boolean
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_generic_plan
as $$
declare
  home uuid := private.home_precinct(person);
begin
  return exists (select from public.precincts where id = home and county = any (counties));
end;
$$;

-- `standing` is 'to_call' or 'call_back', which have a `ready_at`, or else 'reached', 'tried' (as often as the bank
-- allows), or one of the reasons above. `is_free` is whether they could join a call that is made now.
create function private.call_standing(bank private.phone_banks, record uuid)
returns table (person uuid, standing text, number text, ready_at timestamptz, language text, is_free boolean)
language sql
stable
rows 1
begin atomic
  select
    person, standing, best.number,
    case standing
      when 'call_back' then greatest(own.call_back_at, held.due_at)
      when 'to_call' then greatest('epoch', tries.last_at + bank.hours_between_attempts * interval '1 hour', held.due_at)
    end,
    case
      when exists (
        select
        from private.records_with(person) as theirs,
          lateral (select from private.stated_languages where record_id = theirs.id offset 0) as stated
      ) then coalesce(private.language_of(person), 'en')
      else 'en'
    end,
    held.due_at is null and (standing = 'to_call' or standing = 'call_back' and own.call_back_at <= now())
  from (select coalesce((select person_id from private.links where record_id = record), record) offset 0) as whole (person)
  left join lateral (select number from private.numbers_to_dial(person) order by rank limit 1) as best on true
  cross join lateral (
    select
      bool_or(bank_id = bank.id and result in ('canvassed', 'refused')) as is_reached,
      -- A promise that was made from a door is kept by whichever bank has them.
      (array_agg(call_back_at order by called_at desc, call_back_at))[1] as call_back_at
    from private.calls_about(person)
    where coalesce(bank_id, bank.id) = bank.id and result <> 'texted'
  ) as own
  -- The bank's own tries count toward its limit, and anyone's toward the rest between two. A call and a text from
  -- one line are one try.
  cross join lateral (
    select
      count(distinct coalesce(line_id, id)) filter (
        where bank_id = bank.id and (not private.is_settling(result) or result = 'canvassed' and record_id is null)
      )
        -- The try that found their language leaves one for a caller who speaks it.
        - least(1, count(*) filter (where bank_id = bank.id and result = 'language_barrier' and language <> 'en')) as made,
      max(called_at) as last_at
    from private.calls as call
    where call.number = best.number
  ) as tries
  cross join lateral (
    select max(least(release_at, (select due_at from private.call_sheets where id = sheet_id))) as due_at
    from (
      select sheet_id, release_at from private.call_lines as line where is_held and line.number = best.number
      union all
      select sheet_id, release_at
      from private.records_with(person) as theirs, private.lines_holding(array[theirs.id])
    ) as holding
  ) as held
  cross join lateral (
    select case
      when own.is_reached then 'reached'
      when bank.counties is not null and not private.lives_in(person, bank.counties) then 'gone'
      else coalesce((select reason from private.why_not_to_call(person)), case
        when best.number is null then private.why_no_number(person)
        when own.call_back_at is not null then 'call_back'
        when tries.made >= bank.most_attempts then 'tried'
        else 'to_call'
      end)
    end
    offset 0
  ) as judged (standing);
end;

-- Puts these people where they now belong in a bank's queue, adding any who are new to it.
create function private.queue_members(bank private.phone_banks, records uuid[])
returns void
language plpgsql
set search_path = ''
set plan_cache_mode = force_generic_plan
set enable_seqscan = off
set jit = off
as $$
begin
  if cardinality(records) = 0 then
    return;
  end if;
  insert into private.bank_members (bank_id, record_id, standing, number, ready_at, language)
  select bank.id, record, fresh.standing, fresh.number, fresh.ready_at, fresh.language
  from unnest(records) as record, private.call_standing(bank, record) as fresh
  -- Most of a refresh changes nothing, and then locks nothing.
  where not exists (
    select
    from private.bank_members as member
    where (member.record_id, member.bank_id, member.standing, member.language)
        = (record, bank.id, fresh.standing, fresh.language)
      and (member.number, member.ready_at) is not distinct from (fresh.number, fresh.ready_at)
    offset 0
  )
  order by record
  on conflict (record_id, bank_id) do update
  set (standing, number, ready_at, language) = (excluded.standing, excluded.number, excluded.ready_at, excluded.language);
end;
$$;

-- In every open bank: these people, and whoever shares one of these numbers.
create function private.requeue(records uuid[], numbers text[])
returns void
language plpgsql
set search_path = ''
set plan_cache_mode = force_generic_plan
set enable_seqscan = off
set jit = off
as $$
declare
  bank private.phone_banks;
  members uuid[] := array(select own.id from unnest(records) as record, private.records_with(record) as own);
begin
  for bank in select * from private.phone_banks where closed_at is null order by id loop
    perform private.queue_members(bank, array(
      select record_id from private.bank_members where bank_id = bank.id and record_id = any (members)
      union
      select record_id
      from (select * from private.bank_members where number = any (numbers) offset 0) as sharing
      where bank_id = bank.id
    ));
  end loop;
end;
$$;
