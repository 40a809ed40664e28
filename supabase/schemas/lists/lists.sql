-- A list is a saved filter over people. A frozen one keeps those whom its filter had when it was frozen.

create table private.lists (
  id uuid primary key,
  name text not null,
  -- As filters.sql takes it.
  filter jsonb not null,
  frozen_at timestamptz,
  created_at timestamptz not null default now(),
  changed_at timestamptz not null default now(),
  -- How often it has been frozen, and how far the next freezing has come, and when: see freezing.sql.
  edition integer not null default 0,
  freezing_reached uuid,
  freezing_at timestamptz,
  created_by uuid default auth.uid() references public.profiles on delete set null,
  -- Those of the organizer who made it, for good. Null for the campaign's own. See confining.sql.
  counties text[]
);

alter table private.lists enable row level security;

-- Any record of the person, so that a later link or unlink loses nobody.
create table private.frozen_members (
  list_id uuid references private.lists on delete cascade,
  record_id uuid,
  -- Only the list's own edition counts. The one after it is still being written.
  edition integer default 0,
  primary key (list_id, edition, record_id)
);

create index on private.frozen_members (record_id);

alter table private.frozen_members enable row level security;
