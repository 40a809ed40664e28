create table public.profiles (
  user_id uuid primary key references auth.users on delete cascade,
  first_name text not null default '' check (char_length(first_name) <= 60),
  last_name text not null default '' check (char_length(last_name) <= 60),
  email text,
  phone text check (char_length(phone) <= 40),
  avatar_url text,
  role text not null default 'activist' check (role in ('activist', 'staff')),
  email_verified boolean not null default false,
  email_verified_at timestamptz,
  email_verification_sent_at timestamptz,
  verification_reminder_count integer not null default 0,
  allow_name_featured boolean not null default false,
  created_at timestamptz not null default now(),
  sync_stamp xid8 not null default pg_current_xact_id(),
  -- Those in which they can talk with a voter, besides English.
  languages text[] not null default '{}',

  constraint profile_languages_are_known check (
    languages <@ private.language_codes() and array_ndims(languages) = 1 and cardinality(languages) <= 20
  )
);

alter table public.profiles enable row level security;
grant all on public.profiles to service_role;
grant select on public.profiles to authenticated;
-- The role and the verification are missing on purpose: only the server sets them.
grant update (first_name, last_name, allow_name_featured, languages) on public.profiles to authenticated;

-- For the policies: the accounts of those who live in the caller's counties. None for anyone but an organizer.
create function private.accounts_in_own_counties()
returns table (user_id uuid, activist_id uuid)
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  ground constant uuid[] := private.granted_precincts('accounts.read');
begin
  if ground <> '{}' then
    return query
    select activist.user_id, id
    from public.activists as activist
    where activist.user_id in (select private.accounts_on(ground));
  end if;
end;
$$;

grant execute on function private.accounts_in_own_counties to authenticated;

create policy "people read their own profile, and staff read all"
on public.profiles
for select to authenticated
using (
  user_id = (select auth.uid())
  or (select private.can('accounts.read'))
  or user_id in (select user_id from private.accounts_in_own_counties())
);

create policy "people change their own profile"
on public.profiles
for update to authenticated
using (user_id = (select auth.uid()));

create function private.name_of(person public.profiles)
returns text
language sql
immutable
return coalesce(nullif(btrim(person.first_name || ' ' || person.last_name), ''), person.email);

-- Beside their work, where an organizer may read it. An e-mail address stands in for a name only for staff.
create function private.shown_name(person public.profiles)
returns text
language sql
stable
return case
  when btrim(person.first_name || person.last_name) <> '' then private.name_of(person)
  when person.user_id is null then null
  when private.can('accounts.read') then person.email
  else 'Someone with no name'
end;

-- Whoever ends a staff role takes this first, or the last two could each leave it to the other.
create function private.lock_accounts()
returns void
language sql
set search_path = ''
as $$
  select pg_advisory_xact_lock(hashtextextended('accounts', 0));
$$;

create function private.is_last_staff_member(person public.profiles)
returns boolean
language sql
stable
set search_path = ''
return person.role = 'staff'
  and not exists (select from public.profiles where role = 'staff' and user_id <> person.user_id);

-- A line of a sign-up's metadata, cut to fit: nothing in it may cost someone their account.
create function private.typed_line(metadata jsonb, field text, longest integer)
returns text
language sql
immutable
return nullif(
  left(btrim(regexp_replace(metadata ->> field, '[\u0001-\u001f]', ' ', 'g')), longest),
  ''
);

-- The sign-up's metadata comes from the client, so a role in it is ignored.
create function private.create_profile()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  insert into public.profiles (user_id, email, first_name, last_name, phone, allow_name_featured)
  values (
    new.id,
    new.email,
    coalesce(private.typed_line(new.raw_user_meta_data, 'first_name', 60), ''),
    coalesce(private.typed_line(new.raw_user_meta_data, 'last_name', 60), ''),
    private.typed_line(new.raw_user_meta_data, 'phone', 40),
    coalesce(new.raw_user_meta_data -> 'allow_name_featured' = 'true', false)
  );
  return null;
end;
$$;

create trigger create_profile
after insert on auth.users
for each row execute function private.create_profile();

create function private.follow_email_change()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  update public.profiles
  set email = new.email, email_verified = false
  where user_id = new.id;
  return null;
end;
$$;

create trigger follow_email_change
after update of email on auth.users
for each row
when (old.email is distinct from new.email)
execute function private.follow_email_change();

create function private.date_verification()
returns trigger
language plpgsql
set search_path = ''
as $$
begin
  new.email_verified_at := case when new.email_verified then now() end;
  return new;
end;
$$;

create trigger date_verification
before update of email_verified on public.profiles
for each row
when (old.email_verified <> new.email_verified)
execute function private.date_verification();

create trigger stamp_row
before insert or update on public.profiles
for each row execute function private.stamp_row();

create view phone.profiles with (security_invoker) as
select
  user_id as id, sync_stamp, first_name, last_name, email, avatar_url, role, email_verified,
  private.iso_time(email_verified_at) as email_verified_at,
  (select private.needs_code()) as needs_code,
  (select private.own_organizing()) as organizes
from public.profiles
where user_id = (select auth.uid());

grant select on phone.profiles to authenticated;
