-- Who may take a bank's sheets: verified volunteers whom staff added, or who typed its code.

-- It takes the place of any earlier code for the bank.
create function public.make_phone_bank_code(bank uuid, hours integer)
returns text
language plpgsql
security definer
set search_path = ''
as $$
declare
  stored private.phone_banks := private.managed_bank(bank);
  made text := private.new_code();
begin
  if (hours between 1 and 7 * 24) is not true then
    raise sqlstate 'PT400' using message = 'A code lasts from one hour to seven days.';
  elsif stored.closed_at is not null then
    raise sqlstate 'PT409' using message = 'This phone bank is closed. Reopen it first.';
  end if;

  delete from private.bank_codes where bank_id = bank;
  insert into private.bank_codes (bank_id, code, expires_at) values (bank, made, now() + hours * interval '1 hour');
  perform private.log_bank('phone_bank_code_made', stored);
  return made;
end;
$$;

-- Those who have joined stay.
create function public.withdraw_phone_bank_code(bank uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.managed_bank(bank);
  delete from private.bank_codes where bank_id = bank;
end;
$$;

-- False if they were in already.
create function private.admit_caller(bank uuid, caller uuid)
returns boolean
language plpgsql
set search_path = ''
as $$
begin
  insert into private.bank_callers as earlier (bank_id, user_id)
  values (bank, caller)
  on conflict (bank_id, user_id) do update
  set (joined_at, removed_at) = (now(), null)
  where earlier.removed_at is not null;
  return found;
end;
$$;

create function public.add_bank_caller(bank uuid, caller uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  stored private.phone_banks := private.managed_bank(bank);
begin
  if (select email_verified from public.profiles where user_id = caller) is not true or not (
    private.may_enlist(caller, null) or exists (select from private.bank_callers where (bank_id, user_id) = (bank, caller))
  ) then
    raise sqlstate 'PT409' using message = 'A caller needs an account with a verified e-mail address.';
  elsif private.is_deactivated(caller) then
    raise sqlstate 'PT409' using message = 'Their account is deactivated. Reactivate it first.';
  elsif private.admit_caller(bank, caller) then
    perform private.log_bank('bank_caller_added', stored, jsonb_build_object('user_id', caller));
  end if;
end;
$$;

create function public.remove_bank_caller(bank uuid, caller uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  stored private.phone_banks := private.managed_bank(bank);
begin
  update private.bank_callers set removed_at = now() where (bank_id, user_id) = (bank, caller) and removed_at is null;
  if found then
    perform private.return_sheets(array(
      select id from private.call_sheets where (bank_id, user_id) = (bank, caller) and returned_at is null
    ));
    perform private.log_bank('bank_caller_removed', stored, jsonb_build_object('user_id', caller));
  end if;
end;
$$;

-- Gives {bank_id, name} or {problem}. An error would roll back the count of tries.
create function public.join_phone_bank(code text)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  caller uuid := private.require_user();
  wait_seconds integer;
  offer private.bank_codes;
  bank private.phone_banks;
  earlier private.bank_callers;
  problem text;
begin
  perform private.require_active(caller);
  wait_seconds := public.count_use('join_phone_bank', caller::text, 10, 15 * 60);
  select * into offer from private.bank_codes as made where made.code = private.tidy_code(join_phone_bank.code);
  select * into bank from private.phone_banks where id = offer.bank_id and closed_at is null;
  select * into earlier from private.bank_callers where (bank_id, user_id) = (bank.id, caller);

  problem := case
    when wait_seconds > 0 then format('Too many tries. Try again in %s min.', ceil(wait_seconds / 60.0))
    when not (select email_verified from public.profiles where user_id = caller)
      then 'Verify your e-mail address first, then try the code again.'
    when bank.id is null then 'That code is not right, or is no longer in use. Check it with your organizer.'
    when earlier.user_id is not null and earlier.removed_at is null then null
    when offer.expires_at <= now() then 'That code has expired. Ask your organizer for a new one.'
    -- Or removing someone would last only until they typed the code again.
    when earlier.removed_at > offer.created_at
      then 'Your time in that phone bank has ended. Ask your organizer for a new code.'
  end;
  if problem is not null then
    return jsonb_build_object('problem', problem);
  end if;

  if private.admit_caller(bank.id, caller) then
    perform private.log_bank('phone_bank_joined', bank);
  end if;
  return jsonb_build_object('bank_id', bank.id, 'name', bank.name);
end;
$$;

-- The open ones that the caller is in: {id, name, hours, is_calling_time, sheet_size}.
create function public.my_phone_banks()
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  caller uuid := private.require_user();
begin
  return to_jsonb(array(
    select jsonb_build_object(
      'id', id,
      'name', name,
      'hours', private.calling_hours(bank),
      'is_calling_time', private.is_calling_time(bank),
      'sheet_size', sheet_size
    )
    from private.phone_banks as bank
    join private.bank_callers on bank_id = id
    where user_id = caller and removed_at is null and closed_at is null
    order by joined_at desc, id
  ));
end;
$$;

grant execute on function
  public.make_phone_bank_code,
  public.withdraw_phone_bank_code,
  public.add_bank_caller,
  public.remove_bank_caller,
  public.join_phone_bank,
  public.my_phone_banks
to authenticated;
