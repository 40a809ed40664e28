-- What staff do on /admin/errands, and organizers with their own: see errands-on-ground.sql.

-- For staff to choose from: where the voter list has whoever asked, and then that street address in any town.
create function private.likely_doors(asker uuid, address text, ground uuid[])
returns jsonb
language plpgsql
stable
set search_path = ''
as $$
declare
  home constant uuid := (select door_id from private.voters where id = private.person_of(asker));
begin
  return (
    select coalesce(jsonb_agg(
      jsonb_build_object(
        'address', private.address_of(door), 'longitude', longitude, 'latitude', latitude, 'is_theirs', id is not distinct from home
      )
      order by id is distinct from home, city
    ), '[]')
    from private.doors as door
    where id = any (home || array(
        select alike
        from private.doors_like(address) as alike
        where ground is null or (select precinct_id from private.doors where id = alike) = any (ground)
        limit 8
      ))
      and private.is_on_ground(precinct_id, ground)
  );
end;
$$;

-- `of_task` is a task, or 'none' for those that are over. A page of 500, by id: for the next, `after_id` is the last
-- of this one. `listedErrandSchema` in src/domain/errands/listed-errand.ts.
create function public.list_errands(of_task text, after_id uuid default null)
returns jsonb
language plpgsql
security definer
set search_path = ''
set jit = off
as $$
declare
  ground constant uuid[] := private.require_ground('errands.manage');
begin
  if after_id is null then
    perform private.gather_errands();
  end if;
  return to_jsonb(array(
    select to_jsonb(shown) || private.errand_in_brief(errand.id) || asked || jsonb_build_object(
      'id', errand.id, 'kind', errand.kind, 'task', nullif(of_task, 'none'),
      'county', coalesce(
        (select county from public.locate_precinct(errand.longitude, errand.latitude) where errand.longitude is not null),
        (
          select county
          from private.doors as door
          join public.precincts on precincts.id = precinct_id
          where door.id = errand.door_id and private.is_on_ground(precinct_id, ground)
        ),
        (private.counties_on(private.inbox_counties(asker, jsonb_build_object('address', shown.address)), ground))[1]
      ),
      'likely_doors', case
        when errand.door_id is null or errand.address is not null then private.likely_doors(asker, shown.address, ground)
        else '[]'
      end,
      'has_voted', exists (
        select from private.voters where id = private.person_of(asker) and ballot = 'returned' and private.lives_on(id, ground)
      ),
      'latest_id', (select id from private.errand_results where errand_id = errand.id order by made_at desc limit 1),
      'is_asked', exists (select from private.errand_requests where errand_id = errand.id and status <> 'done' offset 0),
      'route_id', (select route_id from private.live_stops where errand_id = errand.id and not is_done)
    )
    -- Put in order first, so that no more than a page is described.
    from (
      select listed, listed.id
      from private.errands as listed
      join private.errand_tasks on errand_id = listed.id
      where coalesce(task, 'none') = of_task and (after_id is null or listed.id > after_id)
        and (ground is null or private.is_errand_on(listed.id, ground))
      order by listed.id
      offset 0
    ) as ordered (held, place)
    cross join lateral (select (held).*) as errand
    cross join private.describe_errand(held) as shown
    cross join lateral (
      select
        jsonb_build_object(
          'people', coalesce(
            jsonb_agg(distinct private.mention(id, name)) filter (where name is not null and private.lives_on(id, ground)), '[]'
          ),
          'sources', coalesce(jsonb_agg(distinct source), '[]'),
          'asked_at', private.iso_time(min(asked_at))
        ),
        (array_agg(id order by asked_at) filter (where id is not null))[1]
      from private.errand_askers(errand.id)
    ) as askers (asked, asker)
    where shown.address is not null or asked ->> 'asked_at' is not null
    order by place
    limit 500
  ));
end;
$$;

-- False where it plainly ends with its street or unit. namesTown in src/domain/errands/errand-form.ts knows more ways.
create function private.names_town(address text)
returns boolean
language plpgsql
immutable
set search_path = ''
as $$
declare
  unit constant text := '[ ,]*(#|\m(apt|apartment|unit|suite|ste|lot)\M)[ .#]*\w+$';
  street_type constant text :=
    'st|street|ave?|avenue|dr|drive|ln|lane|ct|court|cir|circle|pl|place|blvd|boulevard|rd|road|hwy|highway|way|pkwy|trl|trail';
  line constant text := regexp_replace(lower(btrim(address, e' ,.\n')), unit, '');
