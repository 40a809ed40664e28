-- What a planned event has beyond the label that Capture and the booth use. It is kept apart from
-- public.events, which the table API reads, because some of it is only for those who are coming.

create table private.event_details (
  event_id uuid primary key references public.events on delete cascade,
  title text not null,
  description text not null default '',
  -- For those who have a place: where to park, the door code.
  private_details text not null default '',
  -- The place's name is the event's `location`.
  address text not null default '',
  city text not null default '',
  zip_code text,
  lon double precision,
  lat double precision,
  -- For a home: the public gets the town, and a point that is only near.
  is_address_private boolean not null default false,
  -- The host may have no account. The number is for those who have a place.
  host_name text not null default '',
  host_phone text,
  -- Its times are typed and shown on this clock, wherever the reader is.
  time_zone text not null,
  -- Each week of a weekly event is an event of its own. They share this.
  series_id uuid,
  -- The point stands for its precinct, since the address was not found.
  is_point_guess boolean not null default false,
  -- The offer to host that it came from: see offers.sql.
  offer_id uuid,
  -- A digest of the last save, by which its retry is known.
  last_save text,

  constraint event_title_is_valid check (private.is_line(title, 120) and not private.is_blank(title)),
  constraint event_details_are_short check (char_length(description) <= 5000 and char_length(private_details) <= 2000),
  constraint event_address_is_valid check (
    private.is_line(address, 200) and private.is_line(city, 80) and zip_code ~ '^[0-9]{5}$'
  ),
  constraint event_point_is_valid check (
    (lon is null) = (lat is null) and lon between -180 and 180 and lat between -90 and 90
  ),
  constraint event_host_is_valid check (private.is_line(host_name, 120) and private.is_phone(host_phone))
);

create index on private.event_details (series_id) where series_id is not null;
create index on private.event_details (offer_id) where offer_id is not null;

alter table private.event_details enable row level security;

-- A home's longitude or latitude for those with no place: the middle of a fixed square, over a mile wide.
-- Every reader gets the same square, since two would overlap in a smaller one.
create function private.roughly(degrees double precision)
returns double precision
language sql
immutable
return (floor(degrees * 40) + 0.5) / 40;

-- The accounts that run an event on the day. Their phones hold its roster.
create table private.event_hosts (
  event_id uuid references public.events on delete cascade,
  user_id uuid references public.profiles on delete cascade,
  primary key (event_id, user_id)
);

create index on private.event_hosts (user_id);

alter table private.event_hosts enable row level security;

-- An unverified address proves nothing, so it hosts nothing.
create function private.hosted_events()
returns uuid[]
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  return array(
    select event_id
    from private.event_hosts
    join public.profiles using (user_id)
    join public.activists using (user_id)
    where user_id = auth.uid() and email_verified and is_active
    order by event_id
  );
end;
$$;

grant execute on function private.hosted_events to authenticated;

-- The event, for someone who may change it: staff, and its precinct's captains.
create function private.organized_event(target uuid)
returns public.events
language plpgsql
stable
set search_path = ''
as $$
declare
  event public.events;
begin
  select * into event from public.events where id = target;
  if not private.can('events.organize', event.precinct_id) and private.organizer_ground() is not null then
    raise sqlstate 'PT404' using message = 'There is no such event in your counties.';
  end if;
  perform private.require_permission('events.organize', event.precinct_id);
  if event.id is null then
    raise sqlstate 'PT404' using message = 'There is no such event.';
  end if;
  return event;
end;
$$;

-- The same for someone who may run it on the day, as its hosts also can.
create function private.event_to_run(target uuid)
returns public.events
language plpgsql
stable
set search_path = ''
as $$
begin
  if target = any (private.hosted_events()) then
    return (select event from public.events as event where id = target);
  end if;
  return private.organized_event(target);
end;
$$;

-- The events that are not open to every volunteer, and that the caller hosts or is coming to.
create function private.events_by_invitation()
returns uuid[]
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  return array(
    select id
    from public.events
    where visibility = 'link'
      and id in (
        select unnest(private.hosted_events())
        union all
        select event_id
        from private.rsvps
        join private.shifts as shift on shift.id = shift_id
        where user_id = auth.uid() and status <> 'cancelled'
      )
    order by id
  );
end;
$$;

-- An event's `location` can be the name of a home. These are at a private address, and the caller has no place there.
create function private.homes_withheld()
returns uuid[]
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  invited constant uuid[] := private.events_by_invitation();
begin
  return array(
    select id
    from public.events
    join private.event_details on event_id = id
    where is_address_private and (visibility = 'public' or id = any (invited))
    except
    select unnest(private.hosted_events())
    except
    select event_id
    from private.rsvps
    join private.shifts as shift on shift.id = shift_id
    where user_id = auth.uid() and status = 'going'
    order by 1
  );
end;
$$;

grant execute on function private.events_by_invitation, private.homes_withheld to authenticated;

create policy "volunteers share the campaign's events"
on public.events
for select to authenticated
using (
  (select auth.uid()) is not null
  and (
    (visibility in ('team', 'public') or id = any ((select private.events_by_invitation())::uuid[]))
      and id <> all ((select private.homes_withheld())::uuid[])
    or (select private.can('events.organize'))
    or precinct_id = any ((select private.granted_precincts('events.organize'))::uuid[])
  )
);
