-- A supporter's place in the field. Everyone with an account has one row.
-- A phone's view of it is in impact/ripple.sql.

create table public.activists (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null unique references public.profiles on delete cascade,
  referral_code text not null unique default left(replace(gen_random_uuid()::text, '-', ''), 12),
  is_active boolean not null default true,
  -- Where they live, on their own word. It gives them no rights there.
  precinct_id uuid references public.precincts on delete set null,
  address text check (char_length(address) <= 300),
  city text check (char_length(city) <= 100),
  state text check (char_length(state) <= 50),
  zip_code text check (zip_code ~ '^[0-9]{5}$'),
  sync_stamp xid8 not null default pg_current_xact_id()
);

create index on public.activists (precinct_id);

alter table public.activists enable row level security;
grant all on public.activists to service_role;
grant select on public.activists to authenticated;
grant update (precinct_id, address, city, state, zip_code) on public.activists to authenticated;

create policy "people read their own activist record, and staff read all"
on public.activists
for select to authenticated
using (
  user_id = (select auth.uid())
  or (select private.can('accounts.read'))
  or user_id in (select user_id from private.accounts_in_own_counties())
);

create policy "people say where they live"
on public.activists
for update to authenticated
using (user_id = (select auth.uid()));

-- What follows from it is in accounts/deactivation.sql.
create function private.is_deactivated(person uuid)
returns boolean
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  return exists (select from public.activists where user_id = person and not is_active);
end;
$$;

grant execute on function private.is_deactivated to authenticated;

create function private.create_activist()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  insert into public.activists (user_id)
  values (new.user_id);
  return null;
end;
$$;

create trigger create_activist
after insert on public.profiles
for each row execute function private.create_activist();

create trigger stamp_row
before insert or update on public.activists
for each row execute function private.stamp_row();

create function mutations.activist_set_precinct_v1(input jsonb, made_at timestamptz)
returns void
language sql
set search_path = ''
as $$
  update public.activists
  set precinct_id = private.current_precinct((input ->> 'precinct_id')::uuid)
  where user_id = auth.uid();
$$;

grant execute on function mutations.activist_set_precinct_v1 to authenticated;
