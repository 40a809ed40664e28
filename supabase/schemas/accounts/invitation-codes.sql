-- A code gives its role to one new account.

create table private.invitation_codes (
  id uuid primary key default gen_random_uuid(),
  code_hash bytea not null unique,
  role text not null check (role in ('activist', 'staff')),
  -- Neither is set for a code from the command line. Only the message says where it went.
  invited_by uuid references public.profiles on delete set null,
  message_id uuid unique references private.messages on delete set null,
  created_at timestamptz not null default now(),
  expires_at timestamptz not null default now() + interval '7 days',
  used_at timestamptz,
  revoked_at timestamptz,
  used_by uuid references public.profiles on delete set null
);

alter table private.invitation_codes enable row level security;

create view private.open_invitation_codes with (security_invoker) as
select *
from private.invitation_codes
where used_at is null
  and revoked_at is null
  and expires_at > now();

-- A code may be read out and typed, so case, spaces and dashes do not count.
create function private.hash_invitation_code(code text)
returns bytea
language sql
immutable
return private.hash_secret(upper(translate(code, '- ', '')));

create function private.new_invitation_code()
returns text
language sql
return regexp_replace(upper(encode(extensions.gen_random_bytes(10), 'hex')), '(.{5})(?=.)', '\1-', 'g');

-- The code is given this once, and cannot be read again.
create function public.create_invitation_code(invited_role text)
returns table (code text, expires_at timestamptz)
language plpgsql
security definer
set search_path = ''
as $$
begin
  code := private.new_invitation_code();

  insert into private.invitation_codes as made (code_hash, role)
  values (private.hash_invitation_code(code), invited_role)
  returning made.expires_at into expires_at;
  return next;
end;
$$;

grant execute on function public.create_invitation_code to service_role;

create function public.validate_invitation(invitation_code text)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  invited_role text;
begin
  call private.limit_visitor('validate_invitation');

  select role
  into invited_role
  from private.open_invitation_codes
  where code_hash = private.hash_invitation_code(invitation_code);
  return jsonb_build_object('valid', found, 'role', invited_role);
end;
$$;

grant execute on function public.validate_invitation to anon, authenticated, service_role;

-- Of two sign-ups at one moment, the second waits for the row and then finds it used.
create function private.redeem_invitation_code(person uuid, code text)
returns void
language plpgsql
set search_path = ''
as $$
declare
  invited_role text;
begin
  update private.open_invitation_codes
  set used_at = now(), used_by = person
  where code_hash = private.hash_invitation_code(code)
  returning role into invited_role;

  if found then
    update public.profiles set role = invited_role where user_id = person;
    insert into public.audit_log (action, details, done_by)
    values ('invitation_code_redeemed', jsonb_build_object('role', invited_role), person);
  end if;
end;
$$;
