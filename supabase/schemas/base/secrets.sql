-- What the codes and tokens of accounts have in common.

-- Only this is stored, so that a copy of a table opens nothing.
create function private.hash_secret(secret text)
returns bytea
language sql
immutable
return sha256(convert_to(secret, 'utf8'));

-- It is in every backup, so what is derived from it is the same after a restore.
create table private.campaign_key (
  is_only boolean primary key default true check (is_only),
  secret text not null default gen_random_uuid()::text || gen_random_uuid()::text
);

insert into private.campaign_key default values;

alter table private.campaign_key enable row level security;

create function private.campaign_secret()
returns text
language sql
stable
return (select secret from private.campaign_key);

-- Nobody outside the database can work it out.
create function private.keyed_digest(subject text)
returns bytea
language sql
stable
strict
return private.hash_secret(subject || private.campaign_secret());

create function private.random_digits(count integer)
returns text
language sql
set search_path = ''
as $$
  select right(repeat('0', count) || chance, count)
  from (
    select ('x' || encode(extensions.gen_random_bytes(7), 'hex'))::bit(56)::bigint
  ) as drawn (chance);
$$;

-- By the kind of e-mail that carries it. A reset's is Auth's `otp_expiry`, in config.toml.
create function private.code_lifetime(kind text)
returns interval
language sql
immutable
return case kind
  when 'verification' then interval '24 hours'
  when 'password-reset' then interval '1 hour'
  when 'sign-in' then interval '15 minutes'
  -- It has no code, and must go as surely as one.
  when 'email-change' then interval '7 days'
end;

-- The id that a thing gets again if a restore loses it and staff bring it back, so that phones still
-- know it. Since it cannot be guessed, naming it shows that one was given it. It takes the
-- campaign's secret, which an import reads once and not for each row.
create function private.lasting_id(subject text, secret text)
returns uuid
language sql
immutable
return md5(subject || ' ' || secret)::uuid;
