-- Wrong and disconnected numbers. The call that said so is the only record of one, so no import can take it away.

create index on private.calls (number) where result in ('wrong_number', 'disconnected');

-- A namesake at the same number may be the same person, whom another file brought in anew, but two voters are two
-- people. Once a record has gone with its import, any imported person may be them.
create function private.may_be_one(record uuid, other uuid)
returns boolean
language plpgsql
stable
set search_path = ''
as $$
declare
  pair constant uuid[] := array[record, other];
begin
  return (
    select case
      when bool_or(id = record) then count(name) = 2 and count(distinct private.words_of(name)) = 1 and bool_or(kind <> 'voter')
      else coalesce(bool_or(kind = 'imported'), false)
    end
    from private.records
    where id = any (pair)
  );
end;
$$;

-- A wrong number is one person's, and a disconnected one is everybody's.
create function private.bad_number_calls(person uuid, numbers text[])
returns setof private.calls
language plpgsql
stable
rows 1
set search_path = ''
set plan_cache_mode = force_generic_plan
as $$
begin
  return query
  select *
  from private.calls as call
  where number = any (numbers)
    and result in ('wrong_number', 'disconnected')
    and lifted_at is null
    and (result = 'disconnected' or exists (
      select
      from private.called_people as called
      where call_id = call.id
        and (private.person_of(called.record_id) = private.person_of(person) or private.may_be_one(called.record_id, person))
      offset 0
    ));
end;
$$;

-- The calls stay as their callers saved them, and mark the number no more.
create function public.lift_bad_number(record_id uuid, number text)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  dialed constant text[] := array[private.address_key(number)];
  call private.calls;
  ground uuid[] := private.require_ground('calls.manage');
begin
  if ground is not null and not (
    private.lives_on(record_id, ground) and dialed <@ private.keys_of(private.linked_records(record_id))
  ) then
    return;
  end if;
  for call in
    update private.calls
    set lifted_at = now()
    where lifted_at is null and id in (select id from private.bad_number_calls(lift_bad_number.record_id, dialed))
    returning *
  loop
    -- Those who were barred are queued under no number, so they must be named.
    perform private.follow_call(call, record_id || array(
      select called.record_id from private.called_people as called where call_id = call.id
      union
      select id from private.voters_at(dialed)
    ));
    insert into public.audit_log (action, details) values ('bad_number_lifted', jsonb_build_object('result', call.result));
  end loop;
end;
$$;

grant execute on function public.lift_bad_number to authenticated;
