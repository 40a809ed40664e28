-- What came of a dispatcher's try. A message that the provider may have is never sent again, unless
-- the provider would know it for a repeat.

-- Committed before the provider is given the message. False when it must not go, and null for a text
-- that must be claimed afresh: since its claim, 9 p.m. has come or its number has replied.
create function public.hand_over_message(message_id uuid, repeatable_hours integer default null)
returns boolean
language plpgsql
security definer
set search_path = ''
as $$
begin
  if exists (
    select
    from private.messages as message
    where (id, channel, status, is_handed_over) = (message_id, 'text', 'waiting', false)
      and coalesce(private.why_text_waits(message), private.message_obstacle(message)) is not null
  ) then
    return null;
  end if;

  update private.messages
  set is_handed_over = true
  where id = message_id
    and status = 'waiting'
    and (not is_handed_over or first_tried_at + repeatable_hours * interval '1 hour' > now());
  return found;
end;
$$;

-- Each delivery forgets a few old ones. A welcome is kept, so that there is no second, and an
-- answer for its conversation.
create function private.forget_old_messages()
returns void
language sql
set search_path = ''
as $$
  delete from private.messages
  where id in (
    select id
    from private.messages
    where settled_at < now() - interval '30 days'
      and kind <> 'answer'
      and (kind <> 'welcome' or sender is null)
    limit 20
    for update skip locked
  );
$$;

-- `outcome` is 'sent', 'failed', 'opted_out', 'retry' or 'hold'. A retry waits 5 s, and twice as long
-- each time. A hold is a retry that also stops the others: see messages/holds.sql. `is_in_doubt` says
-- that this try or an earlier one may have reached the provider.
create function public.record_delivery(
  message_id uuid,
  outcome text,
  why text default null,
  retry_after_seconds integer default null,
  is_in_doubt boolean default false
)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  asked_for timestamptz := now() + retry_after_seconds * interval '1 second';
  message private.messages;
  longest_wait interval;
  patience interval;
begin
  -- Everything locks this first, and then a message.
  perform from private.mail_state for update;
  select * into message from private.messages where id = message_id for update;
  longest_wait := case when message.is_code then '1 minute' else '1 hour' end;
  patience := case when message.is_code then '1 day' else '3 days' end;

  update private.mail_state
  set
    last_bulk_at = case when message.is_code then last_bulk_at else now() end,
    provider_resumes_at =
      greatest(provider_resumes_at, case message.channel when 'email' then asked_for end),
    texts_resume_at = greatest(texts_resume_at, case message.channel when 'text' then asked_for end)
  where is_only_row;

  -- Twilio's report came first, and put it back: see return_text.
  if message.channel = 'text' and message.first_tried_at is null then
    return;
  end if;
  if message.channel = 'email' and outcome <> 'sent' and why is distinct from 'unconfirmed' then
    perform private.tally_mail(-1);
  end if;

  if outcome = 'opted_out' then
    perform private.record_consent(
      message.recipient, message.channel, false, 'provider', 'The provider has them as opted out.', 'Sending a message'
    );
  elsif outcome = 'hold' then
    perform private.hold_sending(message.channel, jsonb_build_object('cause', 'provider', 'code', why));
  end if;

  if outcome not in ('retry', 'hold') then
    perform private.settle_message(message_id, outcome, why);
  elsif outcome = 'retry'
    and greatest(message.first_tried_at, private.last_resumed(message.channel)) + patience < now()
  then
    perform private.settle_message(message_id, 'failed', why);
  else
    update private.messages
    set
      reason = why,
      is_handed_over = is_in_doubt,
      due_at = coalesce(
        asked_for,
        now() + least(interval '5 seconds' * 2 ^ least(attempts - 1, 10), longest_wait)
      )
    where id = message_id
      and status = 'waiting';
  end if;

  perform private.forget_old_messages();
end;
$$;

grant execute on function public.hand_over_message, public.record_delivery to service_role;
