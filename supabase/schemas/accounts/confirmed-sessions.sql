-- A password alone does not open the whole campaign. Any role but a captain's counts only in a
-- session that is confirmed: by a code (accounts/sign-in-codes.sql), or by a device that gave one.

-- A row outlives its session, so that the device is known at its next sign-in.
create table private.confirmed_sessions (
  session_id uuid primary key,
  user_id uuid not null references public.profiles on delete cascade,
  -- When the code was given.
  confirmed_at timestamptz not null default now(),
  device_hash bytea
);

create index on private.confirmed_sessions (user_id);

alter table private.confirmed_sessions enable row level security;

-- The invitation that gave them their role stands for a code, in the session that the sign-up began.
create function private.is_invited_sign_up(person uuid, signed_up_at timestamptz, session uuid)
returns boolean
language plpgsql
stable
set search_path = ''
as $$
begin
  return exists (
    select
    from private.invitation_codes
    join private.grants using (role)
    where used_by = person
      and user_id = person
  ) and coalesce(session = (
    select id
    from auth.sessions
    where user_id = person
      and created_at < signed_up_at + interval '1 minute'
    order by created_at
    limit 1
  ), false);
end;
$$;

create function private.takes_code(person uuid)
returns boolean
language plpgsql
stable
set search_path = ''
as $$
begin
  return exists (select from private.grants where user_id = person and role <> 'captain');
end;
$$;

-- For the server, where it acts for someone. The demo's accounts have no mailboxes, and no client
-- can write the metadata that marks them.
create function public.session_needs_code(target_user_id uuid, target_session_id uuid default null)
returns boolean
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  if not private.takes_code(target_user_id) or exists (
    select
    from private.confirmed_sessions
    where (session_id, user_id) = (target_session_id, target_user_id)
  ) then
    return false;
  end if;
  return not exists (
    select
    from auth.users
    where id = target_user_id
      and (
        raw_app_meta_data ->> 'demo' = 'true'
        or private.is_invited_sign_up(id, created_at, target_session_id)
      )
  );
end;
$$;

grant execute on function public.session_needs_code to service_role;

-- `device_key` is a secret that the device made up. A confirmed session leaves it here, and a later
-- one is confirmed by it, for 90 days from the code. False when the caller still needs a code.
create function public.recognize_device(device_key text)
returns boolean
language plpgsql
security definer
set search_path = ''
as $$
declare
  person uuid := (private.lock_own_profile()).user_id;
  -- With the password's hash in it, so that a new password forgets every device.
  hash bytea := (
    select private.hash_secret(device_key || encrypted_password) from auth.users where id = person
  );
  oldest constant timestamptz := now() - interval '90 days';
  code_given_at timestamptz := now();
begin
  if (char_length(device_key) between 32 and 200) is not true then
    raise sqlstate 'PT400' using message = 'device_key must have 32 to 200 characters.';
  elsif not private.takes_code(person) then
    return true;
  elsif private.needs_code() then
    select max(confirmed_at)
    into code_given_at
    from private.confirmed_sessions
    where (user_id, device_hash) = (person, hash)
      and confirmed_at > oldest;
    if code_given_at is null then
      return false;
    end if;
  end if;

  insert into private.confirmed_sessions (session_id, user_id, confirmed_at, device_hash)
  values (private.current_session(), person, code_given_at, hash)
  on conflict (session_id) do update
  set device_hash = hash;

  delete from private.confirmed_sessions
  where user_id = person
    and (device_hash = hash or confirmed_at <= oldest)
    and not exists (select from auth.sessions where id = session_id);
  return true;
end;
$$;

grant execute on function public.recognize_device to authenticated;

-- What these two show depends on the session, so a phone pulls them afresh when its answer changes.
create function phone.profiles_window() returns boolean language sql stable return private.needs_code();
create function phone.precincts_window() returns boolean language sql stable return private.needs_code();

grant execute on function phone.profiles_window, phone.precincts_window to authenticated;

-- The mutations of a batch that only a confirmed session may make. sync_push holds them, so they
-- stay on the phone until the code is given. Its own field work is never among them.
create function private.waiting_for_code(batch jsonb)
returns text[]
language plpgsql
security definer
set search_path = ''
as $$
declare
  is_id constant jsonpath := '$[*] ? (@ like_regex "^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$")';
begin
  if not private.needs_code() then
    return '{}';
  end if;
  return array(
    select mutation ->> 'id'
    from jsonb_array_elements(batch) as mutation, jsonb_extract_path(mutation, 'input') as input
    where exists (
      select
      from jsonb_path_query(input -> 'precinct_id', is_id) as named
      where mutation ->> 'name' in ('precinct.edit', 'contact.set_status')
        and not private.can('precincts.manage', private.current_precinct((named #>> '{}')::uuid))
    ) or exists (
      select
      from jsonb_path_query(
        jsonb_build_array(input -> 'id', input -> 'contact_id', input -> 'contact_ids'), is_id
      ) as named
      cross join private.current_contact((named #>> '{}')::uuid) as contact_id
      join public.supporter_contacts on id = contact_id
      where supporter_id is distinct from auth.uid()
        and not (is_open_to_captain and private.can('contacts.work_shared', precinct_id))
    )
  );
end;
$$;

grant execute on function private.waiting_for_code to authenticated;
