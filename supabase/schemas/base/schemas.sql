-- Only `public` is served by the API. The other schemas are reached through it.

create schema private;
comment on schema private is 'Bookkeeping, and the functions behind policies and triggers.';

create schema mutations;
comment on schema mutations is 'One handler for each mutation and version. See sync_push.';

create schema phone;
comment on schema phone is 'One view for each table that a phone keeps. See sync_pull.';

grant usage on schema public to anon, authenticated, service_role;
grant usage on schema private to authenticated, service_role;
grant usage on schema mutations, phone to authenticated;

-- Nothing is open until it is granted. Postgres lets everyone run a new
-- function, and older Supabase projects also open each new table.
alter default privileges
  revoke execute on functions from public;
alter default privileges in schema public
  revoke all on functions from anon, authenticated, service_role;
alter default privileges in schema public
  revoke all on tables from anon, authenticated, service_role;
alter default privileges in schema public
  revoke all on sequences from anon, authenticated, service_role;
