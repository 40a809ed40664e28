create table public.events (
  id uuid primary key default gen_random_uuid(),
  event_type text not null,
  location text not null,
  precinct_id uuid references public.precincts on delete set null,
  starts_on date not null,
  ends_on date not null,
  -- Its results count as that event's: see events/results.sql. Phones go on using either.
  combined_into uuid references public.events on delete set null,
  created_by uuid default auth.uid() references public.profiles on delete set null,
  created_at timestamptz not null default now(),
  sync_stamp xid8 not null default pg_current_xact_id(),
  -- One for the 'team' is a label that a volunteer made. The others are planned: see events/details.sql.
  visibility text not null default 'team' check (visibility in ('team', 'draft', 'link', 'public')),
  cancelled_at timestamptz,

  constraint event_type_is_known check (event_type in (
    'Town Hall', 'Door Knocking', 'Rally', 'Fair Booth', 'Coffee Hour', 'House Party', 'Other'
  )),
  constraint event_location_is_valid check (
    char_length(location) <= 120 and not private.is_blank(location) and location !~ '[\u0001-\u001f]'
  ),
  constraint event_dates_are_valid check (
    starts_on >= '2000-01-01' and ends_on <= '2100-01-01' and ends_on - starts_on between 0 and 31
  )
);

create index on public.events (sync_stamp, id);
create index on public.events (created_by);
create index on public.events (precinct_id);

alter table public.events enable row level security;
grant all on public.events to service_role;
grant select on public.events to authenticated;
grant insert (id, event_type, location, precinct_id, starts_on, ends_on)
on public.events to authenticated;

create policy "volunteers create events in their own name"
on public.events
for insert to authenticated
with check (created_by = (select auth.uid()));

create trigger stamp_row
before insert or update on public.events
for each row execute function private.stamp_row();

create function mutations.event_create_v1(input jsonb, made_at timestamptz)
returns void
language plpgsql
set search_path = ''
as $$
declare
  first_day date := input ->> 'starts_on';
  phone_today date := input ->> 'phone_today';
  days_off integer := made_at::date - phone_today;
  -- "Today" on a phone with the wrong date means the real today. A day's difference
  -- is only time zones.
  correction integer := case
    when first_day = phone_today and abs(days_off) > 1 then days_off
    else 0
  end;
begin
  insert into public.events (id, event_type, location, precinct_id, starts_on, ends_on)
  values (
    (input ->> 'id')::uuid,
    input ->> 'event_type',
    input ->> 'location',
    private.current_precinct((input ->> 'precinct_id')::uuid),
    first_day + correction,
    (input ->> 'ends_on')::date + correction
  );
end;
$$;

grant execute on function mutations.event_create_v1 to authenticated;
