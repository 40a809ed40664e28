-- What someone who scans a launch's code can do.

-- Null for a code that is not in use.
create function public.describe_launch(code text)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
begin
  call private.limit_visitor('describe_launch');
  return (select private.launch_outline(event_id) from private.launches where launches.code = private.tidy_code($1));
end;
$$;

grant execute on function public.describe_launch to anon, authenticated;

create function private.start_waiting(event uuid, person uuid)
returns void
language plpgsql
set search_path = ''
as $$
begin
  update private.arrivals
  set waiting_since = coalesce(waiting_since, clock_timestamp())
  where (event_id, user_id) = (event, person);
  if found then
    return;
  end if;

  insert into private.arrivals (event_id, user_id, pass, waiting_since)
  select event, person, free, clock_timestamp()
  from generate_series(100, 999) as free
  where free not in (select pass from private.arrivals where event_id = event)
  order by gen_random_uuid()
  limit 1;
  if not found then
    raise sqlstate 'PT409' using message = 'This launch has taken all the people that it can. Please see the host.';
  end if;
end;
$$;

-- Why they cannot walk with that friend. Null if they can.
create function private.friend_problem(event uuid, friend uuid)
returns text
language plpgsql
stable
set search_path = ''
as $$
declare
  outing private.outings := private.latest_outing(event, friend);
begin
  return case
    when friend is null then 'Nobody at this launch has that number. Check it on your friend''s phone.'
    when friend = auth.uid() then 'That is your own number. Type the one on your friend''s phone.'
    when outing.id in (select id from private.live_outings where back_at is null)
      and outing.turf_id in (select turf_id from private.launch_turfs where event_id = event)
      and (private.turf_doors_done(outing.turf_id)).remaining > 0
    then case
      when outing.turf_id in (select turf_id from private.live_outings where user_id = auth.uid())
        then 'You are on the same turf already.'
      when not private.has_room_for_a_friend(outing.turf_id) then 'Their turf has three people already.'
    end
    when (select waiting_since is null from private.arrivals where (event_id, user_id) = (event, friend))
      then 'Your friend has no turf with doors left just now. Ask them to get one first.'
  end;
end;
$$;

-- Puts the caller in line, or says why not. Asking twice changes nothing.
create function private.ask_for_turf(event uuid, wish text, friend_pass integer)
returns text
language plpgsql
set search_path = ''
as $$
declare
  outing private.outings := private.latest_outing(event, auth.uid());
  is_free boolean := outing.id is null or private.may_take_another(outing);
  friend uuid := (select user_id from private.arrivals where (event_id, pass) = (event, friend_pass));
  problem text := case when friend_pass is not null then private.friend_problem(event, friend) end;
begin
  if problem is not null then
    return problem;
  elsif friend is not null and not (is_free or private.may_switch_to_a_friend(outing)) then
    return 'You have begun a turf of your own. Ask the host to move you.';
  elsif friend is null and wish = 'turf' and outing.id is not null then
    return null;
  elsif friend is null and not is_free then
    return 'Your turf still has doors to knock. Finish them, or ask the host to mark you back.';
  end if;

  perform private.start_waiting(event, auth.uid());
  update private.arrivals set friend_id = friend where (event_id, user_id) = (event, auth.uid()) and friend is not null;
  return null;
end;
$$;

-- Standing in src/domain/events/launch.ts.
create function private.standing_at_launch(event uuid, person uuid)
returns jsonb
language plpgsql
stable
set search_path = ''
as $$
declare
  outing private.outings := private.latest_outing(event, person);
  arrival private.arrivals;
begin
  select * into arrival from private.arrivals where (event_id, user_id) = (event, person);
  return jsonb_build_object(
    'launch', private.launch_outline(event),
    'name', (select private.name_of_volunteer(account) from public.profiles as account where user_id = person),
    'is_verified', (select email_verified from public.profiles where user_id = person),
    'pass', arrival.pass,
    'is_waiting', arrival.waiting_since is not null,
    'friend', (select first_name from public.profiles where user_id = arrival.friend_id),
    'is_turf_left', private.next_turf(event, person) is not null,
    'outing', (
      select jsonb_build_object(
        'id', outing.id,
        'turf_id', turf.id,
        'turf', turf.name,
        'is_held', is_held,
        'is_paper', outing.assignment_id is null,
        'remaining', (private.turf_doors_done(turf.id)).remaining,
        'may_take_another', private.may_take_another(outing),
        'may_switch', private.may_switch_to_a_friend(outing),
        'partners', array(
          select first_name
          from private.live_outings
          join public.profiles using (user_id)
          where (event_id, turf_id) = (event, turf.id) and user_id <> person and is_held
          order by left_at
        )
      )
      from private.turfs as turf, (select outing.id in (select id from private.live_outings)) as live (is_held)
      where turf.id = outing.turf_id
    )
  );
end;
$$;

-- `wish` is 'look', 'turf' or 'another'. A look puts an unverified newcomer in line for a vouch, and serves
-- whoever is in line and can be served. A problem is returned and not raised, to keep the count of tries.
create function public.join_launch(code text, wish text default 'look', friend_pass integer default null)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  person uuid := private.require_user();
  event uuid := (select event_id from private.launches where launches.code = private.tidy_code($1));
  is_verified boolean := (select email_verified from public.profiles where user_id = person);
  problem text;
  turf uuid;
begin
  perform private.require_active(person);
  if (wish in ('look', 'turf', 'another')) is not true then
    raise sqlstate 'PT400' using message = 'wish must be look, turf or another.';
  elsif exists (
    select from private.rate_limits where (name, subject) = ('join_launch', person::text) and used >= 10 and ends_at > now()
  ) then
    raise sqlstate 'PT429' using message = 'Too many wrong tries. Try again in 15 min.';
  elsif event is null then
    perform public.count_use('join_launch', person::text, 10, 15 * 60);
    return null;
  end if;

  if private.launch_state(event) = 'open' then
    perform private.lock_launch(event);
    if wish <> 'look' then
      problem := private.ask_for_turf(event, wish, friend_pass);
    elsif not is_verified and not exists (select from private.outings where (event_id, user_id) = (event, person)) then
      perform private.start_waiting(event, person);
    end if;

    if is_verified and exists (
      select from private.arrivals where (event_id, user_id) = (event, person) and waiting_since is not null
    ) then
      turf := private.next_turf(event, person);
    end if;
  end if;

  if turf is not null then
    insert into public.audit_log (action, details)
    values ('turf_taken', private.turf_in_log(private.send_out(event, turf, person)) || private.launch_in_log(event));
  end if;
  return private.standing_at_launch(event, person) || jsonb_build_object('problem', problem);
end;
$$;

grant execute on function public.join_launch to authenticated;
