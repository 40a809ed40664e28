-- Taking a sheet. Callers who take one at the same moment never wait for each other: each passes over the part of
-- the queue, and the numbers, that another has locked. The index one_sheet_for_a_number has the last word.

-- Naming it shows that one was given this number, though a restore has lost the sheet.
create function private.call_line_id(sheet text, bank text, number text, secret text)
returns uuid
language sql
immutable
return private.lasting_id('call line ' || sheet || ' ' || bank || ' ' || number, secret);

-- Passing over all that the others have locked costs more with each caller in a crowd. So one caller has the head of
-- the queue, and the rest start anywhere among the numbers never tried. Null for the head, which is also for
-- anyone who could take a call back, or a call in another language.
create function private.number_to_start_at(bank uuid, spoken text[])
returns text
language plpgsql
set search_path = ''
set plan_cache_mode = force_generic_plan
set enable_seqscan = off
set jit = off
as $$
declare
  anywhere constant uuid := gen_random_uuid();
begin
  if spoken <> '{en}' or pg_try_advisory_xact_lock(hashtextextended('queue of ' || bank, 0)) then
    return null;
  end if;
  return (
    select number
    from (select * from private.bank_members where record_id >= anywhere order by record_id limit 500) as sample
    where (bank_id, ready_at) = (bank, 'epoch') and (
      select standing <> 'call_back'
      from private.bank_members
      where bank_id = bank and language = 'en' and ready_at <= now()
      order by standing <> 'call_back', ready_at, number
      limit 1
    )
    limit 1
  );
end;
$$;

-- Adds up to `room` lines from the queue. Gives how many, or null when nobody there is ready.
create function private.deal_lines(
  bank private.phone_banks, sheet private.call_sheets, spoken text[], dealt integer, room integer, start_at text
)
returns integer
language plpgsql
set search_path = ''
set plan_cache_mode = force_generic_plan
set enable_seqscan = off
set jit = off
-- Nobody comes up twice, and setting up each cache costs more than the look-ups do.
set enable_memoize = off
as $$
declare
  secret constant text := private.campaign_secret();
  added integer;
begin
  with head as materialized (
    select queued.*
    from unnest(spoken) as offered, lateral (
      select record_id, number, standing, language, ready_at
      from private.bank_members
      where bank_id = bank.id and language = offered
        and (standing <> 'call_back', ready_at, number) >= (start_at is not null, 'epoch', coalesce(start_at, ''))
        and ready_at <= case when start_at is null then now() else 'epoch' end
      order by standing <> 'call_back', ready_at, number
      -- Homes share a number, and a second pass costs far more than a few rows too many.
      limit room * 5 / 2 + 1
      for no key update skip locked
    ) as queued
  ), wanted as (
    select number, min(place) as place
    from (
      -- Few callers have another language, so those who need it come before those whom anyone can call.
      select number, row_number() over (order by standing <> 'call_back', language = 'en', ready_at, number) as place
      from head
    ) as ordered
    group by number
    order by place
    limit room
  ), household as materialized (
    select
      member.record_id, wanted.place, fresh.*,
      fresh.number = wanted.number and is_free and fresh.language = any (spoken) as is_on_line
    from wanted
    join lateral (select * from private.bank_members where number = wanted.number offset 0) as member
      on member.bank_id = bank.id
    -- With `offset 0`, a column that is read twice is worked out once.
    cross join lateral (select * from private.call_standing(bank, member.record_id) offset 0) as fresh
  ), ready as materialized (
    select number, array_agg(distinct person) as people, min(place) as place
    from household
    where is_on_line
    group by number
    having min(ready_at) <= now()
  ), line as (
    insert into private.call_lines (id, sheet_id, position, number, record_ids)
    select
      private.call_line_id(sheet.id::text, bank.id::text, number, secret),
      sheet.id, dealt + row_number() over (order by place) - 1, number, people
    from ready
    where pg_try_advisory_xact_lock(hashtextextended('call ' || number, 0))
    on conflict (number) where is_held do nothing
    returning number
  ), requeued as (
    update private.bank_members as member
    set
      standing = household.standing,
      number = household.number,
      language = household.language,
      ready_at = case
        when not is_on_line then household.ready_at
        when household.number in (table line) then sheet.due_at
        -- Another caller is taking it.
        when household.number in (select number from ready) then now() + interval '1 minute'
        else household.ready_at
      end
    from household
    where (member.record_id, member.bank_id) = (household.record_id, bank.id)
      and member.record_id = any (array(select record_id from head))
  )
  select case when exists (table head) then count(*) end into added from line;
  return added;
end;
$$;

create function private.fill_sheet(bank private.phone_banks, sheet private.call_sheets)
returns integer
language plpgsql
set search_path = ''
as $$
declare
  began constant timestamptz := clock_timestamp();
  -- Two who each have "another language" need not have the same one.
  spoken constant text[] := array(
    select unnest(languages || '{en}') from public.profiles where user_id = sheet.user_id except select 'other'
  );
  start_at text := private.number_to_start_at(bank.id, spoken);
  total integer := 0;
  next_position integer := 0;
  added integer;
