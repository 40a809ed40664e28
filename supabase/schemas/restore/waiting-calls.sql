-- Calls whose sheet, door, people or script a restore has lost, and those that a deactivated caller sent. Each waits
-- with `seen`, which is what its phone knew, and counts as far as it can meanwhile: see waiting-work.sql.

create function private.has_number(record uuid, number text)
returns boolean
language plpgsql
stable
set search_path = ''
as $$
begin
  return number = any (private.keys_of(private.linked_records(record)));
end;
$$;

create function private.seen_callees(seen jsonb)
returns table (id uuid, name text)
language sql
immutable
rows 2
as $$
  select id, name from jsonb_to_recordset(seen -> 'people') as person (id uuid, name text) where id is not null;
$$;

-- Its line or its door is the caller's. For one that is lost, only someone who was given it knows its id.
create function private.is_place_proven(call private.calls, seen jsonb)
returns boolean
language plpgsql
stable
set search_path = ''
as $$
declare
  origin constant jsonb := seen -> 'origin';
begin
  return coalesce(
    (
      select user_id is not distinct from call.called_by
      from private.call_lines as line
      join private.call_sheets as sheet on sheet.id = sheet_id
      where line.id = call.line_id
    ),
    (select private.is_walked_by(entry, call.called_by) from private.turf_doors as entry where id = call.turf_door_id),
    private.was_restored() and coalesce(
      call.line_id = private.call_line_id(origin ->> 'sheet_id', origin ->> 'bank_id', call.number, private.campaign_secret()),
      call.turf_door_id = private.turf_door_id(origin ->> 'turf_id', origin ->> 'door_id', private.campaign_secret())
    ),
    false
  );
end;
$$;

