-- When a text may go: from 8 a.m. until 9 p.m. in the campaign's time zone, and not while its number has
-- a reply that nobody has read.

-- `earliest` itself, or the next 8 a.m. Worked out on the wall clock, so daylight saving changes nothing.
create function private.next_texting_time(earliest timestamptz, zone text)
returns timestamptz
language sql
stable
return case
  when extract(hour from earliest at time zone zone) between 8 and 20 then earliest
  else (((earliest at time zone zone) + interval '3 hours')::date + time '08:00') at time zone zone
end;

-- Someone who has just written is awake, and is waiting for the answer.
create function private.text_time(kind text, recipient text, earliest timestamptz, zone text)
returns timestamptz
language sql
stable
set search_path = ''
return case
  when kind = 'answer' and exists (
    select from private.replies where number = recipient and received_at > earliest - interval '1 hour'
  ) then earliest
  else private.next_texting_time(earliest, zone)
end;

create function private.awaits_reading(message private.messages)
returns boolean
language sql
stable
set search_path = ''
return message.channel = 'text' and message.kind <> 'answer' and private.has_unread_reply(message.recipient);

-- Null for an e-mail, and for a text that is settled or waits only for its turn.
create function private.why_text_waits(message private.messages)
returns text
language plpgsql
stable
set search_path = ''
as $$
begin
  return (
    select case
      when private.is_on_hold('text') then 'texts_on_hold'
      when held_since is not null then 'held_after_restore'
      when private.awaits_reading(message) then 'unread_reply'
      when private.text_time(message.kind, message.recipient, now(), time_zone) > now() then 'quiet_hours'
    end
    from private.mail_state
    where (message.status, message.channel) = ('waiting', 'text')
  );
end;
$$;

-- `opens_at` is null while texts may go.
create function public.get_texting_hours()
returns table (time_zone text, opens_at timestamptz)
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  perform private.require_ground('inbox.manage');
  return query
  select state.time_zone, nullif(private.next_texting_time(now(), state.time_zone), now())
  from private.mail_state as state;
end;
$$;

grant execute on function public.get_texting_hours to authenticated;
