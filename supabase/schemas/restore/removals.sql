-- What was taken away and left no row to say so. A restore goes by this, and never by what the
-- replaced database merely lacks: that one may be older than the backup.

create table private.removals (
  kind text not null check (kind in ('account', 'staff_role', 'captaincy', 'organizer_grant', 'form', 'imported')),
  id_hash bytea not null,
  primary key (kind, id_hash)
);

alter table private.removals enable row level security;

create function private.was_removed(kind text, id uuid)
returns boolean
language sql
stable
set search_path = ''
return exists (
  select
  from private.removals as removal
  where (removal.kind, id_hash) = (was_removed.kind, private.hash_secret(id::text))
);

-- Its arguments are the kind, and the column with the id.
create function private.record_removal()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  insert into private.removals (kind, id_hash)
  values (tg_argv[0], private.hash_secret(to_jsonb(old) ->> tg_argv[1]))
  on conflict do nothing;
  return null;
end;
$$;

create trigger record_removal
after delete on public.profiles
for each row execute function private.record_removal('account', 'user_id');

-- A new map moves captains too, in nobody's name, and a restore must be able to undo that.
create trigger record_removal
after delete on public.precinct_captains
for each row
when (auth.uid() is not null)
execute function private.record_removal('captaincy', 'id');

create trigger record_removal
after delete on private.organizer_grants
for each row execute function private.record_removal('organizer_grant', 'id');

create trigger record_demotion
after update of role on public.profiles
for each row
when (old.role = 'staff' and new.role <> 'staff')
execute function private.record_removal('staff_role', 'user_id');

create function private.forget_demotion()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  delete from private.removals
  where (kind, id_hash) = ('staff_role', private.hash_secret(new.user_id::text));
  return null;
end;
$$;

create trigger forget_demotion
after update of role on public.profiles
for each row
when (old.role <> 'staff' and new.role = 'staff')
execute function private.forget_demotion();

-- A correction can be corrected back, and a signature can return: see forms/corrections.sql.
create function private.forget_form_removal()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  delete from private.removals where (kind, id_hash) = ('form', private.hash_secret(new.id::text));
  return null;
end;
$$;

-- This covers the forms that are loaded before this file.
do $$
declare
  form regclass;
begin
  for form in select private.public_form_tables() union all select 'private.guests' loop
    execute format(
      'create trigger record_removal after delete on %1$s
      for each row execute function private.record_removal(''form'', ''id'');
      create trigger forget_form_removal after insert on %1$s
      for each row execute function private.forget_form_removal()',
      form
    );
  end loop;
end;
$$;
