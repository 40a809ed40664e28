-- A weekly event is one event for each week. They share a series, and their shifts share slots.

-- The weeks after this one that are still to come, and that the caller may change.
create function private.later_events(target uuid)
returns uuid[]
language plpgsql
stable
set search_path = ''
as $$
begin
  return array(
    select id
    from public.events
    join private.event_details on event_id = id
    where series_id = (select series_id from private.event_details where event_id = target)
      and starts_on > (select starts_on from public.events where id = target)
      and ends_on >= private.campaign_day(now())
      and cancelled_at is null
      and private.can('events.organize', precinct_id)
    order by starts_on, id
  );
end;
$$;

create function private.days_later(shift jsonb, days integer)
returns jsonb
language sql
stable
return shift || jsonb_build_object('day', (shift ->> 'day')::date + days);

-- Gives how many weeks it added.
create function private.repeat_weekly(target uuid, until date)
returns integer
language plpgsql
set search_path = ''
as $$
declare
  plan jsonb := private.plan_of(target);
  first_day date := plan #>> '{shifts, 0, day}';
  added uuid[] := '{}';
begin
  if (select series_id from private.event_details where event_id = target) is not null then
    raise sqlstate 'PT409' using message = 'This event is weekly already. Copy its last week to go on for longer.';
  elsif (plan #>> '{shifts, -1, day}')::date - first_day > 6 then
    raise sqlstate 'PT400' using message = 'The shifts of a weekly event must fall within seven days.';
  elsif until < first_day + 7 or until >= first_day + 26 * 7 then
    raise sqlstate 'PT400' using message = 'A weekly event runs for 2 to 26 weeks.';
  end if;

  for week in 1 .. (until - first_day) / 7 loop
    added := added || gen_random_uuid();
    perform private.write_plan(plan || jsonb_build_object(
      'id', added[week],
      'shifts', array(select private.days_later(jsonb_array_elements(plan -> 'shifts'), 7 * week))
    ));
  end loop;
  update private.event_details
  set (series_id, offer_id) = (target, (select offer_id from private.event_details where event_id = target))
  where event_id = any (added || target);
  return cardinality(added);
end;
$$;

-- The keys of `after` that differ from `before`.
create function private.changes_between(before jsonb, after jsonb)
returns jsonb
language sql
immutable
return (
  select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each(after) where value is distinct from before -> key
);

create function private.shifts_by_slot(plan jsonb)
returns table (slot text, shift jsonb)
language sql
immutable
begin atomic
  select value ->> 'slot', value from jsonb_array_elements(plan -> 'shifts');
end;

-- A start and its end go together, and a new day is so many days from the shift's own.
create function private.shift_with_changes(own jsonb, before jsonb, after jsonb)
returns jsonb
language sql
stable
return private.days_later(own, (after ->> 'day')::date - (before ->> 'day')::date)
  || (private.changes_between(before, after) - 'day')
  || case
    when private.changes_between(before, after) ?| '{starts, ends}' then after - '{day, capacity}'::text[]
    else '{}'
  end;

-- A later week's plan, with what changed from `before` to `after`. Whatever else it had of its own stays.
create function private.with_changes(later jsonb, before jsonb, after jsonb)
returns jsonb
language plpgsql
stable
set search_path = ''
as $$
declare
  place constant text[] := '{location, address, city, zip_code, lon, lat, precinct_id, is_address_private}';
  changes jsonb := private.changes_between(before, after);
  days_apart integer := (later #>> '{shifts, 0, day}')::date - (before #>> '{shifts, 0, day}')::date;
begin
  -- Half of one address and half of another would be neither.
  if changes ?| place then
    changes := changes || (select jsonb_object_agg(key, after -> key) from unnest(place) as key);
  end if;

  return later || changes || jsonb_build_object(
    'host_ids', array(
      select host
      from jsonb_array_elements((later -> 'host_ids') || (after -> 'host_ids')) as host
      where not before -> 'host_ids' @> host or later -> 'host_ids' @> host and after -> 'host_ids' @> host
    ),
    'shifts', array(
      select case
        when was.shift is null then coalesce(own.shift, private.days_later(becomes.shift, days_apart))
        else private.shift_with_changes(own.shift, was.shift, becomes.shift)
      end
      from private.shifts_by_slot(later) as own
      full join private.shifts_by_slot(after) as becomes using (slot)
      left join private.shifts_by_slot(before) as was using (slot)
      where was.shift is null or own.shift is not null and becomes.shift is not null
    )
  );
end;
$$;

create function private.carry_changes(week uuid, before jsonb, after jsonb)
returns void
language plpgsql
set search_path = ''
as $$
declare
  plan jsonb := private.with_changes(private.plan_of(week), before, after);
  reason text;
begin
  call private.check_planned_shifts(plan -> 'shifts');
  perform private.write_plan(plan);
exception when sqlstate 'PT400' then
  get stacked diagnostics reason = message_text;
  raise sqlstate 'PT400' using message = format(
    'The week of %s cannot take this change. %s',
    (select to_char(starts_on, 'Mon DD, YYYY') from public.events where id = week), reason
  );
end;
$$;
