create table public.precincts (
  id uuid primary key default gen_random_uuid(),
  -- Names repeat across counties; this is the id that the boundary file gave.
  pctid_txt text not null unique,
  name text not null,
  county text not null,
  priority_level text,
  -- Its limit is in the mutation: when precincts merge, so do their notes.
  notes text,
  sync_stamp xid8 not null default pg_current_xact_id(),

  constraint precinct_priority_is_known check (priority_level in ('low', 'medium', 'high'))
);

create index on public.precincts (sync_stamp, id);
create index on public.precincts (county);

alter table public.precincts enable row level security;
grant all on public.precincts to service_role;
-- The priority and the notes are for its captains and staff, who get them by sync.
grant select (id, pctid_txt, name, county) on public.precincts to anon, authenticated;
grant select (sync_stamp) on public.precincts to authenticated;

create policy "precincts are public geography"
on public.precincts
for select to anon, authenticated
using (true);

create trigger stamp_row
before insert or update on public.precincts
for each row execute function private.stamp_row();

create trigger record_departure
after delete on public.precincts
for each row execute function private.record_departure();

-- A phone that was out of range when new boundaries came still names the old precincts.
create table private.former_precincts (
  id uuid primary key,
  successor_id uuid not null references public.precincts on delete cascade
);

create index on private.former_precincts (successor_id);

alter table private.former_precincts enable row level security;

-- The precinct itself, or the one that took its place, or null.
create function private.current_precinct(named uuid)
returns uuid
language plpgsql
stable
strict
security definer
set search_path = ''
as $$
begin
  return coalesce(
    (select id from public.precincts where id = named),
    (select successor_id from private.former_precincts where id = named)
  );
end;
$$;

grant execute on function private.current_precinct to authenticated;
