-- Each time that staff invited whole precincts: see messages/bulk-invitations.sql.

create table private.bulk_sends (
  id uuid primary key,
  precincts integer not null,
  counties text[] not null,
  target_status text not null,
  queued integer not null default 0,
  -- How many were left out, by reason.
  left_out jsonb not null default '{}',
  sent_by uuid references public.profiles on delete set null,
  created_at timestamptz not null default now(),
  cancelled_at timestamptz
);

create index on private.bulk_sends (sent_by);

alter table private.bulk_sends enable row level security;

create function private.is_cancelled(send_id uuid)
returns boolean
language sql
stable
return exists (select from private.bulk_sends where id = send_id and cancelled_at is not null);

-- Whom a send has chosen among many contacts, until the next request writes to them. Any send clears it.
create table private.bulk_choices (
  -- A digest of the send's id, precincts and status.
  request text primary key,
  contact_ids uuid[] not null,
  left_out jsonb not null,
  -- How many it chose among.
  contacts integer not null,
  chosen_at timestamptz not null
);

alter table private.bulk_choices enable row level security;
