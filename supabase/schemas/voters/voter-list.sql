-- What every change to the voter list shares.

-- Staff in the browser, or the `porchlight` command with the secret key.
create function private.require_list_keeper()
returns void
language plpgsql
stable
set search_path = ''
as $$
begin
  if current_setting('role') <> 'service_role' then
    perform private.require_permission('voters.import');
  end if;
end;
$$;

-- One change at a time, and none while new boundaries are being published.
create function private.lock_voter_list()
returns void
language sql
set search_path = ''
as $$
  select pg_advisory_xact_lock_shared(hashtextextended('geography', 0));
  select pg_advisory_xact_lock(hashtextextended('voter list', 0));
$$;

create function private.log_list_change(action text, details jsonb)
returns void
language sql
set search_path = ''
as $$
  insert into public.audit_log (action, details)
  values (action, details || jsonb_build_object('by_command', auth.uid() is null));
$$;

create function private.require_file_name(file_name text)
returns void
language plpgsql
set search_path = ''
as $$
begin
  if file_name is null or char_length(file_name) not between 1 and 255 then
    raise sqlstate 'PT400' using message = 'The file needs a name of at most 255 characters.';
  end if;
end;
$$;
