-- What a volunteer records of a call. These are definers, because a sheet that has gone back can no longer be read
-- by the one whose results are still on their way.

-- Those whom a call from a line was for. Refuses one that is not the caller's.
create function private.called_from_line(call private.calls)
returns uuid[]
language plpgsql
set search_path = ''
as $$
declare
  line private.call_lines;
begin
  select listed.* into line
  from private.call_lines as listed
  join private.call_sheets as sheet on sheet.id = sheet_id
  where listed.id = call.line_id and user_id = call.called_by;
  if not found then
    perform private.refuse('sheet_is_not_yours');
  elsif call.number is distinct from line.number then
    perform private.refuse('number_is_not_theirs');
  elsif call.record_id <> all (line.record_ids) then
    perform private.refuse('person_is_not_on_line');
  end if;

  return array(
    select distinct private.heir_of(record_id)
    from private.people_on(line)
    -- What is said of the number holds for all. What is said of people is not said of one who had left the line.
    where not is_settled_here and (is_wanted or call.result not in ('moved', 'deceased', 'refused'))
  );
end;
$$;

-- The same from a door: those who live there and have the number.
create function private.called_from_door(call private.calls)
returns uuid[]
language plpgsql
set search_path = ''
as $$
declare
  entry private.turf_doors := private.walked_door(call.turf_door_id);
  sharing uuid[] := array(
    select id
    from private.voters as voter
    where (door_id = entry.door_id or id = any (entry.voter_ids) or id = call.record_id)
      and private.is_at_door(id, entry)
      and call.number in (select private.address_key(given) from private.given_addresses(array[id]) as given)
  );
begin
  if call.record_id is not null and not private.is_at_door(call.record_id, entry) then
    perform private.refuse('voter_is_not_at_door');
  elsif sharing = '{}' then
    perform private.refuse('number_is_not_theirs');
  end if;
  return array(
    select id
    from private.voters as voter
    where id = any (sharing) and (private.is_to_reach(voter) or call.result not in ('moved', 'deceased', 'refused'))
  );
end;
$$;

-- A word to a caller covers the number that was dialed, and the other numbers of those who said it.
create function private.record_do_not_call(call private.calls, people uuid[])
returns void
language sql
set search_path = ''
as $$
  insert into private.consent_ledger (typed_as, channel, answer, said_by, wording, given_at, given_where, recorded_by, call_id)
  select number, 'call', 'no', 'unproven', 'Do not call', least(call.called_at, now()), 'A call', call.called_by, call.id
  from (
    select call.number
    union
    select number from unnest(people) as record, private.numbers_to_dial(private.person_of(record))
  ) as theirs
  -- A call that waits since a restore comes here again for each person who is found.
  where not exists (select from private.consent_ledger where address = number and (channel, call_id) = ('call', call.id));
$$;

-- A result, or its undoing, reaches every bank's queue and every phone that has these people or this number.
create function private.follow_call(call private.calls, people uuid[])
returns void
language plpgsql
set search_path = ''
as $$
begin
  update private.call_lines as line
  set release_at = promised.first_at
  from (
    select min(call_back_at) as first_at
    from (
      select distinct on (called.record_id) call_back_at
      from private.calls
      join private.called_people as called on call_id = id
      where line_id = call.line_id and result <> 'texted'
      order by called.record_id, called_at desc, call_back_at
    ) as latest
  ) as promised
  where id = call.line_id and release_at is distinct from promised.first_at;

  perform private.requeue(people, array[call.number]);
  if call.result not in ('no_answer', 'left_message', 'texted') then
    perform private.resend_lines(people, array[call.number]);
  else
    -- It is the last call to whoever has the number on a sheet now.
    update private.call_lines
    set sync_stamp = pg_current_xact_id()
    where is_held and number = call.number and id is distinct from call.line_id;
  end if;
  if call.result = 'disconnected' then
    perform private.resend_numbers(array[call.number]);
  elsif call.result in ('wrong_number', 'do_not_call', 'moved', 'deceased')
    -- A word with them takes back a Moved or a Deceased.
    or call.result in ('canvassed', 'refused') and exists (
      select from private.visits where voter_id = any (people) and result in ('moved', 'deceased')
      union all
      select from unnest(people) as person, private.calls_about(person) where result in ('moved', 'deceased')
    )
  then
    perform private.resend_doors(array(
      select door_id from private.voters where id = any (array(select private.person_of(unnest(people))))
    ));
  end if;
end;
$$;

create function private.add_called_people(call private.calls, people uuid[])
returns void
language plpgsql
set search_path = ''
as $$
begin
  insert into private.called_people (call_id, record_id, door_id)
  select call.id, record, (select door_id from private.voters where id = private.person_of(record))
  from unnest(people) as record
  -- A talk that names nobody was with someone else.
  where call.result <> 'canvassed' or call.record_id is not null;
  perform private.follow_call(call, people);
end;
$$;

-- `people` are those whom the call was for.
create function private.store_call(call private.calls, people uuid[])
returns void
language plpgsql
set search_path = ''
as $$
begin
  call.record_id := private.heir_of(call.record_id);
  if call.record_id is not null then
    people := array[call.record_id];
  end if;
  insert into private.calls values (call.*);
  if call.result = 'do_not_call' then
    perform private.record_do_not_call(call, people);
  end if;
  perform private.add_called_people(call, people);
end;
$$;

create function mutations.call_record_v1(input jsonb, made_at timestamptz)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  call private.calls := jsonb_populate_record(null::private.calls, input);
  people uuid[];
begin
  call.answers := coalesce(call.answers, '[]');
  call.follow_ups := array(select distinct unnest(call.follow_ups) order by 1);
  call.called_by := auth.uid();
  call.called_at := made_at;
  call.received_at := now();
  call.lifted_at := null;
  call.sync_stamp := pg_current_xact_id();
  call.bank_id := (
    select bank_id
    from private.call_lines as line
    join private.call_sheets as sheet on sheet.id = sheet_id
    where line.id = call.line_id
  );

  if num_nonnulls(call.line_id, call.turf_door_id) <> 1 then
    perform private.refuse('call_has_one_place');
  elsif private.pass_over_erased_call(call, input -> 'seen') then
    return;
  elsif private.keep_call(call, input -> 'seen') then
    return;
  end if;
  people := case when call.line_id is null then private.called_from_door(call) else private.called_from_line(call) end;
  if not private.answers_fit(call.answers, call.script_id) then
    perform private.refuse('answers_do_not_fit_script');
  end if;
  perform private.store_call(call, people);
end;
$$;

create function mutations.call_undo_v1(input jsonb, made_at timestamptz)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  named uuid := input ->> 'id';
  people uuid[] := array(select record_id from private.called_people where call_id = named);
  call private.calls;
begin
  delete from private.waiting_work where (id, user_id, name) = (named, auth.uid(), 'call.record');
  delete from private.calls
  where id = named and called_by = auth.uid() and not private.is_taking_late_work()
  returning * into call;

  if found then
    insert into private.consent_ledger (typed_as, channel, answer, said_by, wording, given_where, call_id)
    select distinct typed_as, channel, 'void', said_by, 'The caller took back a slip', given_where, call_id
    from private.consent_ledger
    where call.result = 'do_not_call' and call_id = named and answer = 'no';
    perform private.follow_call(call, people);
  elsif exists (select from private.calls where id = named) then
    perform private.refuse('call_is_not_yours');
  end if;
end;
$$;

grant execute on function mutations.call_record_v1, mutations.call_undo_v1 to authenticated;
