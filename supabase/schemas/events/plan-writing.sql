-- Makes an event's rows agree with a plan. Triggers tell people of what is written, so only what differs is.

-- It holds the shifts, so that the answer stands until the transaction ends.
create function private.has_rsvps(target uuid)
returns boolean
language plpgsql
set search_path = ''
as $$
begin
  perform from private.shifts where event_id = target order by id for update;
  return exists (select from private.rsvps join private.shifts as shift on shift.id = shift_id where event_id = target);
end;
$$;

create function private.has_results(target uuid)
returns boolean
language plpgsql
stable
set search_path = ''
as $$
begin
  return exists (select from public.supporter_contacts where event_id = target)
    or exists (select from public.events where combined_into = target or id = target and combined_into is not null);
end;
$$;

create function private.write_label(plan jsonb, precinct uuid)
returns void
language plpgsql
set search_path = ''
as $$
declare
  wanted public.events := jsonb_populate_record(null::public.events, plan);
  refused text;
begin
  select min(day), max(day + (ends < starts and ends > '00:00')::integer)
  into wanted.starts_on, wanted.ends_on
  from jsonb_to_recordset(plan -> 'shifts') as shift (day date, starts time, ends time);

  insert into public.events as event (id, event_type, location, precinct_id, starts_on, ends_on, visibility)
  values (wanted.id, wanted.event_type, wanted.location, precinct, wanted.starts_on, wanted.ends_on, wanted.visibility)
  on conflict (id) do update
  set (event_type, location, precinct_id, starts_on, ends_on, visibility)
    = (wanted.event_type, wanted.location, precinct, wanted.starts_on, wanted.ends_on, wanted.visibility)
  where (event.event_type, event.location, event.precinct_id, event.starts_on, event.ends_on, event.visibility)
    is distinct from (wanted.event_type, wanted.location, precinct, wanted.starts_on, wanted.ends_on, wanted.visibility);
exception when check_violation or not_null_violation then
  get stacked diagnostics refused = constraint_name;
  raise sqlstate 'PT400' using message = case refused
    when 'event_dates_are_valid' then 'An event can last a month at most.'
    else 'Choose the kind of event.'
  end;
end;
$$;

create function private.write_details(plan jsonb, precinct uuid)
returns void
language plpgsql
set search_path = ''
as $$
declare
  wanted private.event_details := jsonb_populate_record(null::private.event_details, plan);
  guess point := case when wanted.lon is null then private.point_within(precinct) end;
begin
  insert into private.event_details as stored (
    event_id, title, description, private_details, address, city, zip_code, lon, lat, is_point_guess,
    is_address_private, host_name, host_phone, time_zone
  )
  values (
    (plan ->> 'id')::uuid, wanted.title, wanted.description, wanted.private_details, wanted.address, wanted.city,
    wanted.zip_code, coalesce(wanted.lon, guess[0]), coalesce(wanted.lat, guess[1]), guess is not null,
    wanted.is_address_private, wanted.host_name, wanted.host_phone, (select time_zone from private.mail_state)
  )
  on conflict (event_id) do update
  set
    title = excluded.title, description = excluded.description, private_details = excluded.private_details,
    address = excluded.address, city = excluded.city, zip_code = excluded.zip_code, lon = excluded.lon,
    lat = excluded.lat, is_point_guess = excluded.is_point_guess, is_address_private = excluded.is_address_private,
    host_name = excluded.host_name, host_phone = excluded.host_phone
  where not to_jsonb(stored) @> to_jsonb(excluded) - '{time_zone, series_id, offer_id, last_save}'::text[];
end;
$$;

create function private.write_hosts(target uuid, hosts uuid[])
returns void
language plpgsql
set search_path = ''
as $$
begin
  delete from private.event_hosts where event_id = target and user_id <> all (hosts);
  insert into private.event_hosts (event_id, user_id)
  select target, user_id
  from public.profiles
  where user_id = any (hosts) and user_id not in (select user_id from private.event_hosts where event_id = target);
end;
$$;

create function private.write_shifts(target uuid, shifts jsonb)
returns void
language plpgsql
set search_path = ''
as $$
declare
  zone text := (select time_zone from private.event_details where event_id = target);
  wanted jsonb;
  stored private.shifts;
  times record;
  kept uuid[] := '{}';
begin
  for wanted in select jsonb_array_elements(shifts) loop
    select * into stored
    from private.shifts
    where (event_id, slot) = (target, (wanted ->> 'slot')::uuid) and cancelled_at is null;
    select * into times from private.instants_of(wanted, zone);

    if stored.id is null then
      insert into private.shifts (event_id, slot, starts_at, ends_at, capacity)
      values (
        target, coalesce((wanted ->> 'slot')::uuid, gen_random_uuid()), times.starts_at, times.ends_at,
        (wanted ->> 'capacity')::integer
      )
      returning * into stored;
    else
      if wanted @> private.wall_times(stored, zone) then
        select stored.starts_at, stored.ends_at into times;
      end if;
      update private.shifts
      set (starts_at, ends_at, capacity) = (times.starts_at, times.ends_at, (wanted ->> 'capacity')::integer)
      where id = stored.id
        and (starts_at, ends_at, capacity) is distinct from (times.starts_at, times.ends_at, (wanted ->> 'capacity')::integer);
    end if;
    kept := kept || stored.id;
  end loop;

  delete from private.shifts as shift
  where event_id = target and id <> all (kept) and not exists (select from private.rsvps where shift_id = shift.id);
  update private.shifts set cancelled_at = now() where event_id = target and id <> all (kept) and cancelled_at is null;
end;
$$;

-- For a caller who may change the event as it stands. It asks whether they may put it where it goes.
create function private.write_plan(plan jsonb)
returns void
language plpgsql
set search_path = ''
as $$
declare
  target uuid := plan ->> 'id';
  former jsonb := private.plan_of(target);
  has_moved boolean := exists (
    select from unnest('{zip_code, lon, lat, precinct_id}'::text[]) as key where former -> key is distinct from plan -> key
  );
  precinct uuid := case when has_moved then private.precinct_for_plan(plan) else (former ->> 'precinct_id')::uuid end;
  is_joined boolean := private.has_rsvps(target);
begin
  if not private.can('events.organize', precinct) then
    raise sqlstate 'PT403' using message = format(
      'That place is in %s. %s, and staff anywhere.',
      coalesce((select name || ', ' || county || ' County' from public.precincts where id = precinct), 'no precinct'),
      case
        when private.organizer_ground() is null then 'A captain plans events in their own precincts'
        else 'An organizer plans events in their own counties'
      end
    );
  elsif plan ->> 'visibility' = 'draft' and former ->> 'visibility' <> 'draft'
    and (is_joined or private.has_results(target))
  then
    raise sqlstate 'PT409' using message = format(
      'The event of %s has %s, so it cannot be a draft. It can be by link only.',
      (select to_char(starts_on, 'Mon DD, YYYY') from public.events where id = target),
      case when is_joined then 'RSVPs' else 'results' end
    );
  end if;

  perform private.write_label(plan, precinct);
  perform private.write_details(plan, precinct);
  perform private.write_hosts(target, array(select jsonb_array_elements_text(plan -> 'host_ids')::uuid));
  perform private.write_shifts(target, plan -> 'shifts');
end;
$$;
