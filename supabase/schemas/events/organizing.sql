-- What organizers read of their events.

-- `period` is 'coming', soonest first, or 'past', latest first. A captain or an organizer gets those of their precincts.
create function public.list_organized_events(
  period text default 'coming',
  search text default '',
  of_precinct uuid default null,
  skip integer default 0,
  take integer default 25
)
returns table (
  id uuid, event_type text, title text, location text, city text, precinct text, visibility text,
  is_cancelled boolean, is_weekly boolean, lacks_address boolean, starts_on date, ends_on date, time_zone text,
  starts_at timestamptz, ends_at timestamptz, shifts bigint, capacity bigint, going bigint, waiting bigint, attended bigint
)
language plpgsql
stable
security definer
set search_path = ''
as $$
#variable_conflict use_column
declare
  sees_all boolean := private.can('events.organize');
  own uuid[] := private.granted_precincts('events.organize');
  today date := private.campaign_day(now());
  patterns text[] := private.word_patterns(coalesce(search, ''));
begin
  perform private.require_organizer();
  perform private.check_page(skip, take);
  if (period in ('coming', 'past')) is not true then
    raise sqlstate 'PT400' using message = 'A period is coming or past.';
  end if;

  return query
  select
    event.id, event_type, title, location, city, precinct.name || ', ' || precinct.county || ' County', visibility,
    event.cancelled_at is not null, series_id is not null, coalesce(is_address_private and address = '', false),
    starts_on, ends_on, time_zone, planned.*, tally.*
  from public.events as event
  left join private.event_details as details on details.event_id = event.id
  left join public.precincts as precinct on precinct.id = event.precinct_id
  cross join lateral (
    select
      min(starts_at) as starts_at, max(ends_at) as ends_at, count(*) as shifts,
      case when count(capacity) = count(*) then sum(capacity) end as capacity
    from private.shifts
    where event_id = event.id and cancelled_at is null
  ) as planned
  cross join lateral (
    select
      count(*) filter (where status = 'going') as going,
      count(*) filter (where status = 'waiting') as waiting,
      count(distinct record_id) filter (where attendance = 'attended') as attended
    from private.shifts as shift
    join private.rsvps on shift_id = shift.id
    where event_id = event.id and shift.cancelled_at is null
  ) as tally
  where (sees_all or event.precinct_id = any (own))
    and (of_precinct is null or event.precinct_id = of_precinct)
    and (ends_on >= today) = (period = 'coming')
    and private.fold(concat_ws(' ', title, event_type, location, city, host_name, precinct.name)) like all (patterns)
  order by case period when 'coming' then starts_on - today else today - starts_on end, planned.starts_at, event.id
  offset skip
  limit take;
end;
$$;

-- An organizer can put any account on a shift, so that alone must not show them its address and number.
create function private.rsvps_shown(shift uuid)
returns table (
  id uuid, record_id uuid, name text, email text, phone text, status text, source text, is_confirmed boolean,
  attendance text, asked_at timestamptz
)
language plpgsql
stable
set search_path = ''
as $$
#variable_conflict use_column
declare
  ground uuid[] := private.organizer_ground();
  reads_accounts boolean := private.can('accounts.read') or ground is not null;
begin
  return query
  select
    rsvp.id, record_id, coalesce(guest.name, private.name_of_volunteer(person)),
    coalesce(guest.email, case when is_readable then person.email end),
    coalesce(guest.phone, case when is_readable then person.phone end),
    status, rsvp.source, confirmed_at is not null, attendance, asked_at
  from private.rsvps as rsvp
  left join private.guests as guest on guest.id = guest_id
  left join public.profiles as person on person.user_id = rsvp.user_id
  cross join lateral (select reads_accounts and private.lives_on(rsvp.user_id, ground)) as account (is_readable)
  where shift_id = shift
  order by asked_at, rsvp.id;
end;
$$;

-- How many people have a place at these events or wait for one, on shifts that are not over.
create function private.count_signed_up(events uuid[])
returns integer
language sql
stable
return (
  select count(distinct record_id)
  from private.rsvps
  join private.shifts as shift on shift.id = shift_id
  where event_id = any (events) and status <> 'cancelled' and shift.cancelled_at is null and ends_at > now()
);

