-- Why people on a list are not called. LEFT_OUT in src/domain/calls/bank-figures.ts has the words.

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
        case when not exists (select from private.numbers_to_dial(person) offset 0) then private.why_no_number(person) end
      ) as reason
      from unnest(taken.people) as person
    )
    select jsonb_build_object('reached', taken.reached, 'left_out', coalesce(jsonb_object_agg(reason, people), '{}'))
    from (select reason, count(*) from judged where reason is not null group by reason) as counted (reason, people)
  );
end;
$$;

grant execute on function public.count_left_out to authenticated;