begin
  -- After a large ballot file, much of the queue may be passed over. What this gets through stays done.
  while clock_timestamp() < began + interval '1.5 seconds' loop
    added := private.deal_lines(bank, sheet, spoken, next_position, bank.sheet_size - total, start_at);
    exit when added is null and start_at is null;
    start_at := null;
    total := total + coalesce(added, 0);
    exit when total >= bank.sheet_size;
    select coalesce(max(position) + 1, 0) into next_position from private.call_lines where sheet_id = sheet.id;
  end loop;
  return total;
end;
$$;

-- A sheet is a page of the voter list, so nobody can turn through it faster than they could call.
create function private.why_no_more_sheets(caller uuid)
returns text
language plpgsql
stable
set search_path = ''
as $$
begin
  return (
    select case
      when count(*) >= 500 then 'You have taken 500 numbers in 24 hours, which is the most that one caller can.'
      when count(*) filter (where not exists (select from private.calls where line_id = line.id offset 0)) >= 150
        then 'You have handed back 150 numbers uncalled in 24 hours. You can take another sheet tomorrow.'
    end
    from private.call_sheets as sheet
    cross join lateral (select id from private.call_lines where sheet_id = sheet.id offset 0) as line
    where user_id = caller and taken_at > now() - interval '24 hours'
  );
end;
$$;

create function private.why_bank_is_empty(bank private.phone_banks)
returns text
language plpgsql
stable
set search_path = ''
as $$
declare
  waiting record;
begin
  select min(ready_at) filter (where language = 'en') as next_at, count(*) > 0 as is_anyone
  into waiting
  from private.bank_members
  where bank_id = bank.id and ready_at is not null;

  return case
    when waiting.next_at <= now() then 'No sheet is ready just now. Try again in a moment.'
    when waiting.next_at is not null
      then 'Everyone left is on another sheet, or is not due another call yet. Try again later.'
    when waiting.is_anyone then 'Everyone left is waiting for a call in another language.'
    when bank.filled_at is null then 'This phone bank is still being made ready. Try again in a few minutes.'
    else 'There is nobody left to call in this phone bank.'
  end;
end;
$$;

create function private.is_worked_through(sheet uuid)
returns boolean
language plpgsql
stable
set search_path = ''
as $$
begin
  return not exists (
    select
    from private.call_lines as line
    where sheet_id = sheet and case
      when exists (select from private.calls where line_id = line.id) then false
      else (select number from private.describe_line(line)) is not null
    end
  );
end;
$$;

-- Gives {sheet_id, line_count} or {problem}. The phone makes `sheet_id`, so that a retry takes one sheet. The
-- caller's last sheet goes back if every line of it has a result.
create function public.take_call_sheet(bank uuid, sheet_id uuid)
returns jsonb
language plpgsql
security definer
set search_path = ''
-- Plans that were made before the evening's first sheet would otherwise read every sheet and line.
set plan_cache_mode = force_generic_plan
set enable_seqscan = off
set jit = off
as $$
declare
  caller uuid := private.require_user();
  stored private.phone_banks;
  sheet private.call_sheets;
  problem text;
  line_count integer;
begin
  perform private.require_active(caller);
  if sheet_id is null then
    raise sqlstate 'PT400' using message = 'A sheet needs an id.';
  end if;
  perform pg_advisory_xact_lock(hashtextextended('sheets of ' || caller, 0));
  select listed.* into stored
  from private.phone_banks as listed
  join private.bank_callers on bank_id = id
  join public.profiles using (user_id)
  where id = bank and user_id = caller and removed_at is null and email_verified;
  if not found then
    raise sqlstate 'PT403' using message = 'You are not a caller in this phone bank. Ask your organizer for its code.';
  end if;

  select * into sheet from private.call_sheets where id = sheet_id;
  if found then
    if sheet.id is distinct from private.held_sheet() then
      return jsonb_build_object('problem', 'That sheet has gone back. Take a new one.');
    end if;
    select count(*) into line_count from private.call_lines as line where line.sheet_id = sheet.id;
    return jsonb_build_object('sheet_id', sheet.id, 'line_count', line_count);
  end if;

  select * into sheet from private.call_sheets where user_id = caller and returned_at is null;
  problem := case
    when stored.closed_at is not null then 'This phone bank has closed.'
    when not private.is_calling_time(stored) then format(
      'Calling hours are %s to %s.', to_char(stored.opens_at, 'FMHH12:MI AM'), to_char(stored.closes_at, 'FMHH12:MI AM')
    )
  end;
  if problem is null and sheet.id is not null then
    if sheet.id = private.held_sheet() and not private.is_worked_through(sheet.id) then
      problem := 'You already have a sheet. Finish it or hand it back first.';
    else
      perform private.return_sheets(array[sheet.id]);
    end if;
  end if;
  problem := coalesce(problem, private.why_no_more_sheets(caller));
  if problem is not null then
    return jsonb_build_object('problem', problem);
  end if;

  perform private.return_overdue();
  insert into private.call_sheets (id, bank_id, user_id, due_at)
  values (sheet_id, bank, caller, now() + stored.sheet_hours * interval '1 hour')
  returning * into sheet;
  line_count := private.fill_sheet(stored, sheet);
  if line_count = 0 then
    delete from private.call_sheets where id = sheet.id;
    return jsonb_build_object('problem', private.why_bank_is_empty(stored));
  end if;

  perform private.log_bank('call_sheet_taken', stored, jsonb_build_object('numbers', line_count));
  return jsonb_build_object('sheet_id', sheet.id, 'line_count', line_count);
end;
$$;

grant execute on function public.take_call_sheet to authenticated;