-- Whether the caller of a call that waits was given its number. A line's id vouches for that, and a door's does not.
create function private.is_number_proven(input jsonb)
returns boolean
language plpgsql
stable
set search_path = ''
as $$
begin
  return input ->> 'line_id' is not null
    or (input #>> '{seen,origin,phone_proof}' = private.proof_of_number(input ->> 'number')::text) is true;
end;
$$;

-- By the id, or else as the one person of that name with the number, whom another list gave another id.
create function private.callee_for(call private.calls, seen jsonb, named uuid, seen_name text, is_accepted boolean)
returns uuid
language plpgsql
stable
set search_path = ''
as $$
declare
  person constant uuid := private.heir_of(named);
  door constant uuid := case when call.line_id is null then coalesce(
    (select door_id from private.turf_doors where id = call.turf_door_id), (seen #>> '{origin,door_id}')::uuid
  ) end;
begin
  if exists (select from private.call_lines where id = call.line_id and named = any (record_ids)) then
    return person;
  elsif exists (select from private.records where id = person) then
    return case when is_accepted or private.has_number(person, call.number) and (
      call.line_id is not null or exists (select from private.voters where id = person and door in (door_id, former_door_id))
    ) then person end;
  end if;

  return (
    select (array_agg(candidate.id))[1]
    from (
      select id from private.voters_at(array[call.number]) where call.line_id is not null or door_id = door
      union
      select record_id
      from private.phone_banks as bank
      join private.bank_members on (bank_id, number) = (bank.id, call.number)
      where call.line_id is not null
    ) as candidate
    where private.fold(private.describe_callee(candidate.id) ->> 'name') = private.fold(seen_name)
      and private.has_number(candidate.id, call.number)
    having count(*) = 1
  );
end;
$$;

create function private.call_names_the_unknown(call private.calls, seen jsonb)
returns boolean
language plpgsql
stable
set search_path = ''
as $$
begin
  if call.script_id is not null and not exists (select from private.scripts where id = call.script_id) then
    return true;
  elsif call.line_id is not null then
    return not exists (select from private.call_lines where id = call.line_id);
  end if;
  return not exists (
    select from private.turf_doors as entry where id = call.turf_door_id and private.is_walked_by(entry, call.called_by)
  ) or exists (select from private.seen_callees(seen) where not private.has_number(id, call.number));
end;
$$;

-- Stores as much of it as can be, and notes what the rest still lacks.
create function private.attach_call(work private.waiting_work)
returns void
language plpgsql
set search_path = ''
as $$
declare
  call private.calls := jsonb_populate_record(null::private.calls, work.input);
  seen constant jsonb := work.input -> 'seen';
  script constant uuid := private.script_for(work.input);
  has_answers constant boolean := exists (select from jsonb_array_elements_text(call.answers) where value is not null);
  people uuid[];
  lacking text;
begin
  if work.lacks = 'review' and not work.is_accepted then
    return;
  end if;
  call.called_by := work.user_id;
  people := array(select private.callee_for(call, seen, id, name, work.is_accepted) from private.seen_callees(seen));
  lacking := case
    when not work.is_accepted and exists (
      select from private.turf_doors as entry where id = call.turf_door_id and not private.is_walked_by(entry, work.user_id)
    ) then 'assignment'
    when array_position(people, null) is not null then 'callee'
    when script is null and has_answers then 'script'
  end;
  people := array(select distinct unnest(array_remove(people, null)));

  call.record_id := case when call.record_id is not null then people[1] end;
  call.script_id := script;
  call.answers := case when script is null then '[]' else call.answers end;
  if exists (select from private.calls where id = call.id) then
    update private.calls
    set (record_id, script_id, answers) = (call.record_id, call.script_id, call.answers)
    where id = call.id and (record_id, script_id) is distinct from (call.record_id, call.script_id);
    people := array(select unnest(people) except select record_id from private.called_people where call_id = call.id);
    if call.result = 'do_not_call' and private.standing(call.number, 'call') = 'opted_out' then
      perform private.record_do_not_call(call, people);
    end if;
    perform private.add_called_people(call, people);
  elsif (case
    -- A number that is not to be dialed cannot wait. These two are said of it, whoever has it.
    when call.result in ('do_not_call', 'disconnected') then people <> '{}' or private.is_number_proven(work.input)
    when people <> '{}' then lacking is distinct from 'assignment' or call.result = 'wrong_number'
    else call.line_id is not null and lacking is distinct from 'callee'
  end) then
    call.line_id := (select id from private.call_lines where id = call.line_id);
    call.turf_door_id := (select id from private.turf_doors where id = call.turf_door_id);
    call.bank_id := (select id from private.phone_banks where id = call.bank_id);
    call.sync_stamp := pg_current_xact_id();
    perform private.store_call(call, people);
  else
    lacking := coalesce(nullif(lacking, 'script'), 'callee');
  end if;

  if lacking is null then
    delete from private.waiting_work where id = work.id;
  elsif lacking <> work.lacks then
    update private.waiting_work set lacks = lacking where id = work.id;
  end if;
end;
$$;

-- A call's own rules refuse it now, on the phone. Later they would stop whatever staff were doing.
create function private.check_call(call private.calls)
returns void
language plpgsql
set search_path = ''
as $$
begin
  call.line_id := null;
  call.turf_door_id := null;
  call.bank_id := null;
  call.script_id := null;
  insert into private.calls values (call.*);
  raise sqlstate 'PL000';
exception
  when sqlstate 'PL000' then null;
end;
$$;

-- True if it waits, or has been stored by way of waiting.
create function private.keep_call(call private.calls, seen jsonb)
returns boolean
language plpgsql
set search_path = ''
as $$
declare
  is_for_review constant boolean := private.is_taking_late_work() and call.result is distinct from 'do_not_call';
  is_unknown constant boolean := private.was_restored() and private.call_names_the_unknown(call, seen);
  people jsonb;
  work private.waiting_work;
begin
  if not (is_for_review or is_unknown) then
    return false;
  elsif not is_unknown or exists (select from private.call_lines where id = call.line_id) then
    select jsonb_agg(jsonb_build_object('id', id, 'name', private.describe_callee(id) ->> 'name')) into people
    from unnest(case when call.line_id is null then private.called_from_door(call) else private.called_from_line(call) end) as id;
  -- A door that is known may have lost only its assignment.
  elsif private.is_place_proven(call, seen) or exists (select from private.turf_doors where id = call.turf_door_id) then
    select jsonb_agg(person) into people
    from private.seen_callees(seen) as person
    where not private.was_callee_erased(id, name, call);
    call.bank_id := case when call.line_id is not null then seen #>> '{origin,bank_id}' end;
  else
    return false;
  end if;
  if call.record_id is not null then
    people := jsonb_build_array(coalesce(
      jsonb_path_query_first(people, '$[*] ? (@.id == $id)', jsonb_build_object('id', call.record_id)),
      jsonb_build_object('id', call.record_id)
    ));
  end if;
  if not is_unknown and not private.answers_fit(call.answers, call.script_id) then
    perform private.refuse('answers_do_not_fit_script');
  end if;
  perform private.check_call(call);

  insert into private.waiting_work (id, user_id, name, input, made_at, lacks, about)
  values (
    call.id, call.called_by, 'call.record',
    to_jsonb(call) - '{sync_stamp, called_by}'::text[] || jsonb_build_object('seen', jsonb_strip_nulls(
      jsonb_build_object('origin', seen -> 'origin', 'questions', seen -> 'questions', 'people', coalesce(people, '[]'))
    )),
    call.called_at, case when is_for_review then 'review' else 'callee' end, call.record_id
  )
  returning * into work;
  perform private.attach_call(work);
  return true;
end;
$$;

create function private.attach_waiting_calls(supplied text)
returns void
language plpgsql
set search_path = ''
as $$
declare
  work private.waiting_work;
begin
  for work in
    select *
    from private.waiting_work
    -- One that lacks its assignment may lack its people too, and a Wrong Number waits only for them.
    where name = 'call.record' and (lacks = supplied or supplied = 'callee' and lacks = 'assignment')
    order by made_at
    for update skip locked
  loop
    perform private.try_to_attach(work);
  end loop;
end;
$$;

-- Its argument is what the new rows may supply. Anyone else is taken up when a phone bank's list has them.
create function private.take_up_waiting_calls()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.attach_waiting_calls(tg_argv[0]);
  return null;
end;
$$;

-- Its name puts it after drop_erased_voters.
create trigger take_up_waiting_calls
after insert or update of phone, phones on private.voters
for each statement execute function private.take_up_waiting_calls('callee');

create trigger take_up_waiting_calls
after insert on private.turf_assignments
for each statement execute function private.take_up_waiting_calls('assignment');

create trigger take_up_waiting_calls
after insert on private.scripts
for each statement execute function private.take_up_waiting_calls('script');
