-- A text arrives: see the function twilio-webhook.

create function private.record_reply_consent(reply private.replies, granted boolean, given_where text)
returns void
language plpgsql
set search_path = ''
as $$
begin
  -- Another country's number has no key of its own, and could pass for one of ours.
  if reply.number not like '+%' and private.is_textable(reply.number) then
    perform private.record_consent(
      reply.number, 'text', granted, 'proven',
      case when private.is_blank(reply.body) then 'A text with no words' else reply.body end,
      given_where
    );
  end if;
end;
$$;

-- Gives `confirmation` if it is to be texted back: not for a text that was delivered before, nor for
-- a stop from a number that had stopped already. A stop that `asks_for_more` waits for staff.
create function public.receive_text(
  event_id text,
  phone text,
  body text,
  meaning text,
  attachments integer default 0,
  confirmation text default null,
  asks_for_more boolean default false
)
returns text
language plpgsql
security definer
set search_path = ''
as $$
declare
  sender text := case when private.is_textable(phone) then private.address_key(phone) else phone end;
  earlier private.replies;
  reply private.replies;
begin
  -- One at a time for a number, so that two stops at once get one confirmation.
  perform pg_advisory_xact_lock(hashtextextended('reply ' || sender, 0));
  -- This still knows a reply that was erased, and the key below one that came through a restore.
  if not private.is_new_event(event_id) then
    return null;
  end if;
  select * into earlier from private.latest_replies where number = sender;

  insert into private.replies (id, number, body, attachments, meaning, confirmation, status, owner_id)
  values (
    md5(event_id)::uuid, sender, body, attachments, meaning,
    case
      when private.is_textable(phone) and (meaning <> 'stop' or private.standing(sender, 'text') <> 'opted_out')
      then confirmation
    end,
    -- A question that is still open stays so, unless it can no longer be answered.
    case
      when meaning = 'other' or meaning = 'stop' and asks_for_more then 'new'
      when meaning = 'stop' and earlier.meaning <> 'stop' then 'done'
      else coalesce(earlier.status, 'done')
    end,
    earlier.owner_id
  )
  on conflict do nothing
  returning * into reply;

  if found and meaning in ('stop', 'start') then
    perform private.record_reply_consent(reply, meaning = 'start', 'Text message');
  end if;
  return reply.confirmation;
end;
$$;

grant execute on function public.receive_text to service_role;
