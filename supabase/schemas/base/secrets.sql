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

-- Nobody outside the database can work it out.
create function private.keyed_digest(subject text)
returns bytea
language sql
stable
strict
return private.hash_secret(subject || (select secret from private.campaign_key));
