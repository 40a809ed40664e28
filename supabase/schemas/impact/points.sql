-- Points that the server has recorded for someone. The rest of the score is counted: see impact/score.sql.

create table public.user_actions (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references public.profiles on delete cascade,
  action_type text not null check (action_type in ('grassroots_invite', 'photo_uploaded')),
  action_data jsonb not null default '{}',
  points_earned integer not null check (points_earned >= 0),
  -- What it was earned for. Doing the same thing again gives the same key, and so earns nothing.
  award_key text not null,
  created_at timestamptz not null default now(),
  sync_stamp xid8 not null default pg_current_xact_id(),

  unique (user_id, award_key)
);

create index on public.user_actions (user_id, sync_stamp, id);

alter table public.user_actions enable row level security;
grant all on public.user_actions to service_role;
grant select on public.user_actions to authenticated;

create policy "people read their own points, and staff read all"
on public.user_actions
for select to authenticated
using (user_id = (select auth.uid()) or (select private.can('accounts.read')));

-- Granted to nobody: only a definer function or trigger can give points.
create function private.award(person uuid, action text, award_key text, points integer, details jsonb)
returns void
language sql
set search_path = ''
as $$
  insert into public.user_actions (user_id, action_type, award_key, points_earned, action_data)
  values (person, action, award.award_key, points, coalesce(details, '{}'))
  on conflict (user_id, award_key) do nothing;
$$;

create trigger stamp_row
before insert or update on public.user_actions
for each row execute function private.stamp_row();

create trigger record_departure
after delete on public.user_actions
for each row execute function private.record_departure('user_id', 'awards');

create view phone.awards with (security_invoker) as
select id, sync_stamp, action_type, award_key, points_earned
from public.user_actions
where user_id = (select auth.uid());

grant select on phone.awards to authenticated;
