-- What the campaign itself says of a person. Each row is put on one of their records, so that it goes
-- with that record when a link is undone, and passes to another when the record is deleted.

create table private.staff_notes (
  id uuid primary key,
  record_id uuid not null,
  text text not null check (char_length(text) <= 2000 and not private.is_blank(text)),
  written_by uuid references public.profiles on delete set null,
  written_at timestamptz not null default now(),
  corrected_by uuid references public.profiles on delete set null,
  corrected_at timestamptz
);

create index on private.staff_notes (record_id);
create index on private.staff_notes (written_by);
create index on private.staff_notes (corrected_by) where corrected_by is not null;

alter table private.staff_notes enable row level security;

create table private.tags (
  record_id uuid,
  tag text,
  -- An id file's tag is part of the voter list: it goes when the file is taken back, or a restore undoes it.
  is_from_file boolean not null default false,
  primary key (record_id, tag)
);

create index on private.tags (tag);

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

-- As private.linked_records, in a form that the planner folds into a query over many people.
create function private.records_with(record uuid)
returns table (id uuid)
language sql
stable
rows 2
begin atomic
  select record
  union all
  select other.record_id
  from private.links as own
  join private.links as other using (person_id)
  where own.record_id = record and other.record_id <> record;
end;

-- The record on which staff's word about a person is put. The lock keeps an erasure from passing it by.
create function private.record_to_write_on(record uuid)
returns uuid
language plpgsql
set search_path = ''
as $$
declare
  ground constant uuid[] := private.require_ground('people.manage');
begin
  perform private.lock_links();
  if not exists (select from private.records where id = record) or not private.lives_on(record, ground) then
    raise sqlstate 'PT404' using message = 'This person has been erased or deleted.';
  end if;
  return private.person_of(record);
end;
$$;
