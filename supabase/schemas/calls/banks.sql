-- A phone bank is a list that volunteers call through, a sheet at a time.

create table private.phone_banks (
  id uuid primary key,
  name text not null,
  list_id uuid references private.lists on delete set null,
  sheet_size integer not null default 25,
  -- How long a sheet is its caller's, before the rest of it goes back.
  sheet_hours integer not null default 4,
  most_attempts integer not null default 3,
  hours_between_attempts integer not null default 20,
  -- Calling hours.
  opens_at time not null default '09:00',
  closes_at time not null default '21:00',
  -- Null for the default.
  named_script_id uuid references private.named_scripts,
  closed_at timestamptz,
  created_at timestamptz not null default now(),
  -- For a district that lies in two. Null for the campaign's own.
  time_zone text,
  -- When its list was last read to the end, and how far the next reading has come: see filling.sql.
  filled_at timestamptz,
  fill_reached uuid,
  staff_step_at timestamptz,
  created_by uuid default auth.uid() references public.profiles on delete set null,
  -- Those of the organizer who opened it, for good. Null for the campaign's own. See lists/confining.sql.
  counties text[],

  constraint phone_banks_name_check check (char_length(btrim(name)) between 1 and 100),
  constraint phone_banks_sheet_size_check check (sheet_size between 5 and 50),
  constraint phone_banks_sheet_hours_check check (sheet_hours between 1 and 72),
  constraint phone_banks_attempts_check check (most_attempts between 1 and 10),
  constraint phone_banks_spacing_check check (hours_between_attempts between 1 and 336),
  constraint phone_banks_hours_check check (opens_at >= '08:00' and closes_at <= '21:00' and opens_at < closes_at)
);

alter table private.phone_banks enable row level security;

-- A sheet names voters and gives their numbers, so only those who were let in can take one.
create table private.bank_callers (
  bank_id uuid references private.phone_banks on delete cascade,
  user_id uuid references public.profiles on delete cascade,
  joined_at timestamptz not null default now(),
  removed_at timestamptz,

  primary key (bank_id, user_id)
);

create index on private.bank_callers (user_id);

alter table private.bank_callers enable row level security;

-- Kept as it is, and not as a hash, because staff show it again to each latecomer.
create table private.bank_codes (
  bank_id uuid primary key references private.phone_banks on delete cascade,
  code text not null unique,
  created_at timestamptz not null default now(),
  expires_at timestamptz not null
);

alter table private.bank_codes enable row level security;

-- Everyone on a bank's list, with what private.call_standing last said of them. That only orders the queue: it is
-- asked again before anyone goes on a sheet.
create table private.bank_members (
  bank_id uuid references private.phone_banks on delete cascade,
  record_id uuid,
  standing text not null,
  number text collate "C",
  -- Null for someone who is not to be called again.
  ready_at timestamptz,
  language text not null default 'en',

  primary key (record_id, bank_id)
);

create index bank_queue on private.bank_members (bank_id, language, (standing <> 'call_back'), ready_at, number)
where ready_at is not null;
-- Without the bank: a plan that was made while the table was empty would read a whole bank through it.
create index on private.bank_members (number);

alter table private.bank_members enable row level security;
