-- Staff and organizers give a volunteer a route of errands, and end it.

-- Why this errand cannot go on a route, in words for staff, or null.
create function private.route_obstacle(named uuid, task text, ground uuid[])
returns text
language sql
stable
set search_path = ''
as $$
  select case
    when errand.id is null or task is distinct from (select task from private.errand_tasks where errand_id = named)
      then 'One of these errands has been done or withdrawn. Refresh the list.'
    when shown.address is null then format('The errand for %s has no address yet.', coalesce(name, 'a caller'))
    when shown.longitude is null and not private.names_town(shown.address)
      then format('%s needs a town first.', shown.address)
    when exists (select from private.live_stops where errand_id = named and not is_done)
      then format('%s is on a route already.', shown.address)
    when task = 'ride' and num_nulls(ride_day, ride_time, shown.phone) > 0
      then format('The ride from %s needs a day, a time and a phone number first.', shown.address)
  end
  from (select) as one
  left join private.errands as errand on errand.id = named and private.is_errand_on(named, ground)
  cross join private.describe_errand(errand) as shown;
$$;

-- `route` has `id`, `name`, `user_id`, `task`, `errand_ids` in driving order, and as a turf's plan, `route_metres`
-- and `route_line`. With `replaces`, that route ends. The id is the browser's, so a retry gives one route.
create function public.give_errand_route(route jsonb, replaces uuid default null)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  ground constant uuid[] := private.require_ground('errands.manage');
  given private.errand_routes;
  chosen uuid[];
  obstacle text;
begin
  begin
    given := jsonb_populate_record(given, route - 'route_line' - 'route_metres');
    chosen := array(select jsonb_array_elements_text(route -> 'errand_ids'));
  exception when data_exception then
    raise sqlstate 'PT400' using message = 'This route cannot be read.';
  end;
  call private.check_text('The route''s name', given.name, 100, true);
  if given.id is null or route ->> 'task' is null or cardinality(chosen) not between 1 and 100
    or cardinality(chosen) <> (select count(distinct id) from unnest(chosen) as id)
  then
    raise sqlstate 'PT400' using message = 'A route has an id, a task, and 1 to 100 different errands.';
  end if;

  perform pg_advisory_xact_lock(hashtextextended('errands', 0));
  if exists (select from private.errand_routes where id = given.id) then
    return;
  -- Locked, so that a deactivation at the same moment either comes first or sees this route.
  elsif (select is_active from public.activists where user_id = given.user_id for share) is not true
    or not private.may_enlist(given.user_id, null)
  then
    raise sqlstate 'PT409' using message = 'That account has been deactivated or deleted.';
  elsif not (select email_verified from public.profiles where user_id = given.user_id) then
    raise sqlstate 'PT409' using message = 'They must verify their e-mail address first.';
  end if;

  perform private.end_errand_routes(array[replaces]) where private.is_route_on(replaces, ground);
  perform from private.errands where id = any (chosen) order by id for update;
  select words into obstacle
  from unnest(chosen) as id, private.route_obstacle(id, route ->> 'task', ground) as words
  where words is not null;
  if found then
    raise sqlstate 'PT409' using message = obstacle;
  end if;

  insert into private.errand_routes (id, name, user_id, route_metres, route_line)
  select given.id, btrim(given.name), given.user_id, metres, line from private.planned_route(route);
  with stop as (
    insert into private.errand_stops (route_id, errand_id, position, task)
    select given.id, id, place, route ->> 'task' from unnest(chosen) with ordinality as listed (id, place)
    returning id, errand_id
  )
  update private.errands set stop_id = stop.id from stop where errands.id = errand_id;

  perform private.poke('person:' || given.user_id);
  insert into public.audit_log (action, details)
  values ('errand_route_given', jsonb_build_object('user_id', given.user_id, 'stops', cardinality(chosen)));
end;
$$;

create function public.end_errand_route(route_id uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  ground constant uuid[] := private.require_ground('errands.manage');
begin
  if not private.is_route_on(route_id, ground) then
    return;
  end if;
  insert into public.audit_log (action, details)
  select 'errand_route_ended', jsonb_build_object('user_id', user_id)
  from private.errand_routes
  where id = route_id and ended_at is null;
  perform private.end_errand_routes(array[route_id]);
end;
$$;

-- Those that are out, newest first. `errandRouteSchema` in src/domain/errands/route.ts.
create function public.list_errand_routes()
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  ground constant uuid[] := private.require_ground('errands.manage');
begin
  return (
    select coalesce(jsonb_agg(
      jsonb_build_object(
        'id', route.id, 'name', route.name, 'given_at', private.iso_time(route.created_at), 'route_metres', route_metres,
        'driver', private.mention(route.user_id, private.name_of_volunteer(driver)),
        'task', (select min(task) from private.errand_stops where route_id = route.id),
        'stops', array(
          select to_jsonb(shown) || jsonb_build_object('id', errand.id, 'outcome', outcome)
          from private.errand_stops as stop
          join private.errands as errand on errand.id = errand_id
          cross join private.describe_errand(errand) as shown
          left join lateral (
            select result, reason, note, private.iso_time(made_at) as at
            from private.errand_results
            where stop_id = stop.id
            order by made_at desc
            limit 1
          ) as outcome on true
          where route_id = route.id
            and (outcome.result is not null or exists (select from private.live_stops where id = stop.id))
          order by position
        )
      )
      order by route.created_at desc, route.id
    ), '[]')
    from private.errand_routes as route
    join public.profiles as driver using (user_id)
    where ended_at is null and private.is_route_on(route.id, ground)
  );
end;
$$;

grant execute on function public.give_errand_route, public.end_errand_route, public.list_errand_routes to authenticated;