begin
  return line ~ ',|\S\s+[0-9]{5}(-?[0-9]{4})?$'
    or line ~ '\S\s+\S+\s+\S' and line !~ ('\m(' || street_type || ')\.?( [0-9]+)?( [nsew]| [ns][ew])?$');
end;
$$;

create function private.managed_errand(named uuid)
returns private.errands
language plpgsql
set search_path = ''
as $$
declare
  ground constant uuid[] := private.require_ground('errands.manage');
  errand private.errands;
begin
  select * into errand from private.errands where id = named for update;
  if not found or not private.is_errand_on(named, ground) or private.sign_out_since(named) is null
    and not exists (select from private.errand_requests where errand_id = named)
  then
    raise sqlstate 'PT404' using message = 'This errand has been withdrawn, or joined with another. Refresh the list.';
  end if;
  return errand;
end;
$$;

-- `changes` may hold `address`, `longitude` with `latitude`, `phone` and `ride_at`. The rest stays as it is.
-- With `found_for`, nothing changes unless that is still its address.
create function public.correct_errand(errand_id uuid, changes jsonb)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  held constant private.errands := private.managed_errand(errand_id);
  given private.errands := held;
  ground constant uuid[] := private.require_ground('errands.manage');
  door private.doors;
begin
  if changes ->> 'found_for' <> (select address from private.describe_errand(held)) then
    return;
  elsif changes ? 'address' then
    call private.check_text('The address', changes ->> 'address', 300, true);
    if not private.names_town(changes ->> 'address') then
      raise sqlstate 'PT400' using message = 'Enter the address, then a comma and its town.';
    end if;
    select * into door from private.doors where id = private.door_at(changes ->> 'address');
    given.longitude := door.longitude;
    given.latitude := door.latitude;
  end if;
  if changes ? 'phone' and private.is_phone(changes ->> 'phone') is not true then
    raise sqlstate 'PT400' using message = 'A phone number needs all ten digits, like 712-555-0134.';
  end if;
  given := jsonb_populate_record(given, changes);
  if given.ride_at is not null and (held.kind <> 'ride' or not given.ride_at <@ tsrange('2000-01-01', '2100-01-01')) then
    raise sqlstate 'PT400' using message = 'That is not a day and time for a ride.';
  end if;

  update private.errands
  set (address, longitude, latitude, phone, ride_at)
    = (given.address, given.longitude, given.latitude, given.phone, given.ride_at)
  where id = held.id;
  perform private.poke('person:' || user_id) from private.live_stops as stop where stop.errand_id = held.id;

  -- The new address may be that of a home which has asked already, or will.
  if changes ? 'address' and held.kind = 'yard-sign' and (held.door_id is null or held.door_id <> door.id) then
    perform private.merge_errands(held.id, private.errand_to_join(held, door, given.address, ground));
  end if;
exception when check_violation or data_exception then
  raise sqlstate 'PT400' using message = 'That position, day or time is not possible.';
end;
$$;

-- For what was done with no route. `result_id` is made by the browser, so that a double click records one.
create function public.record_errand_result(errand_id uuid, result_id uuid, result text)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  errand constant private.errands := private.managed_errand(errand_id);
  task constant text := (select needed.task from private.errand_tasks as needed where needed.errand_id = errand.id);
  outcome private.errand_results;
begin
  if result_id is null or (result = 'picked_up' or (result, errand.kind) = ('delivered', 'yard-sign')) is not true then
    raise sqlstate 'PT400' using message = 'A result needs an id, and is delivered for a sign, or picked_up.';
  elsif exists (select from private.errand_results where id = result_id) then
    return;
  -- A driver or a colleague got there first, and the timeline and VAN must not have it twice.
  elsif (
    case result when 'delivered' then task = 'pick_up' else task is null or task = 'deliver' end
  ) then
    raise sqlstate 'PT409' using message = 'That has been recorded already. Refresh the list.';
  end if;
  select result_id, errand.id, result, auth.uid(), now(), now()
  into outcome.id, outcome.errand_id, outcome.result, outcome.made_by, outcome.made_at, outcome.received_at;
  perform private.store_errand_result(outcome);
end;
$$;

-- A driver's too, who can no longer undo a slip once their route has ended.
create function public.undo_errand_result(result_id uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  ground constant uuid[] := private.require_ground('errands.manage');
  driver uuid;
begin
  with undone as (
    delete from private.errand_results where id = result_id and private.is_errand_on(errand_id, ground) returning made_by, stop_id
  )
  select made_by into driver from undone where stop_id is not null;
  if driver is not null then
    perform private.poke('person:' || driver);
  end if;
end;
$$;

grant execute on function
  public.list_errands,
  public.correct_errand,
  public.record_errand_result,
  public.undo_errand_result
to authenticated;
