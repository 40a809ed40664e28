-- Sending stops by itself when going on would lose messages, or the account with the provider.
-- Nothing is dropped: it waits until staff resume it.

create table private.sending_holds (
  id uuid primary key default gen_random_uuid(),
  -- A hold on texts stops them all, and one on e-mail stops bulk mail.
  channel text not null check (channel in ('email', 'text')),
  -- src/domain/messages/hold.ts has its shapes.
  why jsonb not null,
  began_at timestamptz not null default now(),
  ended_at timestamptz
);

create unique index one_hold_at_a_time on private.sending_holds (channel) where ended_at is null;

alter table private.sending_holds enable row level security;

create function private.is_on_hold(channel text)
returns boolean
language sql
stable
set search_path = ''
return exists (
  select
  from private.sending_holds as hold
  where hold.channel = is_on_hold.channel
    and ended_at is null
);

create function private.last_resumed(channel text)
returns timestamptz
language sql
stable
set search_path = ''
return (select max(ended_at) from private.sending_holds as hold where hold.channel = last_resumed.channel);

-- Staff are told once, however many reports follow.
create function private.hold_sending(channel text, why jsonb)
returns void
language plpgsql
set search_path = ''
as $$
declare
  hold jsonb := jsonb_build_object('channel', channel, 'why', why);
begin
  insert into private.sending_holds (channel, why) values (channel, why) on conflict do nothing;
  if not found then
    return;
  end if;

  insert into public.audit_log (action, details, done_by)
  values ('sending_held', hold || '{"by_itself": true}', null);
  perform private.queue_email('sending-paused', email, hold)
  from public.profiles
  where user_id = any ((select private.users_who_can('messages.manage'))::uuid[])
    and email_verified;
end;
$$;

-- False when that channel was not on hold.
create function public.resume_sending(channel text)
returns boolean
language plpgsql
security definer
set search_path = ''
as $$
begin
  if current_setting('role') <> 'service_role' then
    perform private.require_permission('messages.manage');
  end if;
  update private.sending_holds as hold
  set ended_at = now()
  where hold.channel = resume_sending.channel
    and ended_at is null;
  if not found then
    return false;
  end if;
  insert into public.audit_log (action, details)
  values ('sending_resumed', jsonb_build_object('channel', channel, 'by_command', auth.uid() is null));
  return true;
end;
$$;

grant execute on function public.resume_sending to authenticated, service_role;

-- Each hold, and a quota that bulk mail is waiting for: see messages/quota.sql. An organizer who may write learns
-- only which channel is held.
create function public.get_sending_holds()
returns table (channel text, why jsonb, waiting integer)
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  manages boolean := private.can('messages.manage');
begin
  perform private.require_ground('messages.send');
  return query
  select held.channel, case when manages then held.why end, case when manages then queue.size end
  from (
    select hold.channel, hold.why from private.sending_holds as hold where ended_at is null
    union all
    select 'email', full_quota
    from private.mail_state
    where full_quota is not null
      and not private.is_on_hold('email')
  ) as held
  cross join lateral (
    select count(*)::integer + (
      select count(*)::integer from private.announcement_backlog as backlog where backlog.channel = held.channel
    ) as size
    from private.messages as message
    where (message.status, message.channel) = ('waiting', held.channel)
      and (held.channel = 'text' or private.is_bulk_mail(message.kind, message.channel))
  ) as queue
  where queue.size > 0 or held.why ->> 'cause' <> 'quota'
  order by held.channel;
end;
$$;

grant execute on function public.get_sending_holds to authenticated;
