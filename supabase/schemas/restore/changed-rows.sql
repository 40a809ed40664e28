-- When a row of someone's work was last changed or deleted through the app. Where a backup and the
-- database that it replaces differ on a row, a restore takes the later: see cli/backup/fates.ts.
--
-- A map load and a change by SQL leave no mark here, so a restore undoes them.

create table private.changed_rows (
  table_name text,
  -- A digest of the row's key, which can be an address.
  row_key uuid,
  changed_at timestamptz not null default clock_timestamp(),
  was_deleted boolean not null,
  primary key (table_name, row_key)
);

alter table private.changed_rows enable row level security;

create function private.was_deleted(name text, key text)
returns boolean
language sql
stable
set search_path = ''
return exists (
  select from private.changed_rows where (table_name, row_key, was_deleted) = (name, md5(key)::uuid, true)
);

-- A sign-up converts leads and accepts invitations, with none of the API's roles.
create function private.note_sign_up()
returns trigger
language plpgsql
set search_path = ''
as $$
begin
  perform set_config('porchlight.is_signing_up', 'on', true);
  return null;
end;
$$;

create trigger note_sign_up
before insert on auth.users
for each statement execute function private.note_sign_up();

-- Its arguments are the columns of the table's key.
create function private.note_change()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  former jsonb;
begin
  if current_setting('role') not in ('anon', 'authenticated', 'service_role')
      and current_setting('porchlight.is_signing_up', true) is distinct from 'on'
    or current_setting('porchlight.is_loading_map', true) = 'on'
  then
    return null;
  end if;

  former := to_jsonb(old);
  insert into private.changed_rows (table_name, row_key, was_deleted)
  values (
    tg_table_schema || '.' || tg_table_name,
    md5(concat_ws(' ', former ->> tg_argv[0], former ->> tg_argv[1]))::uuid,
    tg_op = 'DELETE'
  )
  on conflict (table_name, row_key) do update
  set (changed_at, was_deleted) = (excluded.changed_at, excluded.was_deleted);
  return null;
end;
$$;
