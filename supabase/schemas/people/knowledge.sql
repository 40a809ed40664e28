-- What the campaign itself says of a person. Each row is put on one of their records, so that it goes
-- with that record when a link is undone, and passes to another when the record is deleted.

create table private.staff_notes (
  id uuid primary key,
  record_id uuid not null,
  text text not null check (char_length(text) <= 2000 and not private.is_blank(text)),
  written_by uuid references public.profiles on delete set null,
  written_at timestamptz not null default now()
);

create index on private.staff_notes (record_id);
create index on private.staff_notes (written_by);

alter table private.staff_notes enable row level security;

create table private.tags (
  record_id uuid,
  tag text,
  primary key (record_id, tag)
);

alter table private.tags enable row level security;

-- Support that was not learned at a door, on the scale of a visit's.
create table private.support_reports (
  id uuid primary key,
  record_id uuid not null,
  support smallint not null constraint reported_support_is_valid check (support between 1 and 5),
  source text not null check (source in ('staff', 'friend')),
  reported_by uuid references public.profiles on delete set null,
  reported_at timestamptz not null default now()
);

create index on private.support_reports (record_id, reported_at);
create index on private.support_reports (reported_by);

alter table private.support_reports enable row level security;
