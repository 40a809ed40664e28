-- A phone bank's calls as a file.

-- Gives {rows, next, total}, oldest first, and is paged and logged as export_visits is. A row is a call with its people.
create function public.export_calls(bank uuid, after jsonb default null, take integer default 1000)
returns jsonb
language plpgsql
security definer
set search_path = ''
set plan_cache_mode = force_custom_plan
set jit = off
as $$
declare
  bank_name text;
  total integer;
  page jsonb;
  own_counties text[] := private.require_counties('people.export');
  called uuid[];
  hidden uuid[] := '{}';
begin
  select name into bank_name from private.phone_banks where id = bank and private.is_within(counties, own_counties);
  if not found then
    raise sqlstate 'PT404' using message = 'There is no such phone bank.';
  elsif (take between 1 and 2000) is not true then
    raise sqlstate 'PT400' using message = 'A page of the export holds 1 to 2,000 calls.';
  end if;

  -- Calls to people who have since moved out of the organizer's counties.
  if own_counties is not null then
    called := array(
      select distinct person.record_id
      from private.calls as call
      join private.called_people as person on call_id = call.id
      where bank_id = bank
    );
    hidden := array(
      select call_id
      from private.called_people
      where record_id = any (array(
        select unnest(called) except select private.those_on_ground(called, private.precincts_in(own_counties))
      ))
    );
  end if;
  if after is null then
    select count(*) into total from private.calls where bank_id = bank and id <> all (hidden);
    insert into public.audit_log (action, details)
    values ('calls_exported', jsonb_build_object('calls', total, 'bank', bank_name));
  end if;

  select coalesce(jsonb_agg(listed order by called_at, id), '[]')
  into page
  from (
    select
      id, called_at, number, result, call_back_at, support, follow_ups, note,
      language, vote_method, vote_on, vote_time, needs_ride,
      record_id is not null as is_named,
      lifted_at is not null as is_lifted,
      (select private.shown_name(caller) from public.profiles as caller where user_id = called_by) as called_by,
      array(
        select jsonb_build_object('place', place, 'question', question, 'answer', answer)
        from private.worded_answers(script_id, answers)
        order by place
      ) as answers,
      array(
        select jsonb_build_object(
          'regn_num', regn_num,
          'van_id', van_id,
          'name', case
            when voter.id is null then (select name from private.records where id = told.record_id)
            else private.name_of_voter(voter)
          end
        )
        from private.record_calls as told
        left join private.links as link on link.record_id = told.record_id
        left join private.voters as voter on voter.id = coalesce(person_id, told.record_id)
        where told.id = call.id
        order by last_name, first_name, told.record_id
      ) as people
    from (
      select *
      from private.calls
      where bank_id = bank
        and id <> all (hidden)
        and (called_at, id) > (
          coalesce((after ->> 'called_at')::timestamptz, '-infinity'),
          coalesce((after ->> 'id')::uuid, '00000000-0000-0000-0000-000000000000')
        )
      order by called_at, id
      limit take
    ) as call
  ) as listed;

  return jsonb_build_object(
    'rows', page,
    'total', total,
    'next', case
      when jsonb_array_length(page) = take
        then jsonb_build_object('called_at', page -> -1 -> 'called_at', 'id', page -> -1 -> 'id')
    end
  );
end;
$$;

grant execute on function public.export_calls to authenticated;
