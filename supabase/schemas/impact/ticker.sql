-- The latest members who agreed to be named. It reaches every phone as one synced row.

create table private.ticker (
  id uuid primary key default gen_random_uuid(),
  members jsonb not null default '[]',
  sync_stamp xid8 not null default pg_current_xact_id()
);

insert into private.ticker default values;

alter table private.ticker enable row level security;
grant select on private.ticker to authenticated;

create policy "members see who has joined lately"
on private.ticker
for select to authenticated
using ((select auth.uid()) is not null);

create trigger stamp_row
before update on private.ticker
for each row execute function private.stamp_row();

create view phone.ticker with (security_invoker) as
select id, sync_stamp, members
from private.ticker;

grant select on phone.ticker to authenticated;

create index on public.profiles (created_at) where allow_name_featured;

-- Anyone can sign up under any name, so a member is shown only once they have verified their
-- address or accepted an invitation. The city is their own word, never an inviter's note.
create function private.latest_members()
returns jsonb
language sql
stable
set search_path = ''
as $$
  select coalesce(
    jsonb_agg(
      jsonb_build_object(
        'name', first_name,
        'city', city,
        'joined_at', private.iso_time(date_trunc('hour', created_at))
      )
      order by created_at desc
    ),
    '[]'
  )
  from (
    select profile.first_name, activist.city, profile.created_at
    from public.profiles as profile
    join public.activists as activist using (user_id)
    where profile.allow_name_featured
      and activist.is_active
      and not private.is_blank(profile.first_name)
      and (
        profile.email_verified
        or exists (select from public.supporter_contacts where converted_user_id = profile.user_id)
      )
    order by profile.created_at desc
    limit 15
  ) as member;
$$;

-- The lock comes first, so that the list is read after any other sign-up's has committed.
create function private.refresh_ticker()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  latest jsonb;
begin
  perform from private.ticker for update;
  latest := private.latest_members();

  update private.ticker
  set members = latest
  where members <> latest;
  if found then
    perform private.poke('everyone');
  end if;
  return null;
end;
$$;

-- Deferred to the commit: a sign-up is whole by then, and takes no lock after this one.
create constraint trigger refresh_ticker_on_joining
after insert on public.profiles
initially deferred
for each row
when (new.allow_name_featured)
execute function private.refresh_ticker();

create constraint trigger refresh_ticker_on_change
after update of first_name, allow_name_featured, email_verified on public.profiles
initially deferred
for each row
when (old.allow_name_featured or new.allow_name_featured)
execute function private.refresh_ticker();

create constraint trigger refresh_ticker_on_leaving
after delete on public.profiles
initially deferred
for each row
when (old.allow_name_featured)
execute function private.refresh_ticker();

create constraint trigger refresh_ticker
after update of city, is_active on public.activists
initially deferred
for each row
when ((old.city, old.is_active) is distinct from (new.city, new.is_active))
execute function private.refresh_ticker();

create constraint trigger refresh_ticker
after update of converted_user_id on public.supporter_contacts
initially deferred
for each row
when (new.converted_user_id is not null)
execute function private.refresh_ticker();
