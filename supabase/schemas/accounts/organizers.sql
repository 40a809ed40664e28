-- Organizers: staff's work within chosen counties. Only staff change who they are, through set_organizer.

-- A row for each county and right, so that a restore can tell just what was taken away since its backup.
create table private.organizer_grants (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references public.profiles on delete cascade,
  role text not null check (role in ('organizer', 'exporter', 'writer')),
  county text not null,
  granted_at timestamptz not null default now(),

  unique (user_id, role, county)
);

alter table private.organizer_grants enable row level security;

-- As with a captain, the rights rest while their address is unverified.
create view private.organizers with (security_invoker) as
select
  user_id,
  array_agg(county order by county) filter (where granted.role = 'organizer') as counties,
  bool_or(granted.role = 'exporter') as can_export,
  bool_or(granted.role = 'writer') as can_write,
  email_verified as is_in_force
from private.organizer_grants as granted
join public.profiles using (user_id)
group by user_id, email_verified
having bool_or(granted.role = 'organizer');

create trigger follow_change_of_rights
after insert or delete on private.organizer_grants
for each row execute function private.follow_change_of_rights();

-- Says all that they hold afterwards. With no counties, they stop being an organizer.
create function public.set_organizer(
  target_user_id uuid,
  counties text[],
  can_export boolean default false,
  can_write boolean default false
)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  roles text[] := array_remove(
    array['organizer', case when can_export then 'exporter' end, case when can_write then 'writer' end], null
  );
  person public.profiles;
  taken integer;
begin
  perform private.begin_account_change('accounts.manage', target_user_id);
  person := private.account_of(target_user_id);
  counties := private.known_counties(counties);
  if counties <> '{}' and private.is_deactivated(target_user_id) then
    raise sqlstate 'PT409' using message = 'Their account is deactivated. Reactivate it first.';
  elsif counties <> '{}' and not person.email_verified then
    raise sqlstate 'PT409' using message = 'They must verify their e-mail address first.';
  end if;

  delete from private.organizer_grants
  where user_id = target_user_id
    and not (role = any (roles) and county = any (counties));
  get diagnostics taken = row_count;

  insert into private.organizer_grants (user_id, role, county)
  select target_user_id, role, county
  from unnest(roles) as role, unnest(counties) as county
  on conflict do nothing;

  if found or taken > 0 then
    insert into public.audit_log (action, details)
    values (
      case when counties = '{}' then 'organizer_removed' else 'organizer_set' end,
      jsonb_build_object('user_id', target_user_id, 'counties', counties, 'roles', roles)
    );
    perform private.poke('person:' || target_user_id);
  end if;
end;
$$;

create function public.list_organizers()
returns table (user_id uuid, name text, counties text[], can_export boolean, can_write boolean, is_in_force boolean)
language plpgsql
stable
security definer
set search_path = ''
as $$
#variable_conflict use_column
begin
  perform private.require_permission('accounts.manage');
  return query
  select user_id, private.name_of(person), counties, can_export, can_write, is_in_force
  from private.organizers
  join public.profiles as person using (user_id)
  order by 2, 1;
end;
$$;

grant execute on function public.set_organizer, public.list_organizers to authenticated;
