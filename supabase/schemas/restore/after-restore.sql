-- What must follow any restore. The outbox is back where it was, and would send again what has gone
-- since, to people who may have opted out: so it is held until someone has looked.

-- `restored_to` is the backup's time. `known_until` is when the replaced database was read for
-- carry_over, or null when it could not be.
create function public.begin_after_restore(restored_to timestamptz, known_until timestamptz default null)
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  update private.mail_state set held_since = now() where is_only_row;
  perform private.begin_generation();
  -- Nothing records which have been withdrawn since, and a captain makes another in a moment.
  delete from private.turf_codes where code is not null;
  delete from private.bank_codes where code is not null;
  perform private.close_every_bank() where known_until is null;
  -- A launch's is on posters, so it stays if carry_launch_codes can tell that it was not replaced.
  update private.launches set code = private.new_code() where known_until is null;
  delete from private.sign_in_codes where code_hash is not null;
  -- Any device may have been signed out in the hours that are lost, so all sign in again, staff with a code.
  delete from private.confirmed_sessions where known_until is null;
  -- One that was being sorted holds names, perhaps of someone who has been erased since.
  delete from private.list_exports where plan = '{}';
  perform private.match_everyone_again();
  -- Work is carried over with triggers off.
  insert into private.work_marks (kind) values ('all');
  delete from auth.sessions where known_until is null;

  insert into public.audit_log (action, details)
  values ('database_restored', jsonb_build_object(
    'restored_to', private.iso_time(restored_to),
    'known_until', private.iso_time(known_until),
    'by_command', true
  ));
end;
$$;

grant execute on function public.begin_after_restore to service_role;

-- No row unless mail is being held.
create function public.get_restore_notice()
returns table (restored_at timestamptz, restored_to text, is_carried_over boolean, waiting integer)
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  perform private.require_permission('messages.manage');
  return query
  select
    held_since,
    latest.details ->> 'restored_to',
    latest.details ->> 'known_until' is not null,
    (select count(*) from private.messages where status = 'waiting')::integer
      + (select count(*) from private.announcement_backlog)::integer
  from private.mail_state, lateral (
    select details from public.audit_log where action = 'database_restored' order by id desc limit 1
  ) as latest
  where held_since is not null;
end;
$$;

grant execute on function public.get_restore_notice to authenticated;

-- False when mail was not being held.
create function public.resume_mail_after_restore()
returns boolean
language plpgsql
security definer
set search_path = ''
as $$
begin
  if not (private.can('messages.manage') or current_setting('role') = 'service_role') then
    raise sqlstate 'PT403' using message = 'Only staff can resume the mail.';
  end if;
  update private.mail_state set held_since = null where held_since is not null;
  if not found then
    return false;
  end if;
  insert into public.audit_log (action, details)
  values ('mail_resumed_after_restore', jsonb_build_object('by_command', auth.uid() is null));
  return true;
end;
$$;

grant execute on function public.resume_mail_after_restore to authenticated, service_role;
