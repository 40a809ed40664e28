create table public.precincts (
  id uuid primary key default gen_random_uuid(),
  -- Names repeat across counties; this is the id that the boundary file gave.
  pctid_txt text not null unique,
  name text not null,
  county text not null,
  priority_level text,
  notes text,
  sync_stamp xid8 not null default pg_current_xact_id()
);

create index on public.precincts (sync_stamp, id);

alter table public.precincts enable row level security;
grant all on public.precincts to service_role;
grant select on public.precincts to authenticated;
grant select (id, pctid_txt, name, county) on public.precincts to anon;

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

create view phone.precincts with (security_invoker) as
select id, sync_stamp, pctid_txt, name, county
from public.precincts;

grant select on phone.precincts to authenticated;
