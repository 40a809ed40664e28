-- What Resend and Twilio tell us later: see the functions resend-webhook and twilio-webhook.

-- A provider repeats itself, and an old STOP or START must not undo a newer one.
create function private.is_new_event(event_id text)
returns boolean
language sql
set search_path = ''
return public.count_use('provider event', event_id, 1, 365 * 86400) = 0;

-- `fate` is 'sent', 'delivered' or 'failed'. Reports come in any order, and even before the dispatcher
-- has recorded its try, so none takes a message backwards.
create function private.learn_fate(message_id uuid, fate text, why text)
returns void
language sql
set search_path = ''
as $$
  update private.messages
  set
    status = case fate when 'failed' then 'failed' else 'sent' end,
    reason = why,
    data = '{}',
    settled_at = coalesce(settled_at, now()),
    delivered_at = case fate when 'delivered' then now() end
  where id = message_id
    and (
      status = 'waiting'
      or reason = 'unconfirmed'
      or status = 'sent' and reason is null and fate <> 'sent'
    );
$$;

-- Whoever never got their invitation is not shown as invited, and can be at a corrected address.
create function private.show_bounce(message_id uuid)
returns void
language plpgsql
set search_path = ''
as $$
declare
  invitation public.invitations;
  bounced text;
begin
  select recipient, invitation_id into bounced, invitation.id from private.messages where id = message_id;
  update public.invitations
  set problem = 'bounced'
  where id = invitation.id
  returning * into invitation;

  update public.supporter_contacts
  set status = 'imported', invited_at = null
  where id = invitation.contact_id
    and invitation.kind = 'invitation'
    and status = 'invited';

  update public.supporter_contacts
  set invitation_problem = 'bounced'
  where id = invitation.contact_id
    and private.address_key(contact_email) = bounced;
end;
$$;

-- `event` is 'delivered', 'failed', 'bounced' (for good) or 'complained'. Mail that went around the
-- outbox has no `message_id`, and its address is stopped all the same.
create function public.record_email_event(
  event_id text,
  event text,
  recipient text,
  message_id uuid default null
)
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  if not private.is_new_event(event_id) then
    return;
  end if;
  -- The dispatchers' lock, so that reports at one moment count each other.
  perform from private.mail_state for update;

  case event
    when 'delivered' then
      perform private.learn_fate(message_id, 'delivered', null);
    when 'failed' then
      perform private.learn_fate(message_id, 'failed', 'undelivered');
    when 'bounced' then
      perform private.learn_fate(message_id, 'failed', 'bounced');
      perform private.show_bounce(message_id);
      update private.addresses
      set bounced_at = now()
      where address = private.address_key(recipient);
    when 'complained' then
      perform private.learn_fate(message_id, 'delivered', 'complained');
      perform private.record_consent(recipient, 'email', false, 'provider', 'Reported as spam', 'Their mail program');
  end case;
end;
$$;

-- Twilio took this text, and then found that our number may not send. It waits as if never tried.
create function private.return_text(message private.messages, why text)
returns void
language plpgsql
set search_path = ''
as $$
begin
  update private.messages
  set
    status = 'waiting',
    reason = why,
    data = case kind
      when 'team-invitation' then private.renew_team_link(id)
      when 'answer' then (select jsonb_build_object('text', body) from private.answers where id = message.id)
      else data
    end,
    is_handed_over = false,
    first_tried_at = null,
    settled_at = null,
    due_at = now()
  where id = message.id;
  perform private.hold_sending('text', jsonb_build_object('cause', 'provider', 'code', why));
end;
$$;

-- `fate` is as for learn_fate, or 'returned' for a fault of the sender's. `attempt` is the try that
-- the report is about.
create function public.record_text_status(
  message_id uuid,
  fate text,
  why text default null,
  attempt integer default null
)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  message private.messages;
begin
  perform from private.mail_state for update;
  select * into message from private.messages where id = message_id for update;
  -- A late or repeated report on a try that was returned must neither lose the text nor double it.
  if not found or not message.is_handed_over or attempt <> message.attempts then
    return;
  elsif fate <> 'returned' then
    perform private.learn_fate(message_id, fate, why);
  elsif message.status in ('waiting', 'sent') and message.delivered_at is null
    or message.reason = 'unconfirmed'
  then
    perform private.return_text(message, why);
  end if;
end;
$$;

-- Twilio refused a text because the number is on its own list of opt-outs.
create function public.record_blocked_number(event_id text, phone text)
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  if private.is_textable(phone) and private.is_new_event(event_id) then
    perform private.record_consent(
      phone, 'text', false, 'provider', 'The provider has them as opted out.', 'Sending a message'
    );
  end if;
end;
$$;

grant execute on function
  public.record_email_event,
  public.record_text_status,
  public.record_blocked_number
to service_role;

-- A code that arrived shows that the mailbox works after all.
create function private.forgive_bounce()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  update private.addresses
  set bounced_at = null
  where address = private.address_key(new.email)
    and bounced_at is not null;
  if found then
    update public.supporter_contacts
    set invitation_problem = null
    where private.address_key(contact_email) = private.address_key(new.email)
      and invitation_problem = 'bounced';
  end if;
  return null;
end;
$$;

create trigger forgive_bounce
after update of email_verified on public.profiles
for each row
when (new.email_verified and not old.email_verified)
execute function private.forgive_bounce();
