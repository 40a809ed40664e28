-- An export runs its filter once, and notes who passed, in pages. So each page costs the same, and nobody is
-- doubled or skipped while the list changes. Only ids are noted: whoever is erased meanwhile is left out.

create table private.list_exports (
  id uuid primary key,
  -- The counts, and what the file needs columns for. src/backend/list-export.ts reads it. Empty until the pages are written.
  plan jsonb not null default '{}',
  started_at timestamptz not null default now(),
  started_by uuid default auth.uid() references public.profiles on delete cascade,
  -- Its maker's, when it was started. Null for the whole campaign.
  counties text[],
  layout text not null default 'people'
);

alter table private.list_exports enable row level security;

create table private.list_export_pages (
  export_id uuid references private.list_exports on delete cascade,
  page integer,
  people uuid[] not null,
  -- For the mail: beside each person, a digest of their address.
  households bigint[],
  primary key (export_id, page)
);

alter table private.list_export_pages enable row level security;

-- Who passed, until they are in pages. To sort a district at once would outlast a request, so each step surveys one
-- part. Keys hold names or addresses, and are taken anew after an erasure.
create table private.list_export_parts (
  export_id uuid references private.list_exports on delete cascade,
  part integer,
  people uuid[] not null,
  -- Beside each person.
  sort_keys text[],
  -- What the part adds to the plan. Null until it is surveyed.
  findings jsonb,
  primary key (export_id, part)
);

-- They last seconds, and to compress them takes longer than to write them.
alter table private.list_export_parts alter people set storage external, alter sort_keys set storage external;

alter table private.list_export_parts enable row level security;

create type private.export_survey as (people uuid[], sort_keys text[], findings jsonb);

-- For an erasure. It waits for any step that is under way, which would otherwise write the keys back or miss them.
create function private.forget_export_keys(erased uuid[])
returns void
language sql
set search_path = ''
as $$
  select from private.list_exports where plan = '{}' order by id for no key update;
  update private.list_export_parts set (sort_keys, findings) = (null, null) where people && erased;
$$;
