-- The doors, calls and shifts that earn points. They are counted from the work itself and never stored, so
-- undoing takes a point away and redoing gives back only that one.

create view private.counted_doors with (security_invoker) as
with knocks as (
  select
    visited_by as user_id, visited_at,
    -- By the server's clock, which no phone can wind on.
    received_at - interval '30 days' < lag(received_at) over (
      partition by visited_by, visit.door_id order by received_at, visited_at, visit.id
    ) as is_repeat
  from private.visits as visit
  join private.turf_doors as entry on entry.id = turf_door_id
  -- Anyone can add a door, and date a visit back.
  where not is_added
    and result <> 'inaccessible'
    and exists (
      select
      from private.turf_assignments as given
      where given.turf_id = entry.turf_id and given.user_id = visited_by and assigned_at <= visited_at
    )
),
first_knocks as (
  select
    user_id, visited_at,
    visited_at - interval '10 seconds' < lag(visited_at) over (partition by user_id order by visited_at) as is_hasty
  from knocks
  where is_repeat is not true
)
-- A day ends in the small hours of every U.S. time zone.
select user_id, least(count(*), 200)::integer as doors
from first_knocks
where is_hasty is not true
group by user_id, date_trunc('day', visited_at - interval '10 hours', 'utc');

-- By the rules for doors. A call from a door has earned its points as that door.
create view private.counted_calls with (security_invoker) as
with dialed as (
  select
    called_by as user_id, called_at,
    received_at - interval '30 days' < lag(received_at) over (
      partition by called_by, call.number order by received_at, called_at, call.id
    ) as is_repeat
  from private.calls as call
  join private.call_lines as line on line.id = line_id
  join private.call_sheets as sheet on sheet.id = sheet_id
  where result <> 'texted' and sheet.user_id = called_by and taken_at <= called_at
),
first_calls as (
  select
    user_id, called_at,
    called_at - interval '10 seconds' < lag(called_at) over (partition by user_id order by called_at) as is_hasty
  from dialed
  where is_repeat is not true
)
select user_id, least(count(*), 200)::integer as calls
from first_calls
where is_hasty is not true
group by user_id, date_trunc('day', called_at - interval '10 hours', 'utc');

-- `attendance_by` names only whoever said so first, which may be the person themselves.
create function private.note_witness()
returns trigger
language plpgsql
set search_path = ''
as $$
begin
  if auth.uid() <> new.user_id then
    new.witnessed_marks := new.witnessed_marks || array(
      select key from jsonb_each_text(new.marks) where value = 'attended' and not old.marks ? key
    );
  end if;
  return new;
end;
$$;

create trigger note_witness
before update of marks on private.rsvps
for each row execute function private.note_witness();

create view private.counted_shifts with (security_invoker) as
with worked as (
  select
    rsvp.user_id, starts_at, time_zone,
    max(ends_at) over (
      partition by rsvp.user_id order by starts_at, shift.id rows between unbounded preceding and 1 preceding
    ) as busy_until
  from private.rsvps as rsvp
  join private.shifts as shift on shift.id = shift_id
  join public.events as event on event.id = shift.event_id
  join private.event_details as details on details.event_id = event.id
  where attendance = 'attended'
    and starts_at <= now()
    and ends_at - starts_at >= interval '30 minutes'
    and num_nonnulls(shift.cancelled_at, event.cancelled_at) = 0
    and event.created_by is distinct from rsvp.user_id
    -- A host can tick their own name, and a launch's code can be scanned from a sofa.
    and case
      when attendance_by is distinct from rsvp.user_id then true
      when exists (select from unnest(witnessed_marks) as mark where marks ->> mark = 'attended') then true
      else exists (
        select
        from private.visits
        join private.turf_doors as entry on entry.id = turf_door_id
        where visited_by = rsvp.user_id and not is_added and visited_at >= starts_at and visited_at <= ends_at
      )
    end
)
select user_id, least(count(*), 2)::integer as shifts
from worked
where busy_until is null or busy_until <= starts_at
group by user_id, (starts_at at time zone time_zone)::date;

create function private.own_doors_knocked()
returns integer
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  caller constant uuid := auth.uid();
begin
  return (select coalesce(sum(doors), 0) from private.counted_doors where user_id = caller);
end;
$$;

create function private.own_calls_made()
returns integer
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  caller constant uuid := auth.uid();
begin
  return (select coalesce(sum(calls), 0) from private.counted_calls where user_id = caller);
end;
$$;

create function private.own_shifts_worked()
returns integer
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  caller constant uuid := auth.uid();
begin
  return (select coalesce(sum(shifts), 0) from private.counted_shifts where user_id = caller);
end;
$$;

-- The caller's own and, if they read the campaign's figures, that of everyone who lives on their ground.
create function private.readable_field_work()
returns table (user_id uuid, doors integer, shifts integer, calls integer)
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  ground uuid[] := case when not private.can('figures.read') then private.granted_precincts('figures.read') end;
begin
  if ground = '{}' then
    return query select auth.uid(), private.own_doors_knocked(), private.own_shifts_worked(), private.own_calls_made();
    return;
  end if;
  return query
  select work.user_id, sum(work.doors)::integer, sum(work.shifts)::integer, sum(work.calls)::integer
  from (
    select counted.user_id, counted.doors, 0 as shifts, 0 as calls from private.counted_doors as counted
    union all
    select counted.user_id, 0, counted.shifts, 0 from private.counted_shifts as counted
    union all
    select counted.user_id, 0, 0, counted.calls from private.counted_calls as counted
  ) as work
  group by work.user_id
  having work.user_id = auth.uid() or private.lives_on(work.user_id, ground);
end;
$$;

-- The counts travel on the owner's row of `phone.activists`. They change with no write to that row, and a
-- shift's with no write at all, so they are its window.
create function phone.activists_window() returns integer[] language sql stable
return array[private.own_doors_knocked(), private.own_shifts_worked(), private.own_calls_made()];

grant execute on function
  private.own_doors_knocked,
  private.own_calls_made,
  private.own_shifts_worked,
  private.readable_field_work,
  phone.activists_window
to authenticated;
