-- Why people on a list are not called. LEFT_OUT in src/domain/calls/bank-figures.ts has the words.

-- For someone who has no row in private.numbers_to_dial.
create function private.why_no_number(person uuid)
returns text
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_generic_plan
as $$
declare
  numbers text[];
begin
  numbers := array(
    select private.address_key(given)
    from private.given_addresses(person || array(select id from private.callable_records(person))) as given
  );
  return case
    -- Nothing has been said of most numbers.
    when not exists (select from private.calls where number = any (numbers))
      and not exists (select from private.consent_ledger where address = any (numbers) and answer = 'no')
      then 'no_number'
    when exists (select from unnest(numbers) as number where private.standing(number, 'call') = 'opted_out')
      then 'do_not_call'
    when exists (select from unnest(numbers) as number where private.is_barred(number, person)) then 'bad_number'
    else 'no_number'
  end;
end;
$$;

-- Counts these people by that reason. Most are voters whom the list gives no number, which takes one join to see.
create function private.count_numberless(people uuid[])
returns table (reason text, total bigint)
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
as $$
begin
  return query
  select
    case
      when voter.id is not null and num_nonnulls(phone, phones, link.record_id) = 0 then 'no_number'
      else private.why_no_number(coalesce(person_id, person))
    end,
    count(*)
  from unnest(people) as person
  left join private.voters as voter on voter.id = person
  left join private.links as link on link.record_id = person
  group by 1;
end;
$$;

-- Whom a bank on this list would leave out, a step at a time. Call again with `reached` until that is null.
create function public.count_left_out(list uuid, after uuid default null)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
set plan_cache_mode = force_generic_plan
set jit = off
as $$
declare
  taken record;
  own_counties text[] := private.require_counties('calls.manage');
begin
  select * into taken
  from private.list_step(private.asked_filter(jsonb_build_object('in_list', list), own_counties), after, 5000);
  return (
    with judged as materialized (
      select person, coalesce(
        (select reason from private.why_not_to_call(person)),
        case when not exists (select from private.numbers_to_dial(person) offset 0) then 'no_number' end
      ) as reason
      from unnest(taken.people) as person
    )
    select jsonb_build_object('reached', taken.reached, 'left_out', coalesce(jsonb_object_agg(reason, people), '{}'))
    from (
      select reason, count(*) from judged where reason <> 'no_number' group by reason
      union all
      select * from private.count_numberless(array(select person from judged where reason = 'no_number'))
    ) as counted (reason, people)
  );
end;
$$;

grant execute on function public.count_left_out to authenticated;
