-- Who captains what. Only staff change it, through appoint_captain and revoke_captain.

create table public.precinct_captains (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references public.profiles on delete cascade,
  -- One or the other. A county is kept as such, so that it covers new precincts too.
  precinct_id uuid references public.precincts,
  county text,
  appointed_at timestamptz not null default now(),

  check (num_nonnulls(precinct_id, county) = 1),
  unique (user_id, precinct_id),
  unique (user_id, county)
);

create index on public.precinct_captains (precinct_id);

alter table public.precinct_captains enable row level security;
grant all on public.precinct_captains to service_role;
grant select on public.precinct_captains to authenticated;

create policy "captains read their own appointments, and staff read all"
on public.precinct_captains
for select to authenticated
using (user_id = (select auth.uid()) or (select private.can('captains.manage')));

-- An unverified address proves nothing, so a captain who changes theirs loses the rights
-- until it is verified.
create view private.captaincies with (security_invoker) as
select captain.user_id, precinct.id as precinct_id
from public.precinct_captains as captain
join public.profiles using (user_id)
join public.precincts as precinct
  on precinct.id = captain.precinct_id or precinct.county = captain.county
where email_verified;

-- What the caller's phone holds as a captain. What they may do there is `private.can`'s to say.
create function private.captained_precincts()
returns uuid[]
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  return array(select precinct_id from private.captaincies where user_id = auth.uid());
end;
$$;

grant execute on function private.captained_precincts to authenticated;

create policy "captains learn what left their precincts"
on private.sync_departures
for select to authenticated
using (audience = any ((select private.captained_precincts())::uuid[]));

create function private.follow_change_of_rights()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  -- Looked up, because a captaincy also ends when its account is being deleted.
  perform private.raise_sync_epoch(id)
  from auth.users
  where id in (old.user_id, new.user_id);
  return null;
end;
$$;

create trigger follow_change_of_rights
after insert or update or delete on public.precinct_captains
for each row execute function private.follow_change_of_rights();

create trigger follow_change_of_rights
after update on public.profiles
for each row
when ((old.role, old.email_verified) <> (new.role, new.email_verified))
execute function private.follow_change_of_rights();

-- Give a precinct or a county. Appointing someone twice changes nothing.
create function public.appoint_captain(
  target_user_id uuid,
  target_precinct_id uuid default null,
  target_county text default null
)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  is_verified boolean := (select email_verified from public.profiles where user_id = target_user_id);
  appointment public.precinct_captains;
begin
  perform private.require_permission('captains.manage');
  if num_nonnulls(target_precinct_id, target_county) <> 1 then
    raise sqlstate 'PT400' using message = 'Give either a precinct or a county.';
  elsif not exists (
    select from public.precincts where id = target_precinct_id or county = target_county
  ) then
    raise sqlstate 'PT404' using message = 'There is no such precinct or county.';
  elsif is_verified is null then
    raise sqlstate 'PT404' using message = 'There is no such account.';
  elsif not is_verified then
    raise sqlstate 'PT409' using message = 'They must verify their e-mail address first.';
  end if;

  insert into public.precinct_captains (user_id, precinct_id, county)
  values (target_user_id, target_precinct_id, target_county)
  on conflict do nothing
  returning * into appointment;

  if found then
    insert into public.audit_log (action, details)
    values ('captain_appointed', to_jsonb(appointment));
  end if;
end;
$$;

-- Ends the appointment that the same arguments made.
create function public.revoke_captain(
  target_user_id uuid,
  target_precinct_id uuid default null,
  target_county text default null
)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  appointment public.precinct_captains;
begin
  perform private.require_permission('captains.manage');
  delete from public.precinct_captains
  where (user_id, precinct_id, county)
    is not distinct from (target_user_id, target_precinct_id, target_county)
  returning * into appointment;

  if not found then
    raise sqlstate 'PT404' using message = 'They hold no such appointment.';
  end if;
  insert into public.audit_log (action, details)
  values ('captain_revoked', to_jsonb(appointment));
end;
$$;

grant execute on function public.appoint_captain, public.revoke_captain to authenticated;

-- For choosing whom to appoint: the first few active people whose name or e-mail has every word.
create function public.search_profiles(words text[])
returns table (user_id uuid, first_name text, last_name text, email text, email_verified boolean)
language plpgsql
stable
set search_path = ''
as $$
begin
  -- The policy on profiles keeps an organizer to their ground.
  perform private.require_ground('accounts.read');
  return query
  select person.user_id, person.first_name, person.last_name, person.email, person.email_verified
  from public.profiles as person
  where not private.is_deactivated(person.user_id) and (
    select bool_and(
      strpos(lower(concat_ws(' ', person.first_name, person.last_name, person.email)), lower(word)) > 0
    )
    from unnest(words) as word
  )
  order by person.last_name, person.first_name
  limit 8;
end;
$$;

grant execute on function public.search_profiles to authenticated;
