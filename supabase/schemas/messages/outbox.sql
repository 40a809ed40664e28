-- The outbox. A message is written in the transaction that causes it, and sent later by the
-- function dispatch-messages.

-- Every address or phone number that was written to.
create table private.addresses (
  address text primary key check (address = private.address_key(address)),
  unsubscribe_token uuid not null unique default gen_random_uuid(),
  -- Its mail server refused it for good.
  bounced_at timestamptz
);

alter table private.addresses enable row level security;

create table private.messages (
  id uuid primary key default gen_random_uuid(),
  kind text not null check (kind in (
    'email-change', 'subscribe-again',
    'verification', 'password-reset', 'sign-in', 'welcome', 'newsletter', 'campaign-update',
    'invitation', 'reminder', 'issue', 'quiz', 'answer',
    'team-invitation', 'application-decision', 'press-inquiry', 'sending-paused',
    'rsvp', 'shift-reminder', 'shift-thanks', 'nightly-report'
  )),
  -- These come from public.invitations, and are what the caps and the pause switch hold back.
  is_from_supporter boolean not null
    generated always as (kind in ('invitation', 'reminder', 'issue', 'quiz')) stored,
  -- Staff's bulk invitations obey the pause switch, and stand outside the caps.
  is_bulk_invitation boolean not null default false,
  -- Codes go first, and go whatever the pace, the caps and the opt-outs.
  is_code boolean not null default false,
  -- Someone is waiting for these, so they go next after the codes.
  is_notice boolean not null
    generated always as (kind in ('team-invitation', 'application-decision', 'press-inquiry')) stored,
  recipient text not null references private.addresses,
  channel text not null
    generated always as (case when recipient like '%@%' then 'email' else 'text' end) stored,
  -- What its template needs. Emptied once the message is settled, since it may hold a code.
  data jsonb not null,
  -- On whose word it goes. It waits until they are verified.
  sender uuid references public.profiles on delete set null,
  invitation_id uuid unique references public.invitations on delete set null,
  -- Its words are then the announcement's, and not in `data`: see messages/announcements.sql.
  announcement_id uuid,
  status text not null default 'waiting'
    check (status in ('waiting', 'sent', 'failed', 'opted_out', 'skipped')),
  -- Why it was skipped, or how the last try failed.
  reason text,
  attempts integer not null default 0,
  first_tried_at timestamptz,
  -- The provider may have it already, so it must not be tried again: see messages/deliveries.sql.
  is_handed_over boolean not null default false,
  -- A claim moves this on, which is its lease.
  due_at timestamptz not null default now(),
  created_at timestamptz not null default clock_timestamp(),
  settled_at timestamptz,
  delivered_at timestamptz,
  -- Its turn came while its number had an unread reply, so those behind it no longer wait for it.
  is_set_aside boolean not null default false,
  -- Its `data` is then filled in when its turn comes: see events/mail-contents.sql.
  rsvp_id uuid
);

create index on private.messages (is_code desc, is_notice desc, created_at) where status = 'waiting';
create index on private.messages (created_at);
create index on private.messages (recipient);
create index on private.messages (sender);
create index on private.messages (first_tried_at) where is_from_supporter;
create index on private.messages (settled_at) where kind <> 'answer' and (kind <> 'welcome' or sender is null);
create index on private.messages (rsvp_id) where rsvp_id is not null;
create unique index one_welcome on private.messages (sender) where kind = 'welcome';

alter table private.messages enable row level security;

-- Not a generated column, whose list of kinds no migration could change before PostgreSQL 17.
create function private.mark_code()
returns trigger
language plpgsql
set search_path = ''
as $$
begin
  new.is_code := true;
  return new;
end;
$$;

create trigger mark_code
before insert on private.messages
for each row
when (private.code_lifetime(new.kind) is not null)
execute function private.mark_code();

-- E-mail to lists, to rosters and to supporters' contacts. It gives way, so that codes can always go.
create function private.is_bulk_mail(kind text, channel text)
returns boolean
language sql
immutable
return channel = 'email'
  and kind in (
    'newsletter', 'campaign-update', 'invitation', 'reminder', 'issue', 'quiz', 'rsvp', 'shift-reminder', 'shift-thanks'
  );

create function private.know_address(address text)
returns text
language sql
set search_path = ''
as $$
  insert into private.addresses (address)
  values (private.address_key(know_address.address))
  on conflict do nothing;

  select private.address_key(know_address.address);
$$;

-- For definer functions, which have decided that this person may be written to. Gives the
-- message's id. supabase/functions/_shared/mail/message.ts says what `data` each kind needs.
create function private.queue_email(kind text, recipient text, data jsonb, sender uuid default null)
returns uuid
language sql
set search_path = ''
as $$
  insert into private.messages (kind, recipient, data, sender)
  values (kind, private.know_address(recipient), data, sender)
  returning id;
$$;

-- Why a code would no longer work by the time that it arrived, or null.
create function private.code_obstacle(message private.messages)
returns text
language sql
stable
set search_path = ''
as $$
  select case
    when message.created_at + private.code_lifetime(message.kind) <= now() then 'code_expired'
    when exists (
      select
      from private.messages as later
      where (later.recipient, later.kind) = (message.recipient, message.kind)
        and later.created_at > message.created_at
    ) then 'code_replaced'
  end;
$$;

create function private.has_bounced(address text)
returns boolean
language sql
stable
set search_path = ''
return exists (
  select
  from private.addresses as known
  where known.address = private.address_key(has_bounced.address)
    and known.bounced_at is not null
);
