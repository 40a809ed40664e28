-- The devices on which someone is signed in, and signing them out from afar.

-- With no id, the caller's own. The caller's device is first, and then the latest used.
create function public.get_sessions(target_user_id uuid default null)
returns table (
  id uuid,
  kind text,
  signed_in_at timestamptz,
  last_used_at timestamptz,
  is_current boolean
)
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  person uuid := coalesce(target_user_id, private.require_user());
begin
  if not private.reads_account(person) then
    return;
  end if;

  return query
  select
    session.id,
    coalesce(device.kind, private.device_kind(session.user_agent)),
    session.created_at,
    greatest(session.created_at, session.updated_at, device.last_synced_at),
    session.id is not distinct from private.current_session()
  from auth.sessions as session
  left join lateral (
    select devices.kind, last_synced_at
    from private.devices
    where (user_id, session_id) = (person, session.id)
    order by last_synced_at desc
    limit 1
  ) as device on true
  where session.user_id = person
  order by 5 desc, 4 desc, 1
  limit 100;
end;
$$;

-- With no session, all of that person's but the caller's own. Gives how many were ended.
create function public.end_sessions(
  target_user_id uuid default null,
  target_session_id uuid default null
)
returns integer
language plpgsql
security definer
set search_path = ''
as $$
declare
  person uuid := coalesce(target_user_id, private.require_user());
  ended integer;
begin
  if person is distinct from auth.uid() then
    perform private.require_permission('accounts.manage');
  end if;

  -- Signing in there again takes a code, if their role does.
  delete from private.confirmed_sessions
  where user_id = person
    and (
      coalesce(session_id = target_session_id, session_id is distinct from private.current_session())
      or device_hash = (select device_hash from private.confirmed_sessions where session_id = target_session_id)
    );

  delete from auth.sessions
  where user_id = person
    and coalesce(id = target_session_id, id is distinct from private.current_session());
  get diagnostics ended = row_count;

  if ended > 0 and person <> auth.uid() then
    insert into public.audit_log (action, details)
    values ('sessions_ended', jsonb_build_object('user_id', person, 'devices', ended));
  end if;
  perform private.poke('person:' || person);
  return ended;
end;
$$;

grant execute on function public.get_sessions, public.end_sessions to authenticated;
