-- What a volunteer does at a door. These are definers, because a turf that has been handed to someone
-- else can no longer be read by the one whose visits are still on their way.

create function private.is_walked_by(entry private.turf_doors, person uuid)
returns boolean
language sql
stable
set search_path = ''
return coalesce(entry.added_by = person, false)
  or exists (select from private.turf_assignments where (turf_id, user_id) = (entry.turf_id, person));

create function private.walked_door(named uuid)
returns private.turf_doors
language plpgsql
set search_path = ''
as $$
declare
  entry private.turf_doors;
begin
  perform private.bring_back_door(named);
  select * into entry from private.turf_doors where id = named;
  if not private.is_walked_by(entry, auth.uid()) then
    perform private.refuse('turf_is_not_yours');
  end if;
  return entry;
end;
$$;

create function private.answers_fit(answers jsonb, script_id uuid)
returns boolean
language sql
stable
set search_path = ''
return not exists (
  select
  from jsonb_array_elements_text(answers) with ordinality as answer (choice, place)
  left join private.scripts as script on script.id = script_id
  where questions -> (place::integer - 1) is null
    or choice !~ '^[0-9]$'
    or choice::integer >= jsonb_array_length(questions -> (place::integer - 1) -> 'choices')
);

create function private.is_at_door(voter uuid, entry private.turf_doors)
returns boolean
language sql
stable
set search_path = ''
return not entry.is_added and exists (
  select
  from private.voters
  where id = voter
    and (id = any (entry.voter_ids) or entry.door_id in (door_id, former_door_id))
);

-- Only a record of the erasure counts. A voter who is merely unknown may be one that a restore lost.
create function private.was_voter_erased(voter uuid)
returns boolean
language sql
stable
set search_path = ''
return not exists (select from private.voters where id = voter) and exists (
  select from private.sync_departures where audience is null and (table_name, row_id) = ('erased', voter)
);

-- A deactivated person's is held for staff.
create function private.store_visit(visit private.visits, entry private.turf_doors)
returns void
language plpgsql
set search_path = ''
as $$
begin
  visit.turf_door_id := entry.id;
  visit.turf_id := entry.turf_id;
  visit.door_id := entry.door_id;
  visit.sync_stamp := pg_current_xact_id();
  if private.is_deactivated(visit.visited_by) then
    insert into private.held_visits values (visit.*);
  else
    insert into private.visits values (visit.*);
  end if;
end;
$$;

create function mutations.visit_record_v1(input jsonb, made_at timestamptz)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  visit private.visits := jsonb_populate_record(null::private.visits, input);
  entry private.turf_doors;
begin
  visit.answers := coalesce(visit.answers, '[]');
  visit.left_literature := coalesce(visit.left_literature, false);
  visit.follow_ups := array(select distinct unnest(visit.follow_ups) order by 1);
  visit.visited_by := auth.uid();
  visit.visited_at := made_at;
  visit.received_at := now();

  if private.was_restored() and private.names_the_unknown(visit) then
    perform private.keep_visit(visit, input -> 'seen');
    return;
  end if;

  entry := private.walked_door(visit.turf_door_id);
  -- What is said of them is erased too, but for the wish to be left alone.
  if private.was_voter_erased(visit.voter_id) then
    if visit.result = 'do_not_walk' and not private.is_taking_late_work() then
      insert into private.do_not_walk (door_id, asked_at) values (entry.door_id, made_at);
    end if;
    return;
  elsif visit.voter_id is not null and not private.is_at_door(visit.voter_id, entry) then
    perform private.refuse('voter_is_not_at_door');
  elsif not private.answers_fit(visit.answers, visit.script_id) then
    perform private.refuse('answers_do_not_fit_script');
  end if;
  perform private.store_visit(visit, entry);
end;
$$;

create function mutations.visit_undo_v1(input jsonb, made_at timestamptz)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  named uuid := input ->> 'id';
begin
  perform private.stop_waiting(work) from private.waiting_work as work where (id, user_id) = (named, auth.uid());
  delete from private.held_visits where id = named and visited_by = auth.uid();
  if not private.is_taking_late_work() then
    delete from private.visits where id = named and visited_by = auth.uid();
  end if;
  if exists (select from private.visits where id = named) then
    perform private.refuse('visit_is_not_yours');
  end if;
end;
$$;

-- The volunteer stood there, so a pin outranks the file and the geocoder.
create function private.pin_door(door uuid, input jsonb)
returns void
language sql
set search_path = ''
as $$
  update private.doors
  set
    longitude = (input ->> 'longitude')::double precision,
    latitude = (input ->> 'latitude')::double precision,
    located_by = 'pin'
  where id = door;
$$;

create function mutations.door_pin_v1(input jsonb, made_at timestamptz)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  named uuid := input ->> 'turf_door_id';
  entry private.turf_doors;
begin
  select * into entry from private.turf_doors where id = named;
  if private.was_restored() and not private.is_walked_by(entry, auth.uid()) then
    insert into private.waiting_work (user_id, name, input, made_at, lacks)
    values (auth.uid(), 'door.pin', input, made_at, case when entry.id is null then 'turf' else 'assignment' end);
    return;
  end if;

  entry := private.walked_door(named);
  -- Anyone can add any address, which must not let them move a listed door.
  if not entry.is_added or entry.door_id = entry.id then
    perform private.pin_door(entry.door_id, input);
  end if;
end;
$$;

-- An address that is known already stays one door, whoever adds it and however they spell it.
create function mutations.door_add_v1(input jsonb, made_at timestamptz)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  given private.doors := jsonb_populate_record(null::private.doors, input);
  turf uuid := input ->> 'turf_id';
  door uuid;
begin
  if turf is not null and not private.has_walked(turf) then
    if not private.was_restored() then
      perform private.refuse('turf_is_not_yours');
    end if;
    -- The restore may have lost the turf or its assignment, and a door needs neither.
    turf := null;
  end if;

  insert into private.doors (id, house_number, street, unit, city, zip_code, precinct_id)
  values (
    given.id, given.house_number, given.street, given.unit, given.city, given.zip_code,
    coalesce(
      private.precinct_in_turf(turf, given),
      (select id from public.locate_precinct(given.longitude, given.latitude)),
      private.current_precinct(given.precinct_id)
    )
  )
  on conflict (address_key) do nothing
  returning id into door;

  if door is null then
    select id into door
    from private.doors
    where address_key = private.door_key(given.house_number, given.street, given.unit, given.city, given.zip_code);
  elsif given.longitude is not null then
    perform private.pin_door(door, input);
  end if;

  insert into private.turf_doors (id, turf_id, door_id, added_by)
  values (given.id, turf, door, auth.uid());
end;
$$;

grant execute on function
  mutations.visit_record_v1,
  mutations.visit_undo_v1,
  mutations.door_pin_v1,
  mutations.door_add_v1
to authenticated;
