-- The outbox as dispatch-messages sees it. Several dispatchers may run at once, so the pace and
-- the caps are kept here.

create table private.mail_state (
  is_only_row boolean primary key default true check (is_only_row),
  is_supporter_mail_paused boolean not null default false,
  -- Set by a restore, until staff have looked: see restore/after-restore.sql.
  held_since timestamptz,
  -- For a demo. Messages are dropped rather than held, so that none goes out later.
  is_off boolean not null default false,
  -- When mail other than a code last went, which the next batch's pause runs from.
  last_bulk_at timestamptz not null default 'epoch',
  -- The mail provider's retry-after, which holds for every e-mail; and the same for texts.
  provider_resumes_at timestamptz not null default 'epoch',
  texts_resume_at timestamptz not null default 'epoch'
);

insert into private.mail_state default values;

alter table private.mail_state enable row level security;

create function public.pause_supporter_mail(paused boolean)
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  if not (private.can('messages.manage') or current_setting('role') = 'service_role') then
    raise sqlstate 'PT403' using message = 'Only staff can pause the mail.';
  end if;
  update private.mail_state
  set is_supporter_mail_paused = paused
  where is_supporter_mail_paused <> paused;
  if found then
    insert into public.audit_log (action, details)
    values (case when paused then 'supporter_mail_paused' else 'supporter_mail_resumed' end, '{}');
  end if;
end;
$$;

grant execute on function public.pause_supporter_mail to authenticated, service_role;

-- False when it was on. What no dispatcher has dropped yet is dropped now.
create function public.switch_mail_on()
returns boolean
language plpgsql
security definer
set search_path = ''
as $$
begin
  update private.mail_state set is_off = false where is_off;
  if not found then
    return false;
  end if;
  delete from private.announcement_backlog where announcement_id is not null;
  perform private.settle_message(id, 'skipped', 'mail_off')
  from private.messages
  where status = 'waiting';
  return true;
end;
$$;

grant execute on function public.switch_mail_on to service_role;

-- Waiting messages that nothing but time holds back.
create view private.released_messages with (security_invoker) as
select
  message.id,
  message.is_code,
  greatest(
    message.due_at,
    case message.channel when 'text' then texts_resume_at else provider_resumes_at end
  ) as due_at
from private.messages as message
left join public.profiles as sender on sender.user_id = message.sender
cross join private.mail_state
where message.status = 'waiting'
  and (message.is_code or sender.email_verified is not false)
  and not (message.is_from_supporter and is_supporter_mail_paused)
  -- Staff may need a new code to sign in and end the hold.
  and (held_since is null or message.is_code and message.created_at > held_since);

create function private.settle_message(message_id uuid, outcome text, why text)
returns void
language sql
set search_path = ''
as $$
  update private.messages
  set status = outcome, reason = why, data = '{}', settled_at = now()
  where id = message_id
    and status = 'waiting';
$$;

-- Why a message must not go after all, or null. Asked before every try.
create function private.message_obstacle(message private.messages)
returns text
language sql
stable
set search_path = ''
return case
  when (select is_off from private.mail_state) then 'mail_off'
  when message.is_code then private.code_obstacle(message)
  when message.is_handed_over then 'unconfirmed'
  when private.is_deactivated(message.sender) then 'sender_deactivated'
  when message.is_from_supporter then coalesce(private.invitation_obstacle(message), (
    select 'bounced' as obstacle
    from public.invitations as invitation
    join public.supporter_contacts as contact on contact.id = invitation.contact_id
    where invitation.id = message.invitation_id
      and private.has_bounced(contact.contact_email)
  ))
  when private.has_opted_out(message.recipient) then 'opted_out'
  when private.has_bounced(message.recipient) then 'bounced'
  when message.kind = 'welcome' or message.is_notice then null
  when not private.has_consent(message.recipient) then 'consent_withdrawn'
end;

create function private.is_over_cap(inviter uuid, supporter_cap integer, campaign_cap integer)
returns boolean
language sql
stable
set search_path = ''
as $$
  select count(*) >= campaign_cap or count(*) filter (where sender = inviter) >= supporter_cap
  from private.messages
  where is_from_supporter
    and not is_bulk_invitation
    and first_tried_at > now() - interval '1 day';
$$;

-- Gives {messages, next_in_ms}: a batch that is the caller's for five minutes, and how soon there
-- will be another, or null.
create function public.claim_messages(
  batch_size integer,
  pause_ms integer,
  supporter_cap integer,
  campaign_cap integer
)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  pause interval := pause_ms * interval '1 millisecond';
  state private.mail_state;
  message private.messages;
  obstacle text;
  claimed uuid[] := '{}';
