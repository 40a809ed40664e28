-- Opening a phone bank, changing it, and closing it. An organizer has those that were opened for none but their
-- counties, and to them any other is not there.

create function private.managed_bank(bank uuid)
returns private.phone_banks
language plpgsql
set search_path = ''
as $$
declare
  stored private.phone_banks;
  own_counties text[] := private.require_counties('calls.manage');
begin
  select * into stored from private.phone_banks where id = bank and private.is_within(counties, own_counties) for no key update;
  if not found then
    raise sqlstate 'PT404' using message = 'There is no such phone bank.';
  end if;
  return stored;
end;
$$;

create function private.log_bank(action text, bank private.phone_banks, more jsonb default '{}')
returns void
language plpgsql
set search_path = ''
as $$
begin
  insert into public.audit_log (action, details) values (action, jsonb_build_object('bank', bank.name) || more);
end;
$$;

-- As the table's constraints, in words.
create function private.check_bank(bank private.phone_banks)
returns void
language plpgsql
set search_path = ''
as $$
declare
  problem text := case
    when (bank.sheet_size between 5 and 50) is not true then 'A sheet has 5 to 50 numbers.'
    when (bank.sheet_hours between 1 and 72) is not true then 'A sheet is kept for 1 to 72 hours.'
    when (bank.most_attempts between 1 and 10) is not true then 'A number is tried 1 to 10 times.'
    when (bank.hours_between_attempts between 1 and 336) is not true then 'Tries are 1 to 336 hours apart.'
    when (bank.opens_at >= '08:00' and bank.closes_at <= '21:00') is not true
      then 'Calling hours lie between 8:00 AM and 9:00 PM.'
    when bank.opens_at >= bank.closes_at then 'Calling hours must end after they start.'
    when bank.time_zone is null then null
    when not exists (select from pg_timezone_names where name = bank.time_zone) then 'That time zone is not known.'
  end;
begin
  if problem is not null then
    raise sqlstate 'PT400' using message = problem;
  end if;
end;
$$;

-- `bank` has the `id`, which the browser makes, and what is to change. A new one needs `name` and `list_id`.
create function public.save_phone_bank(bank jsonb)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  stored private.phone_banks;
  given private.phone_banks;
  is_new boolean;
  own_counties text[] := private.require_counties('calls.manage');
begin
  begin
    given := jsonb_populate_record(given, bank);
  exception when data_exception then
    raise sqlstate 'PT400' using message = 'A phone bank''s limits are whole numbers, and its hours are times of day.';
  end;
  if given.id is null then
    raise sqlstate 'PT400' using message = 'A phone bank needs an id.';
  end if;

  perform private.lock_lists();
  -- For the table's defaults.
  insert into private.phone_banks (id, name, counties) values (given.id, 'New', own_counties) on conflict do nothing;
  is_new := found;
  stored := private.managed_bank(given.id);
  given := jsonb_populate_record(stored, case when is_new then '{"name": null}' || bank else bank end);
  given.name := btrim(regexp_replace(given.name, '[[:space:][:cntrl:]]+', ' ', 'g'));
  call private.check_text('The phone bank''s name', given.name, 100, true);
  perform private.check_bank(given);
  if not exists (select from private.lists_seen_from(stored.counties, array[given.list_id])) then
    raise sqlstate 'PT400' using message = case
      when own_counties is null and exists (select from private.lists where id = given.list_id)
        then 'That list is for other counties than this phone bank.'
      else 'Choose a saved list to call.'
    end;
  end if;

  update private.phone_banks
  set
    name = given.name,
    list_id = given.list_id,
    sheet_size = given.sheet_size,
    sheet_hours = given.sheet_hours,
    most_attempts = given.most_attempts,
    hours_between_attempts = given.hours_between_attempts,
    opens_at = given.opens_at,
    closes_at = given.closes_at,
    time_zone = given.time_zone,
    named_script_id = private.chosen_script(given.named_script_id::text)
  where id = given.id;

  if (given.list_id, given.most_attempts, given.hours_between_attempts)
    is distinct from (stored.list_id, stored.most_attempts, stored.hours_between_attempts)
  then
    update private.phone_banks set (filled_at, fill_reached) = (null, null) where id = given.id;
    delete from private.bank_members where bank_id = given.id and given.list_id is distinct from stored.list_id;
  end if;
  -- A sheet travels with its bank's name and hours.
  update private.call_sheets set sync_stamp = pg_current_xact_id() where bank_id = given.id and returned_at is null;
  if is_new then
    perform private.log_bank('phone_bank_opened', given);
  end if;
end;
$$;

-- Its sheets go back. Results that are on their way still count.
create function public.close_phone_bank(bank uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  stored private.phone_banks := private.managed_bank(bank);
begin
  if stored.closed_at is null then
    update private.phone_banks set (closed_at, filled_at, fill_reached) = (now(), null, null) where id = bank;
    perform private.return_sheets(array(
      select id from private.call_sheets where bank_id = bank and returned_at is null
    ));
    perform private.log_bank('phone_bank_closed', stored);
  end if;
end;
$$;

-- Fill it again afterward: a closed bank's queue is not kept up.
create function public.reopen_phone_bank(bank uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  stored private.phone_banks := private.managed_bank(bank);
begin
  if stored.list_id is null then
    raise sqlstate 'PT409' using message = 'Its list has been deleted. Choose another list first.';
  elsif stored.closed_at is not null then
    update private.phone_banks set closed_at = null where id = bank;
    perform private.log_bank('phone_bank_opened', stored);
  end if;
end;
$$;

grant execute on function public.save_phone_bank, public.close_phone_bank, public.reopen_phone_bank to authenticated;
