-- Proof that an account's address is its owner's: one e-mail, with a link and with six digits.

-- Each account's latest. It was sent at profiles.email_verification_sent_at.
create table private.verifications (
  user_id uuid primary key references public.profiles on delete cascade,
  code_hash bytea not null,
  token_hash bytea not null unique,
  tries_left integer not null default 5,
  -- The address to which a verified account is moving, and the wording agreed to for it: see email-change.sql.
  new_email text,
  new_email_consent text
);

alter table private.verifications enable row level security;

create function private.has_lapsed(person public.profiles)
returns boolean
language sql
stable
return coalesce(person.email_verification_sent_at + private.code_lifetime('verification') <= now(), true);

create function private.seconds_until_resend(person public.profiles)
returns integer
language sql
stable
return greatest(0, ceil(60 - extract(epoch from now() - person.email_verification_sent_at)));

-- Replaces the earlier code. Each new one brings five more tries, so there are only ten a day:
-- false when those are spent.
create function private.send_verification(person uuid, new_email text default null, new_email_consent text default null)
returns boolean
language plpgsql
set search_path = ''
as $$
declare
  code text := private.random_digits(6);
  token text := encode(extensions.gen_random_bytes(24), 'hex');
  profile public.profiles;
begin
  if public.count_use('verification', person::text, 10, 86400) > 0 then
    return false;
  end if;

  update public.profiles
  set email_verification_sent_at = now()
  where user_id = person
  returning * into profile;

  delete from private.verifications where user_id = person;
  insert into private.verifications (user_id, code_hash, token_hash, new_email, new_email_consent)
  values (person, private.hash_secret(person || code), private.hash_secret(token), new_email, new_email_consent);

  perform private.queue_email(
    'verification',
    coalesce(new_email, profile.email),
    jsonb_build_object('first_name', profile.first_name, 'code', code, 'token', token)
      || case when new_email is null then '{}' else '{"is_change": true}' end::jsonb
  );
  return true;
end;
$$;

-- Locked, so that requests at one moment are counted one by one.
create function private.lock_own_profile()
returns public.profiles
language plpgsql
set search_path = ''
as $$
declare
  profile public.profiles;
begin
  select *
  into profile
  from public.profiles
  where user_id = private.require_user()
  for no key update;
  if not found then
    raise sqlstate 'PT404' using message = 'This account no longer exists.';
  end if;
  return profile;
end;
$$;

create function public.resend_verification()
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  profile public.profiles := private.lock_own_profile();
  wait integer := private.seconds_until_resend(profile);
  latest private.verifications;
begin
  select * into latest from private.verifications where user_id = profile.user_id;
  if profile.email_verified and latest.new_email is null then
    return;
  elsif private.is_email(profile.email) is not true then
    raise sqlstate 'PT400' using message = 'No email address found. Please try signing up again.';
  elsif wait > 0 then
    raise sqlstate 'PT429' using message = format('You can ask again in %s s.', wait);
  elsif not private.send_verification(profile.user_id, latest.new_email, latest.new_email_consent) then
    raise sqlstate 'PT429' using message = 'That is all for today. You can ask again tomorrow.';
  end if;

  update public.profiles
  set verification_reminder_count = verification_reminder_count + 1
  where user_id = profile.user_id;
end;
$$;

-- 'verified', or 'taken' when the address that it proves has become another account's.
create function private.accept_proof(profile public.profiles, proved private.verifications)
returns text
language plpgsql
set search_path = ''
as $$
begin
  if proved.new_email is not null and not private.finish_email_change(profile, proved) then
    return 'taken';
  end if;
  update public.profiles set email_verified = true where user_id = profile.user_id;
  update private.verifications
  set new_email = null, new_email_consent = null
  where user_id = profile.user_id
    and new_email is not null;
  return 'verified';
end;
$$;

-- 'verified', 'wrong', 'locked', 'expired' or 'taken'. An error would roll the spent try back.
create function public.verify_email_code(code text)
returns text
language plpgsql
security definer
set search_path = ''
as $$
declare
  profile public.profiles := private.lock_own_profile();
  latest private.verifications;
