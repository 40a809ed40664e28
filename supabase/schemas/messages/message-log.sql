-- The outbox as staff see it: where each message went and what became of it, and never its `data`.

create function private.message_state(status text, delivered_at timestamptz)
returns text
language sql
immutable
return case when delivered_at is null then status else 'delivered' end;

-- Newest first. `search` is any part of an address, or of a number's digits.
create function public.list_messages(
  first_row integer,
  row_count integer,
  wanted_state text default null,
  wanted_channel text default null,
  search text default null
)
returns table (
  id uuid,
  kind text,
  channel text,
  recipient text,
  state text,
  reason text,
  attempts integer,
  created_at timestamptz,
  next_try_at timestamptz
)
language plpgsql
stable
security definer
set search_path = ''
set plan_cache_mode = force_custom_plan
as $$
declare
  part text;
begin
  perform private.require_permission('messages.manage');
  if char_length(search) > 254 then
    raise sqlstate 'PT400' using message = 'A search can have at most 254 characters.';
  end if;
  part := case
    when search ~ '^[ ()+.0-9-]+$' then private.address_key(regexp_replace(search, '^ *\+1', ''))
    else lower(btrim(search) collate "C")
  end;

  return query
  select
    message.id, message.kind, message.channel, message.recipient,
    private.message_state(message.status, message.delivered_at),
    case
      when message.status <> 'waiting' then message.reason
      when text_wait is not null then text_wait
      when is_bulk and (select private.is_on_hold('email')) then 'bulk_mail_on_hold'
      when released.id is not null and is_bulk and full_quota is not null then 'quota'
      when released.id is not null then message.reason
      when held_since is not null then 'held_after_restore'
      when message.is_from_supporter and is_supporter_mail_paused then 'paused'
      else 'sender_unverified'
    end,
    message.attempts, message.created_at,
    case
      when text_wait = 'unread_reply' or is_bulk and full_quota is not null then null
      when released.due_at > now() then released.due_at
    end
  from (
    select stored.*, stored as whole, private.is_bulk_mail(stored.kind, stored.channel) as is_bulk
    from private.messages as stored
    where (wanted_state is null or private.message_state(stored.status, stored.delivered_at) = wanted_state)
      and (wanted_channel is null or stored.channel = wanted_channel)
      and (part is null or strpos(stored.recipient, part) > 0)
    order by stored.created_at desc, stored.id
    offset greatest(first_row, 0)
    limit least(greatest(row_count, 0), 1000)
  ) as message
  left join private.released_messages as released on released.id = message.id
  cross join private.mail_state
  cross join private.why_text_waits(message.whole) as text_wait
  order by message.created_at desc, message.id;
end;
$$;

-- An organizer who may write is not told how many wait.
create function public.get_supporter_mail_state()
returns table (is_paused boolean, waiting integer)
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  perform private.require_ground('messages.send');
  return query
  select
    is_supporter_mail_paused,
    case
      when private.can('messages.manage')
        then (select count(*)::integer from private.messages where status = 'waiting' and is_from_supporter)
    end
  from private.mail_state;
end;
$$;

grant execute on function public.list_messages, public.get_supporter_mail_state to authenticated;
