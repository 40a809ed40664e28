-- Closes the gaps through which saved work could be lost, doubled or shown to the wrong person.

-- Drafted from supabase/schemas by `npm run migration`. Add steps above or below.

set check_function_bodies = off;

create table "private"."campaign_key" (
  "is_only" boolean not null default true,
  "secret" text not null default ((gen_random_uuid())::text || (gen_random_uuid())::text),
  constraint "campaign_key_is_only_check" check (is_only),
  constraint "campaign_key_pkey" primary key (is_only)
);

alter table "private"."campaign_key"
  enable row level security;

create or replace function private.keyed_digest (
  subject text
)
  returns bytea
  language sql
  stable
  strict
RETURN private.hash_secret((subject || (select campaign_key.secret from private.campaign_key)));

revoke all on function "private"."keyed_digest"(text) from public;

reset check_function_bodies;

-- End of the drafted part. Checksum d4bc5204f03f

-- The table's one row.
insert into private.campaign_key default values;