-- OrganizedEvent in src/domain/events/organized-event.ts. Its hosts may read it too.
create function public.get_organized_event(target_event_id uuid)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  event public.events := private.event_to_run(target_event_id);
  plan jsonb := private.plan_of(event.id);
  later uuid[] := private.later_events(event.id);
  ground uuid[] := private.organizer_ground();
  details private.event_details;
begin
  select * into details from private.event_details where event_id = event.id;
  return jsonb_build_object(
    'plan', plan,
    'version', private.version_of(plan),
    'can_change', private.can('events.organize', event.precinct_id),
    'is_cancelled', event.cancelled_at is not null,
    'starts_on', event.starts_on,
    'ends_on', event.ends_on,
    'time_zone', coalesce(details.time_zone, (select time_zone from private.mail_state)),
    'precinct', (select name || ', ' || county || ' County' from public.precincts where id = event.precinct_id),
    'is_weekly', details.series_id is not null,
    'later', cardinality(later),
    'signed_up', private.count_signed_up(array[event.id]),
    'signed_up_with_later', private.count_signed_up(later || event.id),
    'has_results', private.has_results(event.id),
    'is_combined', exists (select from public.events where combined_into = event.id) or event.combined_into is not null,
    'contacts', (
      select count(*)
      from private.counted_contacts
      where event_id in (
        select id
        from public.events
        where coalesce(event.combined_into, event.id) in (id, combined_into)
          and (id = event.id or private.is_on_ground(precinct_id, ground))
      )
    ),
    'canvass', private.launch_results(event.id),
    'hosts', array(
      select private.mention(user_id, private.name_of_volunteer(person))
      from private.event_hosts
      join public.profiles as person using (user_id)
      where event_id = event.id
      order by first_name, last_name, user_id
    ),
    'shifts', array(
      select jsonb_build_object(
        'id', id, 'slot', slot, 'starts_at', private.iso_time(starts_at), 'ends_at', private.iso_time(ends_at),
        'capacity', capacity, 'is_cancelled', cancelled_at is not null, 'is_over', ends_at <= now(),
        'rsvps', array(
          select to_jsonb(rsvp) - 'asked_at' || jsonb_build_object(
            'person_id', case when is_on_ground then private.person_of(record_id) else record_id end,
            'is_on_ground', is_on_ground
          )
          from private.rsvps_shown(shift.id) as rsvp, private.lives_on(record_id, ground) as is_on_ground
        )
      )
      from private.shifts as shift
      where event_id = event.id
      order by cancelled_at is not null, starts_at, ends_at, id
    )
  );
end;
$$;

-- For the form of an event that has no clock yet.
create function public.get_event_clock()
returns text
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  perform private.require_organizer();
  return (select time_zone from private.mail_state);
end;
$$;

-- Who came, as one page of an export: {rows, total, next}. An organizer's has only the name of someone who is known
-- to live elsewhere.
create function public.export_attendance(target_event_id uuid)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  ground uuid[] := private.require_ground('people.export');
  came jsonb[];
begin
  perform private.require_permission('people.export', (private.organized_event(target_event_id)).precinct_id);
  came := array(
    select private.wall_times(shift, time_zone) || jsonb_build_object(
      'name', name, 'email', given.email, 'phone', given.phone, 'source', source,
      'standings', private.standings_of(given.email, given.phone)
    )
    from private.shifts as shift
    join private.event_details using (event_id)
    cross join private.rsvps_shown(shift.id) as rsvp
    left join lateral (
      select email, phone where ground is null or coalesce(private.home_precinct(record_id) = any (ground), true)
    ) as given on true
    where event_id = target_event_id and attendance = 'attended'
    order by starts_at, name, rsvp.id
  );
  perform private.log_event('attendance_exported', target_event_id, jsonb_build_object('people', cardinality(came)));
  return jsonb_build_object('rows', came, 'total', cardinality(came), 'next', null);
end;
$$;

grant execute on function
  public.list_organized_events, public.get_organized_event, public.get_event_clock, public.export_attendance
to authenticated;
