-- A shift is cancelled and never deleted once anyone has signed up, since a phone may hold its roster.

create table private.shifts (
  id uuid primary key default gen_random_uuid(),
  event_id uuid not null references public.events on delete cascade,
  starts_at timestamptz not null,
  ends_at timestamptz not null,
  -- Null for no limit.
  capacity integer,
  cancelled_at timestamptz,
  sync_stamp xid8 not null default pg_current_xact_id(),
  -- The same shift in each week of a weekly event shares this.
  slot uuid not null default gen_random_uuid(),

  constraint shift_times_are_valid check (
    starts_at >= '2000-01-01Z' and ends_at <= '2100-01-01Z'
    and ends_at > starts_at and ends_at <= starts_at + interval '24 hours'
  ),
  constraint shift_capacity_is_valid check (capacity between 1 and 10000)
);

create index on private.shifts (event_id);
create index on private.shifts (ends_at);

alter table private.shifts enable row level security;

create trigger stamp_row
before insert or update on private.shifts
for each row execute function private.stamp_row();

-- Those that can still be joined.
create view private.open_shifts with (security_invoker) as
select shift.*
from private.shifts as shift
join public.events as event on event.id = shift.event_id
where shift.ends_at > now()
  and shift.cancelled_at is null
  and event.cancelled_at is null
  and event.visibility <> 'draft';
