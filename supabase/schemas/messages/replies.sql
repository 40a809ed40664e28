-- Texts that people send to the campaign, and staff's answers. They belong to the number, which several
-- people may share.

create table private.replies (
  -- A digest of Twilio's id, so that a text is the same row however often it is delivered or restored.
  id uuid primary key,
  -- As `private.address_key` spells it. One that we cannot text is kept as it came.
  number text not null,
  body text not null,
  -- Pictures and other files, which stay with Twilio.
  attachments integer not null default 0,
  -- src/domain/messages/read-reply.ts decides, and staff can make any of them a stop.
  meaning text not null check (meaning in ('stop', 'start', 'help', 'other')),
  -- What we texted back at once.
  confirmation text,
  received_at timestamptz not null default clock_timestamp(),
  read_at timestamptz,
  -- A number's latest reply stands for its conversation in the inbox.
  status text not null default 'new' check (status in ('new', 'in_progress', 'done')),
  owner_id uuid references public.profiles on delete set null,
  is_unread boolean not null generated always as (meaning = 'other' and read_at is null) stored
);

create index on private.replies (number, received_at, id);
create index on private.replies (received_at, id);
create index on private.replies (number) where is_unread;
create index on private.replies (owner_id) where owner_id is not null;

alter table private.replies enable row level security;

-- The message has the number, the sender, the time and the state. It forgets its words once it has gone.
create table private.answers (
  id uuid primary key references private.messages on delete cascade,
  body text not null
);

alter table private.answers enable row level security;

-- Both sides, for a conversation or a timeline. `meaning` is a reply's, and `state` an answer's.
create view private.conversation_texts (id, number, is_ours, body, attachments, at, meaning, state, reason, sender)
with (security_invoker) as
select id, number, false, body, attachments, received_at, meaning, null, null, null::uuid
from private.replies
union all
select
  id, recipient, true, body, 0, created_at, null,
  case when delivered_at is null then status else 'delivered' end, reason, sender
from private.answers
join private.messages using (id);

-- It may be a request to stop in words that we did not know.
create function private.has_unread_reply(address text)
returns boolean
language sql
stable
set search_path = ''
return exists (select from private.replies where number = address and is_unread);
