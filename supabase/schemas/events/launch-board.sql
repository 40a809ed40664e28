-- What those who run a launch see of it, and its sheets.

-- Their latest visit to arrive or sync. A sync that sends nothing is noted once an hour.
create function private.last_heard(outing private.outings)
returns timestamptz
language plpgsql
stable
set search_path = ''
as $$
begin
  if outing.assignment_id is null then
    return null;
  end if;
  return greatest(
    outing.left_at,
    (select max(received_at) from private.visits where (turf_id, visited_by) = (outing.turf_id, outing.user_id)),
    (
      select max(last_synced_at) from private.devices
      where user_id = outing.user_id and outing.back_at is null and outing.due_at > now() - interval '1 day'
    )
  );
end;
$$;

create function private.outings_shown(event uuid)
returns jsonb[]
language plpgsql
stable
set search_path = ''
as $$
begin
  return array(
    select jsonb_build_object(
      'id', outing.id,
      'turf_id', outing.turf_id,
      'name', case when outing.user_id is null then guest.name else private.name_of_volunteer(account) end,
      'phone', coalesce(account.phone, guest.phone),
      'is_paper', assignment_id is null,
      'is_vouched', vouched_until is not null,
      'is_held', outing.id in (select id from private.live_outings where event_id = event),
      'left_at', private.iso_time(left_at),
      'due_at', private.iso_time(due_at),
      'back_at', private.iso_time(back_at),
      'heard_at', private.iso_time(private.last_heard(outing))
    )
    from private.outings as outing
    left join public.profiles as account on account.user_id = outing.user_id
    left join private.arrivals as arrival on (arrival.event_id, arrival.user_id) = (event, outing.user_id)
    left join private.guests as guest on guest.id = coalesce(outing.guest_id, arrival.guest_id)
    left join private.turf_assignments as assignment on assignment.id = assignment_id
    where outing.event_id = event
    order by left_at
  );
end;
$$;

-- With the guest whom each may be. That is only a hint for the host, since nothing that they typed is proven.
create function private.waiting_shown(event uuid)
returns jsonb[]
language plpgsql
stable
set search_path = ''
as $$
begin
  return array(
    select jsonb_build_object(
      'user_id', user_id,
      'name', private.name_of_volunteer(account),
      'is_verified', email_verified,
      'since', private.iso_time(waiting_since),
      'guest_id', coalesce(guest_id, (
        select guest.id
        from private.guests_of(event) as guest
        where private.name_doubt(guest.name, private.name_of_volunteer(account)) is null
          and guest.id not in (select guest_id from private.arrivals where event_id = event and guest_id is not null)
        order by private.address_key(guest.email) is not distinct from private.address_key(account.email) desc
        limit 1
      ))
    )
    from private.arrivals
    join public.profiles as account using (user_id)
    where event_id = event
      and waiting_since is not null
      and not private.is_deactivated(user_id)
      and private.launch_state(event) = 'open'
    order by waiting_since
  );
end;
$$;

-- LaunchBoard in src/domain/events/launch-board.ts. It names no voter.
create function public.get_launch_board(target_event_id uuid)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  event public.events := private.event_to_run(target_event_id);
begin
  return jsonb_build_object(
    'launch', private.launch_outline(event.id),
    'code', (select code from private.launches where event_id = event.id),
    'is_closed', exists (select from private.launches where event_id = event.id and is_closed),
    'opened_until', (
      select private.iso_time(opened_until)
      from private.launches
      where event_id = event.id
        and opened_until > now()
        and not exists (
          select from private.launch_hours where event_id = event.id and opened_until between opens_at and closes_at
        )
    ),
    'manages_turf', private.can('turf.manage') or private.granted_precincts('turf.manage') <> '{}',
    'turfs', array(
      select jsonb_build_object(
        'id', turf.id,
        'name', turf.name,
        'round_name', round.name,
        'knocked', knocked,
        'remaining', remaining,
        'is_here', turn is not null,
        'is_ended', ended_at is not null,
        'is_managed', private.manages_turf(turf.id),
        'is_unheld', private.is_unheld(turf.id)
      )
      from private.turfs as turf
      join private.rounds as round on round.id = round_id
      left join private.turfs_at_launch as tied on (tied.turf_id, event_id) = (turf.id, event.id)
      cross join private.turf_doors_done(turf.id)
      where turf.id in (
        select turf_id from private.turfs_at_launch where event_id = event.id
        union
        select turf_id from private.outings where event_id = event.id
      )
      order by turn, turf.name
    ),
    'outings', private.outings_shown(event.id),
    'waiting', private.waiting_shown(event.id),
    'people', array(
      select jsonb_build_object(
        'id', id, 'name', name, 'is_guest', is_guest, 'is_verified', is_verified,
        'phone_ending', right(private.address_key(phone), 4)
      )
      from private.people_at_launch(event.id)
      order by name, id
    )
  );
end;
$$;

-- The events that the caller could hand this one's turf on to, the soonest first.
create function public.get_later_launches(target_event_id uuid)
returns table (id uuid, title text, starts_at timestamptz, ends_at timestamptz, time_zone text)
language plpgsql
stable
security definer
set search_path = ''
as $$
#variable_conflict use_column
begin
  perform private.event_to_run(target_event_id);
  return query
  select *
  from (
    select distinct on (event.id) event.id, title, starts_at, ends_at, time_zone
    from public.events as event
    join private.event_details as details on details.event_id = event.id
    join private.shifts as shift on shift.event_id = event.id
    where event.id <> target_event_id
      and ends_at > now()
      and coalesce(event.cancelled_at, shift.cancelled_at) is null
      and (
        (select private.can('events.organize'))
        or precinct_id = any ((select private.granted_precincts('events.organize'))::uuid[])
        or event.id = any ((select private.hosted_events())::uuid[])
      )
    order by event.id, starts_at
  ) as later
  order by starts_at, id
  limit 100;
end;
$$;

-- Each is logged. A door that has been knocked is left off, so that nobody is sent there again.
create function public.print_launch_turfs(target_event_id uuid, turf_ids uuid[])
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  event public.events := private.event_to_run(target_event_id);
  turf private.turfs;
  named uuid;
  sheets jsonb[] := '{}';
begin
  perform private.check_turf_ids(turf_ids);
  perform private.lock_launch(event.id);
  foreach named in array turf_ids loop
    turf := private.turf_of_launch(event.id, named);
    sheets := sheets || jsonb_build_object(
      'turf', to_jsonb(turf) || jsonb_build_object(
        'round_name', (select name from private.rounds where id = turf.round_id),
        'doors', array(
          select jsonb_build_object(
            'house_number', house_number, 'street', street, 'unit', unit, 'city', city, 'zip_code', zip_code,
            'longitude', longitude, 'latitude', latitude, 'position', position
          )
          from private.turf_doors
          join private.doors as door on door.id = door_id
          where turf_id = turf.id and not is_added
          order by position
        )
      ),
      'sheet', private.walk_sheet(turf, only_unknocked => true)
    );
  end loop;
  return to_jsonb(sheets);
end;
$$;

grant execute on function public.get_launch_board, public.get_later_launches, public.print_launch_turfs
to authenticated;
