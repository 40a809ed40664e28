-- Times as an organizer types them, and the instants that they stand for.

-- The hour that daylight time repeats means its second passing.
create function private.instant_of(wall_time timestamp, time_zone text)
returns timestamptz
language plpgsql
stable
set search_path = ''
as $$
declare
  instant timestamptz := wall_time at time zone time_zone;
begin
  if instant at time zone time_zone <> wall_time then
    raise sqlstate 'PT400' using message = format(
      'There is no %s on %s: the clocks go forward that night. Choose another time.',
      to_char(wall_time, 'FMHH12:MI AM'), to_char(wall_time, 'Mon DD, YYYY')
    );
  end if;
  return instant;
end;
$$;

-- As {day, starts, ends}.
create function private.wall_times(shift private.shifts, time_zone text)
returns jsonb
language sql
stable
return jsonb_build_object(
  'day', to_char(shift.starts_at at time zone time_zone, 'YYYY-MM-DD'),
  'starts', to_char(shift.starts_at at time zone time_zone, 'HH24:MI'),
  'ends', to_char(shift.ends_at at time zone time_zone, 'HH24:MI')
);

-- The reverse. An end that is before the start is on the next day.
create function private.instants_of(shift jsonb, time_zone text, out starts_at timestamptz, out ends_at timestamptz)
language plpgsql
stable
set search_path = ''
as $$
declare
  day date := shift ->> 'day';
  starts time := shift ->> 'starts';
  ends time := shift ->> 'ends';
begin
  starts_at := private.instant_of(day + starts, time_zone);
  ends_at := private.instant_of(day + (ends < starts)::integer + ends, time_zone);
  if ends_at > starts_at + interval '24 hours' then
    raise sqlstate 'PT400' using message = 'A shift can last 24 hours at most.';
  end if;
end;
$$;
