-- Each person's phones and computers, and when each last synced, to within an hour.

create table private.devices (
  user_id uuid not null references public.profiles on delete cascade,
  -- Made up by the device, for this person alone.
  device text not null,
  kind text not null,
  last_synced_at timestamptz not null default now(),
  -- The one in which it last synced, by which My Account names it.
  session_id uuid,
  primary key (user_id, device)
);

alter table private.devices enable row level security;

-- All that is kept of the browser's description of itself.
create function private.device_kind(agent text)
returns text
language sql
immutable
set search_path = ''
as $$
  select case
    when agent like '%iPhone%' then 'iPhone'
    when agent like '%iPad%' then 'iPad'
    when agent like '%Android%' then 'Android'
    when agent like '%Macintosh%' then 'Mac or iPad'
    when agent ~ 'Windows|Linux|CrOS' then 'Computer'
    else 'Device'
  end;
$$;

-- It looks first, since even an upsert that changes nothing locks its row, and that is a write.
create function private.note_sync(named text)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  agent text := nullif(current_setting('request.headers', true), '')::jsonb ->> 'user-agent';
begin
  if named is null or exists (
    select
    from private.devices
    where (user_id, device) = (auth.uid(), named)
      and last_synced_at > now() - interval '1 hour'
      and session_id is not distinct from private.current_session()
  ) then
    return;
  end if;

  insert into private.devices (user_id, device, kind, session_id)
  select user_id, named, private.device_kind(agent), private.current_session()
  from public.profiles
  where user_id = auth.uid()
  on conflict (user_id, device) do update
  set last_synced_at = now(), session_id = excluded.session_id;

  delete from private.devices
  where user_id = auth.uid()
    and device in (
      select device
      from private.devices
      where user_id = auth.uid()
      order by last_synced_at desc
      offset 20
    );
end;
$$;

-- For a device that has been cleared, and so holds nothing for staff to worry about.
create function private.forget_own_device(named text)
returns void
language sql
security definer
set search_path = ''
as $$
  delete from private.devices
  where (user_id, device) = (auth.uid(), named);
$$;

grant execute on function private.note_sync, private.forget_own_device to authenticated;

-- Those that have not synced for three days, the longest silent first.
create function public.get_quiet_phones(first_row integer, row_count integer)
returns table (
  user_id uuid,
  device text,
  kind text,
  last_synced_at timestamptz,
  days_quiet integer,
  name text,
  email text,
  phone text,
  is_active boolean,
  has_synced_elsewhere boolean
)
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  ground constant uuid[] := private.require_ground('accounts.read');
  lately constant timestamptz := now() - interval '3 days';
begin
  return query
  select
    quiet.user_id,
    quiet.device,
    quiet.kind,
    quiet.last_synced_at,
    extract(day from now() - quiet.last_synced_at)::integer,
    private.name_of(person),
    person.email,
    person.phone,
    activist.is_active,
    exists (
      select
      from private.devices as other
      where other.user_id = quiet.user_id
        and other.last_synced_at >= lately
    )
  from private.devices as quiet
  join public.profiles as person on person.user_id = quiet.user_id
  join public.activists as activist on activist.user_id = quiet.user_id
  where quiet.last_synced_at < lately
    and (ground is null or quiet.user_id in (select private.accounts_on(ground)))
  order by quiet.last_synced_at, quiet.user_id, quiet.device
  offset greatest(first_row, 0)
  limit least(greatest(row_count, 1), 100);
end;
$$;

-- For one that is lost or replaced. It is known again if it ever syncs.
create function public.dismiss_quiet_phone(target_user_id uuid, target_device text)
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.require_permission('accounts.manage');
  delete from private.devices
  where (user_id, device) = (target_user_id, target_device);
end;
$$;

grant execute on function public.get_quiet_phones, public.dismiss_quiet_phone to authenticated;
