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
  texts_resume_at timestamptz not null default 'epoch',
  -- The quota that had no room for bulk mail when it was last looked at: see messages/quota.sql.
  full_quota jsonb,
  full_quota_seen_at timestamptz,
  is_on_free_plan boolean not null default false,
  -- PORCHLIGHT_TIME_ZONE, as the latest claim gave it: see messages/texting-hours.sql.
  time_zone text not null default 'America/Chicago'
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
  perform private.skip_messages(array(select id from private.messages where status = 'waiting'), 'mail_off');
  return true;
end;
$$;

grant execute on function public.switch_mail_on to service_role;

-- Waiting messages that nothing but time holds back.
create view private.released_messages with (security_invoker) as
select
  message.id,
  message.is_code,
  case message.channel
    when 'text' then private.text_time(
      message.kind, message.recipient, greatest(now(), message.due_at, texts_resume_at), time_zone
    )
    else greatest(
      message.due_at,
      provider_resumes_at,
      case when private.is_bulk_mail(message.kind, message.channel) then full_quota_seen_at + '5 minutes' end
    )
  end as due_at
from private.messages as message
left join public.profiles as sender on sender.user_id = message.sender
cross join private.mail_state
where message.status = 'waiting'
  and (message.is_code or sender.email_verified is not false)
  and not (message.is_from_supporter and is_supporter_mail_paused)
  and not (message.channel = 'text' and (select private.is_on_hold('text')))
  and not (message.is_set_aside and private.awaits_reading(message))
  and not (private.is_bulk_mail(message.kind, message.channel) and (select private.is_on_hold('email')))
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

-- As settle_message, for thousands at once. It does in one statement what the triggers would do row by row.
create function private.skip_messages(ids uuid[], why text)
returns void
language sql
set search_path = ''
as $$
  with skipped as (
    update private.messages
    set status = 'skipped', reason = why, data = '{}', settled_at = now()
    where id = any (ids)
      and status = 'waiting'
    returning invitation_id
  ),
  settled as (
    update public.invitations
    set status = 'skipped', problem = why, sent_at = null
    where id = any (array(table skipped))
    returning contact_id
  )
  update public.supporter_contacts set sync_stamp = pg_current_xact_id() where id = any (array(table settled));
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
  when message.kind = 'subscribe-again' then private.offer_obstacle(message.recipient)
  when private.is_deactivated(message.sender) then 'sender_deactivated'
  when message.is_from_supporter then coalesce(private.invitation_obstacle(message), (
    select 'bounced' as obstacle
    from public.invitations as invitation
    join public.supporter_contacts as contact on contact.id = invitation.contact_id
    where invitation.id = message.invitation_id
      and private.has_bounced(contact.contact_email)
  ))
  when private.standing(message.recipient, message.channel) = 'opted_out' then 'opted_out'
  when private.has_bounced(message.recipient) then 'bounced'
  when message.rsvp_id is not null then private.rsvp_mail_obstacle(message)
  when message.kind = 'nightly-report' then private.nightly_report_obstacle(message)
  when message.kind in ('welcome', 'sending-paused', 'answer') or message.is_notice then null
  when private.standing(message.recipient, message.channel) <> 'agreed' then 'consent_withdrawn'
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
-- will be another, or null. `provider` is the one for e-mail.
create function public.claim_messages(
  batch_size integer,
  pause_ms integer,
  supporter_cap integer,
  campaign_cap integer,
  provider text default null,
  daily_quota integer default null,
  monthly_quota integer default null,
  campaign_time_zone text default null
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
  quota record;
  claimed uuid[] := '{}';
begin
  update private.mail_state set time_zone = campaign_time_zone where time_zone <> campaign_time_zone;
  perform private.queue_shift_mail();
  perform private.queue_nightly_reports(now());
  if not exists (select from private.released_messages) then
    return '{"messages": [], "next_in_ms": null}';
  end if;
  -- One claim at a time, or two could each invite the same address.
  select * into state from private.mail_state for update;
  perform private.stop_sends_without_right();
  select * into quota from private.tightest_quota(provider, daily_quota, monthly_quota);

  for message in
    select waiting.*
    from private.messages as waiting
    join private.released_messages as released using (id)
    where waiting.status = 'waiting'
      and released.due_at <= now()
      and (waiting.is_code or state.last_bulk_at + pause <= now())
    order by waiting.is_code desc, waiting.is_notice or waiting.kind = 'rsvp' desc, waiting.created_at
    limit 200
    for update of waiting skip locked
  loop
    exit when cardinality(claimed) = batch_size;
    continue when quota.room <= 0 and private.is_bulk_mail(message.kind, message.channel);

    obstacle := coalesce(
      private.message_obstacle(message),
      private.announcement_obstacle(message),
      private.team_link_obstacle(message)
    );
    if obstacle is not null then
      perform private.settle_message(
        message.id,
        case
          when obstacle in ('failed', 'opted_out') then obstacle
          else 'skipped'
        end,
        obstacle
      );
      continue;
    end if;

    if private.awaits_reading(message) then
      update private.messages set is_set_aside = true where id = message.id;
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
    elsif message.rsvp_id is not null and message.first_tried_at is null then
      perform private.fill_in_rsvp_mail(message);
    end if;

    update private.messages
    set
      attempts = attempts + 1,
      first_tried_at = coalesce(first_tried_at, now()),
      due_at = now() + interval '5 minutes'
    where id = message.id;
    claimed := claimed || message.id;
    if message.channel = 'email' then
      perform private.tally_mail(1);
      quota.room := quota.room - 1;
    end if;
  end loop;

  perform private.feed_announcements();
  update private.mail_state
  set
    last_bulk_at = case
      when exists (select from private.messages where id = any (claimed) and not is_code) then now()
      else last_bulk_at
    end,
    full_quota = case when quota.room <= 0 then quota.why end,
    full_quota_seen_at = case when quota.room <= 0 then now() end
  where is_only_row;

  return jsonb_build_object(
    'messages', (
      select coalesce(jsonb_agg(to_jsonb(batch) order by array_position(claimed, id)), '[]')
      from (
        select
          taken.id, kind, channel, recipient, coalesce(words, data) as data, unsubscribe_token,
          attempts, is_handed_over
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

grant execute on function public.claim_messages to service_role;
