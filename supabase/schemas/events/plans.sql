-- A plan is all that an organizer decides about one event, as one JSON value: see src/domain/events/plan.ts.

create function private.plan_of(target uuid)
returns jsonb
language plpgsql
stable
set search_path = ''
as $$
begin
  return (
    select jsonb_build_object(
      'id', id, 'event_type', event_type, 'visibility', visibility, 'title', coalesce(title, ''),
      'location', location, 'address', coalesce(address, ''), 'city', coalesce(city, ''), 'zip_code', zip_code,
      'lon', case when not is_point_guess then lon end, 'lat', case when not is_point_guess then lat end,
      'precinct_id', precinct_id, 'is_address_private', coalesce(is_address_private, false),
      'host_name', coalesce(host_name, ''), 'host_phone', host_phone,
      'host_ids', array(select user_id from private.event_hosts where event_id = target order by user_id),
      'description', coalesce(description, ''), 'private_details', coalesce(private_details, ''),
      'shifts', array(
        select private.wall_times(shift, time_zone) || jsonb_build_object('slot', slot, 'capacity', capacity)
        from private.shifts as shift
        where shift.event_id = target and shift.cancelled_at is null
        order by starts_at, ends_at, slot
      )
    )
    from public.events
    left join private.event_details on event_id = id
    where id = target
  );
end;
$$;

-- It changes with anything that an editor could overwrite, whatever changed that.
create function private.version_of(plan jsonb)
returns text
language sql
immutable
return md5(plan::text);

create procedure private.check_planned_shifts(shifts jsonb)
language plpgsql
set search_path = ''
as $$
declare
  shift record;
begin
  if jsonb_typeof(shifts) is distinct from 'array' or jsonb_array_length(shifts) not between 1 and 24 then
    raise sqlstate 'PT400' using message = 'An event has 1 to 24 shifts.';
  end if;
  for shift in
    select
      *, max(day) over () - min(day) over () as span,
      count(*) over (partition by day, starts, ends) > 1 or count(slot) over (partition by slot) > 1 as is_double
    from jsonb_to_recordset(shifts) as given (slot uuid, day date, starts time, ends time, capacity integer)
  loop
    if (shift.day between '2000-01-02' and '2099-12-30' and shift.starts <> shift.ends) is not true then
      raise sqlstate 'PT400' using message = 'Each shift needs a date, a start and a different end.';
    elsif shift.capacity not between 1 and 10000 then
      raise sqlstate 'PT400' using message = 'A shift has 1 to 10,000 places, or no limit.';
    elsif shift.span > 30 then
      raise sqlstate 'PT400' using message = 'An event can last a month at most.';
    elsif shift.is_double then
      raise sqlstate 'PT400' using message = 'Two shifts have the same times.';
    end if;
  end loop;
exception when data_exception then
  raise sqlstate 'PT400' using message = 'A shift’s date, time or capacity could not be read.';
end;
$$;

-- The plan with what was left out filled in, or a refusal that names the field.
create function private.checked_plan(given jsonb)
returns jsonb
language plpgsql
set search_path = ''
as $$
declare
  plan jsonb;
  field record;
begin
  if jsonb_typeof(given) is distinct from 'object' or char_length(given::text) > 50000 then
    raise sqlstate 'PT400' using message = 'A plan is a JSON object of at most 50,000 characters.';
  end if;
  plan := jsonb_build_object(
    'id', gen_random_uuid(), 'visibility', 'draft', 'address', '', 'city', '', 'zip_code', null, 'lon', null,
    'lat', null, 'precinct_id', null, 'is_address_private', false, 'host_name', '', 'host_phone', null,
    'host_ids', array[auth.uid()], 'description', '', 'private_details', ''
  ) || jsonb_strip_nulls(given);

  for field in
    values
      ('title', 'The title', 120, true), ('location', 'The place', 120, true), ('address', 'The address', 200, false),
      ('city', 'The city', 80, false), ('host_name', 'The host’s name', 120, false)
  loop
    call private.check_text(field.column2, plan ->> field.column1, field.column3, field.column4);
    if not private.is_line(plan ->> field.column1, field.column3) then
      raise sqlstate 'PT400' using message = field.column2 || ' must be on one line.';
    end if;
  end loop;
  call private.check_text('The public text', plan ->> 'description', 5000, false);
  call private.check_text('The private text', plan ->> 'private_details', 2000, false);
  call private.check_planned_shifts(plan -> 'shifts');

  perform from jsonb_to_record(plan)
    as typed (id uuid, precinct_id uuid, offer_id uuid, host_ids uuid[], is_address_private boolean, weekly_until date);
  if plan ->> 'visibility' not in ('draft', 'link', 'public') then
    raise sqlstate 'PT400' using message = 'An event is a draft, public, or by link only.';
  elsif plan ->> 'zip_code' !~ '^[0-9]{5}$' then
    raise sqlstate 'PT400' using message = 'A ZIP code has five digits.';
  elsif not private.is_phone(plan ->> 'host_phone') then
    raise sqlstate 'PT400' using message = 'The host’s number is not a whole phone number.';
  elsif coalesce(plan ->> 'lon', plan ->> 'lat') is not null
    and private.to_point((plan ->> 'lon')::float8, (plan ->> 'lat')::float8) is null
  then
    raise sqlstate 'PT400' using message = 'That point is not on the map.';
  elsif jsonb_array_length(plan -> 'host_ids') > 20 then
    raise sqlstate 'PT400' using message = 'At most 20 accounts can run an event.';
  end if;
  return plan;
exception when data_exception then
  raise sqlstate 'PT400' using message = 'The plan could not be read: ' || sqlerrm || '.';
end;
$$;
