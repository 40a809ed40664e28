-- The eight digits that confirm a session: see accounts/confirmed-sessions.sql.

-- Each account's latest, until it is used.
create table private.sign_in_codes (
  user_id uuid primary key references public.profiles on delete cascade,
  code_hash bytea not null,
  made_at timestamptz not null default now(),
  tries_left integer not null default 5
);

alter table private.sign_in_codes enable row level security;

create function private.replace_sign_in_code(person uuid)
returns text
language plpgsql
set search_path = ''
as $$
declare
  code text := private.random_digits(8);
begin
  delete from private.sign_in_codes where user_id = person;
  insert into private.sign_in_codes (user_id, code_hash)
  values (person, private.hash_secret(person || code));
  return code;
end;
$$;

-- Each new code brings five more tries, so there are only ten a day.
create function public.send_sign_in_code()
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  profile public.profiles := private.lock_own_profile();
  wait integer := (
    select ceil(60 - extract(epoch from now() - made_at))
    from private.sign_in_codes
    where user_id = profile.user_id
  );
  other_way constant text := 'Whoever runs the campaign''s server can give you one.';
begin
  if not private.needs_code() then
    raise sqlstate 'PT409' using message = 'This device needs no code.';
  elsif (select is_off from private.mail_state) then
    raise sqlstate 'PT409' using message = 'E-mail is off, so no code can be sent. ' || other_way;
  elsif wait > 0 then
    raise sqlstate 'PT429' using message =
      format('A code was made a moment ago. You can ask for another in %s s.', wait);
  elsif public.count_use('sign-in code', profile.user_id::text, 10, 86400) > 0 then
    raise sqlstate 'PT429' using message = 'That was the last code for today. ' || other_way;
  end if;

  perform private.queue_email(
    'sign-in',
    profile.email,
    jsonb_build_object('code', private.replace_sign_in_code(profile.user_id))
  );
end;
$$;

-- 'confirmed', 'wrong', 'locked' or 'expired'. An error would roll the spent try back.
create function public.confirm_sign_in(code text)
returns text
language plpgsql
security definer
set search_path = ''
as $$
declare
  person uuid := (private.lock_own_profile()).user_id;
  latest private.sign_in_codes;
begin
  select * into latest from private.sign_in_codes where user_id = person;
  if not private.needs_code() then
    return 'confirmed';
  elsif not found or latest.made_at + private.code_lifetime('sign-in') <= now() then
    return 'expired';
  elsif latest.tries_left = 0 then
    return 'locked';
  elsif latest.code_hash = private.hash_secret(person || code) then
    delete from private.sign_in_codes where user_id = person;
    insert into private.confirmed_sessions (session_id, user_id)
    values (private.current_session(), person);
    return 'confirmed';
  end if;

  update private.sign_in_codes set tries_left = tries_left - 1 where user_id = person;
  return case when latest.tries_left = 1 then 'locked' else 'wrong' end;
end;
$$;

grant execute on function public.send_sign_in_code, public.confirm_sign_in to authenticated;

-- For `porchlight staff code`, when no e-mail gets through. Nothing is sent.
create function public.create_sign_in_code(address text)
returns text
language plpgsql
security definer
set search_path = ''
as $$
declare
  person uuid;
begin
  select user_id
  into person
  from public.profiles
  where private.address_key(email) = private.address_key(address)
  for no key update;
  if not found or not private.takes_code(person) then
    raise sqlstate 'PT404' using message = format('No staff member or organizer has the address %s.', address);
  end if;

  insert into public.audit_log (action, details)
  values ('sign_in_code_made', jsonb_build_object('user_id', person, 'by_command', true));
  return private.replace_sign_in_code(person);
end;
$$;

grant execute on function public.create_sign_in_code to service_role;