begin
  select * into latest from private.verifications where user_id = profile.user_id;
  if profile.email_verified and latest.new_email is null then
    return 'verified';
  elsif not found or private.has_lapsed(profile) then
    return 'expired';
  elsif latest.tries_left = 0 then
    return 'locked';
  elsif latest.code_hash = private.hash_secret(profile.user_id || code) then
    return private.accept_proof(profile, latest);
  end if;

  update private.verifications set tries_left = tries_left - 1 where user_id = profile.user_id;
  return case when latest.tries_left = 1 then 'locked' else 'wrong' end;
end;
$$;

-- 'verified', 'expired', 'taken', 'needs_press' or 'needs_sign_in'. Mail scanners open links and run their
-- scripts, so opening is enough only where the account itself is signed in. A change of address works only
-- there: a stranger at a mistyped one would otherwise be one press from owning the account.
create function public.verify_email_link(token text, is_pressed boolean default false)
returns text
language plpgsql
security definer
set search_path = ''
as $$
declare
  hash bytea := private.hash_secret(token);
  latest private.verifications;
  profile public.profiles;
begin
  call private.limit_visitor('verify_email_link');

  select *
  into profile
  from public.profiles
  where user_id = (select user_id from private.verifications where token_hash = hash)
  for no key update;

  -- Asked again under the lock: the address may have changed while this waited for it.
  select * into latest from private.verifications where token_hash = hash;
  if not found then
    return 'expired';
  elsif profile.email_verified and latest.new_email is null then
    return 'verified';
  elsif private.has_lapsed(profile) then
    return 'expired';
  elsif latest.new_email is not null and profile.user_id is distinct from auth.uid() then
    return 'needs_sign_in';
  elsif is_pressed is not true and profile.user_id is distinct from auth.uid() then
    return 'needs_press';
  end if;
  return private.accept_proof(profile, latest);
end;
$$;

create function public.get_user_verification_status(user_id_param uuid)
returns table (
  email_verified boolean,
  verification_sent_at timestamptz,
  reminder_count integer,
  pending_contacts_count integer,
  seconds_until_resend integer,
  email text,
  new_email text
)
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  ground constant uuid[] := private.organizer_ground();
begin
  if not private.reads_account(user_id_param) then
    return;
  end if;

  return query
  select
    person.email_verified,
    person.email_verification_sent_at,
    person.verification_reminder_count,
    (
      select count(*)::integer
      from public.supporter_contacts
      where supporter_id = person.user_id
        and contact_verification_status = 'pending_user_verification'
        and archived_at is null
        and (supporter_id = auth.uid() or private.is_on_ground(precinct_id, ground))
    ),
    private.seconds_until_resend(person),
    person.email,
    (select latest.new_email from private.verifications as latest where latest.user_id = person.user_id)
  from public.profiles as person
  where person.user_id = user_id_param;
end;
$$;

grant execute on function public.verify_email_link to anon, authenticated;
grant execute on function
  public.resend_verification, public.verify_email_code, public.get_user_verification_status
to authenticated;

create function private.follow_verification()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  update public.supporter_contacts
  set contact_verification_status = 'verified'
  where supporter_id = new.user_id
    and contact_verification_status <> 'verified';

  update public.referrals
  set status = 'activated'
  where referred_id = (select id from public.activists where user_id = new.user_id);
  return null;
end;
$$;

create trigger follow_verification
after update of email_verified on public.profiles
for each row
when (new.email_verified and not old.email_verified)
execute function private.follow_verification();

-- What was sent to the old address must not prove the new one.
create function private.restart_verification()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  -- This is the change that has just been proved.
  if current_setting('porchlight.proved_address', true) = new.email then
    return null;
  end if;
  delete from private.verifications where user_id = new.user_id;
  if private.is_email(new.email) then
    perform private.send_verification(new.user_id);
  end if;
  return null;
end;
$$;

create trigger restart_verification
after update of email on public.profiles
for each row
when (old.email is distinct from new.email)
execute function private.restart_verification();
