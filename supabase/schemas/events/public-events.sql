-- What anyone may know of an event. It names nobody, and counts nobody: a count that did not move would
-- show that a name was already on the list.

-- Where a ZIP area's people live, in degrees. Null for one that is not in the district.
create function private.zip_point(wanted text)
returns point
language sql
stable
return (
  select point(sum(share * middle[0]) / sum(share) / 1e6, sum(share * middle[1]) / sum(share) / 1e6)
  from public.zip_code_precincts as zip
  join public.precincts as precinct on precinct.id = zip.precinct_id
  cross join lateral (
    select center(bounds) as middle
    from private.rings
    where (map_id, kind, code) = ((select id from public.maps), 'precinct', precinct.pctid_txt)
    order by area(bounds) desc
    limit 1
  ) as outline
  where zip.zip_code = wanted and share > 0
);

-- Distances are measured to this too, or asking from three ZIP codes would find a home.
create function private.public_point(details private.event_details)
returns point
language sql
stable
return case
  when (details).lon is null then private.zip_point((details).zip_code)
  when (details).is_address_private then point(private.roughly((details).lon), private.roughly((details).lat))
  else point((details).lon, (details).lat)
end;

create function private.miles_apart(one point, other point)
returns double precision
language sql
immutable
return 69.09 * sqrt(((one[0] - other[0]) * cosd((one[1] + other[1]) / 2)) ^ 2 + (one[1] - other[1]) ^ 2);

create function private.venue_of(event public.events, details private.event_details)
returns jsonb
language sql
stable
return jsonb_build_object('name', (event).location, 'address', (details).address, 'zip_code', (details).zip_code);

-- As publicEventSchema in src/domain/events/public-event.ts.
create function private.event_in_public(target uuid)
returns jsonb
language sql
stable
return (
  select jsonb_build_object(
    'id', event.id,
    'title', title,
    'event_type', event_type,
    'description', description,
    'visibility', visibility,
    'is_cancelled', event.cancelled_at is not null,
    'time_zone', time_zone,
    'city', city,
    -- The name of a home is its owner's.
    'venue', case when not is_address_private then private.venue_of(event, details) end,
    'point', case when spot is not null then jsonb_build_array(spot[0], spot[1]) end,
    'shifts', array(
      select jsonb_build_object(
        'id', shift.id,
        'starts_at', private.iso_time(starts_at),
        'ends_at', private.iso_time(ends_at),
        'state', case
          when coalesce(shift.cancelled_at, event.cancelled_at) is not null then 'cancelled'
          when ends_at <= now() then 'ended'
          when private.places_left(shift.id) = 0 then 'full'
          else 'open'
        end
      )
      from private.shifts as shift
      where shift.event_id = event.id
      order by starts_at, shift.id
    )
  )
  from public.events as event
  join private.event_details as details on details.event_id = event.id
  cross join private.public_point(details) as spot
  where event.id = target
);

create view private.listed_events with (security_invoker) as
select event.id, series_id, min(starts_at) as starts_at
from public.events as event
join private.event_details as details on details.event_id = event.id
join private.open_shifts as shift on shift.event_id = event.id
where visibility = 'public'
group by event.id, series_id;

-- The soonest 500. A weekly event is listed once, at its next date.
create function public.get_public_events(near_zip_code text default null)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  origin point := private.zip_point(near_zip_code);
begin
  return jsonb_build_object(
    'is_zip_code_known', origin is not null,
    'events', array(
      select private.event_in_public(id) - 'description' || jsonb_build_object(
        'later_dates', dates - 1,
        'miles', round(private.miles_apart(origin, private.public_point(details))::numeric, 1)
      )
      from (
        select (array_agg(id order by starts_at, id))[1] as id, min(starts_at) as starts_at, count(*) as dates
        from private.listed_events
        group by coalesce(series_id, id)
        order by 2, 1
        limit 500
      ) as soonest
      join private.event_details as details on details.event_id = soonest.id
      order by starts_at, id
    )
  );
end;
$$;

-- Null for what is not there, and for a draft unless the caller runs it. `token` is the caller's own RSVP's.
create function public.get_public_event(event_id uuid)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  target uuid := event_id;
begin
  return (
    select private.event_in_public(event.id) || jsonb_build_object(
      'other_dates', array(
        select jsonb_build_object('id', other.id, 'starts_at', private.iso_time(other.starts_at))
        from private.listed_events as other
        where other.series_id = details.series_id and other.id <> event.id
        order by other.starts_at
        limit 8
      ),
      'token', (
        select token
        from private.rsvps
        join private.shifts as shift on shift.id = shift_id
        where shift.event_id = event.id and user_id = auth.uid() and status <> 'cancelled'
        order by starts_at
        limit 1
      )
    )
    from public.events as event
    join private.event_details as details on details.event_id = event.id
    where event.id = target
      and (
        visibility in ('public', 'link')
        or visibility = 'draft'
          and (private.can('events.organize', precinct_id) or event.id = any (private.hosted_events()))
      )
  );
end;
$$;

grant execute on function public.get_public_events, public.get_public_event to anon, authenticated;
