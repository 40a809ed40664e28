-- Who did what that staff must be able to answer for. Only the server writes it.

create table public.audit_log (
  id bigint generated always as identity primary key,
  action text not null,
  details jsonb not null,
  done_by uuid default auth.uid() references public.profiles on delete set null,
  done_at timestamptz not null default now()
);

create index on public.audit_log (done_by);

alter table public.audit_log enable row level security;
grant select on public.audit_log to authenticated, service_role;

create policy "staff read the log"
on public.audit_log
for select to authenticated
using ((select private.can('audit_log.read')));
