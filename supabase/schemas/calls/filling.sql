-- Brings a bank's queue into line with its list, a step for each call: people join a live list, and leave it.

-- `people` is how many of the list's this step read. The step after the last begins the list again.
create function private.fill_bank(bank private.phone_banks, step integer default 2000)
returns jsonb
language plpgsql
set search_path = ''
set plan_cache_mode = force_custom_plan
as $$
declare
  taken record;
begin
  select * into taken
  from private.list_step(private.confined(jsonb_build_object('in_list', bank.list_id), bank.counties), bank.fill_reached, step);
  delete from private.bank_members
  where bank_id = bank.id
    and (bank.fill_reached is null or record_id > bank.fill_reached)
    and (taken.reached is null or record_id <= taken.reached)
    and record_id not in (select unnest(taken.people));
  perform private.queue_members(bank, taken.people);
  perform private.attach_waiting_calls('callee');

  update private.phone_banks
  set fill_reached = taken.reached, filled_at = case when taken.reached is null then now() else filled_at end
  where id = bank.id;
  return jsonb_build_object('people', cardinality(taken.people), 'is_done', taken.reached is null);
end;
$$;

-- Only while its callers can take a sheet, since reading a large list is costly.
create function private.banks_to_refresh()
returns setof private.phone_banks
language plpgsql
stable
set search_path = ''
as $$
begin
  return query
  select *
  from private.phone_banks as bank
  where closed_at is null
    and list_id is not null
    -- Staff who are filling it must be the ones to take the last step, or they would start over.
    and (fill_reached is null or staff_step_at is null or staff_step_at < now() - interval '30 seconds')
    and (
      filled_at is null
      or fill_reached is not null
      or filled_at < now() - interval '15 minutes' and private.is_calling_time(bank)
    )
    -- A list that names a figure cannot be read during a recount, and its bank must not hold up the others.
    and case
      when (select private.waiting_marks() is not null) then true
      else not private.checked_filter(jsonb_build_object('in_list', list_id)) @? 'strict $.**.figure'
    end;
end;
$$;

-- For the schedule: one step of one bank. False when none was due.
create function public.refresh_phone_banks()
returns boolean
language plpgsql
security definer
set search_path = ''
as $$
declare
  bank private.phone_banks;
begin
  select * into bank
  from private.phone_banks
  where id in (select id from private.banks_to_refresh())
  order by filled_at nulls first, id
  limit 1
  for no key update skip locked;
  if not found then
    return false;
  end if;
  perform private.fill_bank(bank);
  return true;
end;
$$;

grant execute on function public.refresh_phone_banks to service_role;

create function public.fill_phone_bank(bank uuid, step integer default 2000)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  stored private.phone_banks := private.managed_bank(bank);
begin
  if stored.closed_at is not null then
    raise sqlstate 'PT409' using message = 'This phone bank is closed. Reopen it first.';
  elsif (step between 1 and 5000) is not true then
    raise sqlstate 'PT400' using message = 'A step takes 1 to 5,000 voters.';
  end if;
  update private.phone_banks set staff_step_at = now() where id = bank;
  return private.fill_bank(stored, step);
end;
$$;

grant execute on function public.fill_phone_bank to authenticated;