begin
  if not exists (select from private.released_messages) then
    return '{"messages": [], "next_in_ms": null}';
  end if;
  -- One claim at a time, or two could each invite the same address.
  select * into state from private.mail_state for update;

  for message in
    select waiting.*
    from private.messages as waiting
    join private.released_messages as released using (id)
    where waiting.status = 'waiting'
      and released.due_at <= now()
      and (waiting.is_code or state.last_bulk_at + pause <= now())
    order by waiting.is_code desc, waiting.is_notice desc, waiting.created_at
    limit 200
    for update of waiting skip locked
  loop
    exit when cardinality(claimed) = batch_size;

    obstacle := coalesce(private.message_obstacle(message), private.announcement_obstacle(message));
    if obstacle is not null then
      perform private.settle_message(
        message.id,
        case
          when obstacle in ('failed', 'unconfirmed') then 'failed'
          when obstacle = 'opted_out' then obstacle
          else 'skipped'
        end,
        obstacle
      );
      continue;
    end if;

    if message.is_from_supporter and message.first_tried_at is null then
      if not message.is_bulk_invitation
        and private.is_over_cap(message.sender, supporter_cap, campaign_cap)
      then
        update private.messages set due_at = now() + interval '1 hour' where id = message.id;
        continue;
      end if;
      perform private.fill_in_invitation(message);
    end if;

    update private.messages
    set
      attempts = attempts + 1,
      first_tried_at = coalesce(first_tried_at, now()),
      due_at = now() + interval '5 minutes'
    where id = message.id;
    claimed := claimed || message.id;
  end loop;

  perform private.feed_announcements();
  update private.mail_state
  set last_bulk_at = now()
  where exists (select from private.messages where id = any (claimed) and not is_code);

  return jsonb_build_object(
    'messages', (
      select coalesce(jsonb_agg(to_jsonb(batch) order by array_position(claimed, id)), '[]')
      from (
        select taken.id, kind, channel, recipient, coalesce(words, data) as data, unsubscribe_token
        from private.messages as taken
        join private.addresses on address = recipient
        left join private.announcements as announcement on announcement.id = announcement_id
        where taken.id = any (claimed)
      ) as batch
    ),
    'next_in_ms', (
      select 1000 * extract(epoch from min(greatest(
        now(), due_at, case when not is_code then last_bulk_at + pause end
      )) - now())
      from private.released_messages, private.mail_state
    )
  );
end;
$$;

-- Twilio has no idempotency key, so this is committed before a text is given to it. False when the
-- text must not go.
create function public.hand_over_text(message_id uuid)
returns boolean
language plpgsql
security definer
set search_path = ''
as $$
begin
  update private.messages
  set is_handed_over = true
  where id = message_id
    and status = 'waiting'
    and not is_handed_over;
  return found;
end;
$$;

-- `outcome` is 'sent', 'failed', 'opted_out' or 'retry'. A retry waits 5 s, and twice as long each time.
create function public.record_delivery(
  message_id uuid,
  outcome text,
  why text default null,
  retry_after_seconds integer default null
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
  select * into message from private.messages where id = message_id;
  longest_wait := case when message.is_code then '1 minute' else '1 hour' end;
  patience := case when message.is_code then '1 day' else '3 days' end;

  update private.mail_state
  set
    last_bulk_at = case when message.is_code then last_bulk_at else now() end,
    provider_resumes_at =
      greatest(provider_resumes_at, case message.channel when 'email' then asked_for end),
    texts_resume_at = greatest(texts_resume_at, case message.channel when 'text' then asked_for end)
  where is_only_row;

  if outcome = 'opted_out' then
    perform private.opt_out(message.recipient);
  end if;

  if outcome <> 'retry' then
    perform private.settle_message(message_id, outcome, why);
  elsif message.first_tried_at + patience < now() then
    perform private.settle_message(message_id, 'failed', why);
  else
    update private.messages
    set
      reason = why,
      is_handed_over = false,
      due_at = coalesce(
        asked_for,
        now() + least(interval '5 seconds' * 2 ^ least(attempts - 1, 10), longest_wait)
      )
    where id = message_id
      and status = 'waiting';
  end if;

  -- Each delivery forgets a few old ones. A welcome is kept, so that there is no second.
  delete from private.messages
  where id in (
    select id
    from private.messages
    where settled_at < now() - interval '30 days'
      and (kind <> 'welcome' or sender is null)
    limit 20
    for update skip locked
  );
end;
$$;

grant execute on function public.claim_messages, public.hand_over_text, public.record_delivery
to service_role;
