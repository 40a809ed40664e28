-- A member's change of address. A verified one stays until the new one is proved, so that a slip locks nobody
-- out, and no captain loses their turf. An unverified one proves nothing, and goes at once.

create function private.is_address_taken(address text)
returns boolean
language sql
stable
set search_path = ''
as $$
  select exists (select from auth.users where lower(email) = lower(address));
$$;

-- Auth's own change needs its own e-mails, and a backend with an admin API. This is what it would write.
create function private.set_login_address(person uuid, address text)
returns void
language plpgsql
set search_path = ''
as $$
begin
  update auth.users
  set
    email = address,
    -- A reset that went to the former address must not open the account.
    recovery_token = case
      when recovery_token <> '' then encode(extensions.gen_random_bytes(28), 'hex')
      else recovery_token
    end,
    raw_user_meta_data = jsonb_set(raw_user_meta_data, '{email}', to_jsonb(address), false)
  where id = person;

  update auth.identities
  set identity_data = identity_data || jsonb_build_object('email', address), updated_at = now()
  where (user_id, provider) = (person, 'email');

  if to_regclass('auth.one_time_tokens') is not null then
    execute 'delete from auth.one_time_tokens where user_id = $1' using person;
  end if;
end;
$$;

create function private.tell_former_address(profile public.profiles, new_email text, is_done boolean)
returns void
language sql
set search_path = ''
as $$
  select private.queue_email('email-change', profile.email, jsonb_build_object(
    'first_name', profile.first_name, 'new_email', new_email, 'is_done', is_done
  ));
$$;

-- Consent belongs to the address that it was given for. The new one has only what was agreed to for it.
create function private.move_account(profile public.profiles, address text, agreed_wording text, said_by text)
returns void
language plpgsql
set search_path = ''
as $$
begin
  perform private.set_login_address(profile.user_id, address);
  if agreed_wording is not null then
    perform private.record_consent(address, 'email', true, said_by, agreed_wording, 'My Account', profile.user_id);
  end if;
  insert into public.audit_log (action, details) values ('email_changed', '{}');
end;
$$;

-- For a verified account whose new address has been proved. False if someone has signed up with it meanwhile.
create function private.finish_email_change(profile public.profiles, change private.verifications)
returns boolean
language plpgsql
set search_path = ''
as $$
begin
  if private.is_address_taken(change.new_email) then
    return false;
  end if;
  perform set_config('porchlight.proved_address', change.new_email, true);
  perform private.move_account(profile, change.new_email, change.new_email_consent, 'proven');

  update private.messages
  set recipient = private.know_address(change.new_email)
  where (recipient, status) = (private.address_key(profile.email), 'waiting')
    and kind in (
      'welcome', 'application-decision', 'press-inquiry', 'sending-paused', 'rsvp', 'shift-reminder', 'nightly-report'
    )
    and first_tried_at is null;
  perform private.tell_former_address(profile, change.new_email, true);
  return true;
end;
$$;

-- `email_consent` is the wording agreed to for the new address, or null.
create function public.change_my_email(new_email text, password text, email_consent text default null)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  profile public.profiles := private.lock_own_profile();
  address text := lower(btrim(new_email));
  wording text := nullif(email_consent, '');
  enough constant text := 'That is all the e-mails for today. You can ask again tomorrow.';
begin
  call private.check_text('The consent', wording, 1000, false);
  if private.is_email(address) is not true then
    raise sqlstate 'PT400' using message = 'That is not a whole e-mail address.';
  elsif address = lower(profile.email) then
    raise sqlstate 'PT400' using message = 'That is already your address.';
  elsif private.needs_code() then
    -- The codes go to the address, so a password alone must not move it.
    raise sqlstate 'PT403' using message = 'Staff first confirm this device: open the Command Center, and give it a code.';
  elsif not private.is_own_password(password) then
    return private.answer_refusal(403, 'That is not your password.');
  elsif public.count_use('email change', profile.user_id::text, 5, 86400) > 0 then
    return private.answer_refusal(429, 'That was five addresses today. You can try again tomorrow.');
  elsif private.is_address_taken(address) then
    return private.answer_refusal(409, 'An account with this email already exists.');
  end if;

  if profile.email_verified then
    perform private.drop_email_change(profile.user_id);
    if not private.send_verification(profile.user_id, address, wording) then
      raise sqlstate 'PT429' using message = enough;
    end if;
    perform private.tell_former_address(profile, address, false);
  else
    perform private.move_account(profile, address, wording, 'unproven');
    if not exists (select from private.verifications where user_id = profile.user_id) then
      raise sqlstate 'PT429' using message = enough;
    end if;
    perform private.readdress_own_forms(profile.user_id, address, wording);
  end if;
  return '{}';
end;
$$;

create function private.drop_email_change(person uuid)
returns void
language sql
set search_path = ''
as $$
  with dropped as (
    delete from private.verifications
    where user_id = person
      and new_email is not null
    returning new_email
  )
  select private.settle_message(id, 'skipped', 'address_changed')
  from private.messages
  where (kind, status) = ('verification', 'waiting')
    and recipient in (select private.address_key(new_email) from dropped);
$$;

create function public.cancel_email_change()
returns void
language sql
security definer
set search_path = ''
as $$
  select private.drop_email_change((private.lock_own_profile()).user_id);
$$;

grant execute on function public.change_my_email, public.cancel_email_change to authenticated;

-- Whoever asked for the change may have stolen the former password.
create function private.drop_email_change_with_password()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.drop_email_change(new.id);
  return null;
end;
$$;

create trigger drop_email_change
after update of encrypted_password on auth.users
for each row
when (old.encrypted_password is distinct from new.encrypted_password)
execute function private.drop_email_change_with_password();

-- However it was changed, in Supabase's dashboard too. Nobody is opted out: the address may be a stranger's.
create function private.leave_former_address()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  delete from private.sign_in_codes where user_id = new.user_id;
  perform private.settle_message(id, 'skipped', 'address_changed')
  from private.messages
  where (recipient, status) = (private.address_key(old.email), 'waiting')
    and kind in ('verification', 'password-reset', 'sign-in');

  perform private.void_consent(new.user_id, 'The address was changed.', 'My Account', 'email');
  update public.leads
  set email_consent = null
  where converted_to_user_id = new.user_id
    and email_consent is not null;
  return null;
end;
$$;

create trigger leave_former_address
after update of email on public.profiles
for each row
when (private.address_key(old.email) is distinct from private.address_key(new.email))
execute function private.leave_former_address();
