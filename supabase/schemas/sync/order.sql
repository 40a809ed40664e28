-- Gives each mutation its time: the best that is known, and later than all that its phone made before
-- it. Whatever asks which came last can then compare times.
--
-- Times are counted here in microseconds since 1970, so that a wild one can do no harm.

create function private.microseconds(instant timestamptz)
returns bigint
language sql
immutable
return extract(epoch from instant - 'epoch'::timestamptz) * 1000000;

-- Null for what is no number, or one that no clock shows.
create function private.number_in(mutation jsonb, field text)
returns numeric
language sql
immutable
return case when mutation ->> field ~ '^-?[0-9]{1,14}(\.[0-9]{1,20})?$' then (mutation ->> field)::numeric end;

-- Counted back from now, so a clock that is steadily wrong cancels out. `clock_ms` is what the phone
-- takes our time to be. It is better still, having no travel time in it, unless it has jumped since.
create function private.claimed_time(mutation jsonb)
returns bigint
language plpgsql
stable
set search_path = ''
as $$
declare
  arrived bigint := private.microseconds(now());
  sent bigint := private.number_in(mutation, 'clock_ms') * 1000;
  -- As CLOCKS_AGREE_MS in src/domain/sync/clock.ts.
  is_believed boolean := mutation -> 'is_time_sure' = 'true' or abs(arrived - sent) <= 30000000;
begin
  return coalesce(case when is_believed then sent end, arrived)
    - coalesce(private.number_in(mutation, 'age_ms') * 1000, 0);
end;
$$;

-- Rising times between `earliest` and `latest`, each as near its claim as can be. A claim that is
-- later than the next, or older than the account, is from a clock that has jumped since. It goes just
-- before the next, and those before it keep their distance from it.
create function private.fit_times(claims bigint[], signed_up bigint, earliest bigint, latest bigint)
returns bigint[]
language plpgsql
immutable
set search_path = ''
as $$
declare
  -- A phone tells times apart by the millisecond.
  step constant bigint := greatest(1, least(1000, (latest - earliest) / (cardinality(claims) + 1)));
  times bigint[] := claims;
  jump bigint := 0;
begin
  for place in reverse cardinality(claims)..1 loop
    latest := latest - step;
    if claims[place] between signed_up and latest then
      jump := 0;
    elsif claims[place] + jump not between signed_up and latest then
      jump := latest - claims[place];
    end if;
    latest := least(latest, greatest(claims[place] + jump, earliest + place * step));
    times[place] := latest;
  end loop;
  return times;
end;
$$;

-- Adds `made_at` to each mutation that has no receipt yet, with the `sender` and `turn` that its
-- receipt will hold. A phone numbers its own work. From any other caller, a session's work is in the
-- order in which it arrives, and what is sent again keeps its first time.
create function private.dated(batch jsonb)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  caller constant uuid := auth.uid();
  signed_up constant timestamptz := private.account_created_at();
  earliest constant timestamptz := (select greatest(signed_up, created_at) from public.profiles where user_id = caller);
  this_session constant text := private.current_session();
  last_turn constant bigint := (
    select coalesce(max(turn), 0) from private.sync_receipts where user_id = caller and sender = this_session
  );
begin
  return (
    with sent as materialized (
      select
        place,
        private.mutation_id(mutation) as id,
        private.claimed_time(mutation) as claim,
        case when seq is null then this_session else left(mutation ->> 'device', 40) end as sender,
        coalesce(seq::bigint, last_turn + place) as turn,
        seq is not null as is_numbered
      from jsonb_array_elements(batch) with ordinality as listed (mutation, place),
        private.number_in(mutation, 'seq') as seq
    ),
    fresh as (
      select
        sent.*,
        (
          select made_at from private.sync_setbacks
          where (user_id, mutation_id) = (caller, sent.id) and not is_numbered
        ) as first_dated,
        (
          select made_at from private.sync_receipts
          where user_id = caller and sender = sent.sender and turn < sent.turn
          order by turn desc
          limit 1
        ) as previous_at,
        (
          select made_at from private.sync_receipts
          where user_id = caller and sender = sent.sender and turn > sent.turn
          order by turn
          limit 1
        ) as next_at
      from sent
      where (select true from private.sync_receipts where (user_id, mutation_id) = (caller, sent.id)) is null
    ),
    fitted as (
      select
        unnest(array_agg(place order by place)) as place,
        sender,
        unnest(array_agg(turn order by place)) as turn,
        'epoch'::timestamptz + interval '1 microsecond' * unnest(private.fit_times(
          array_agg(claim order by place),
          private.microseconds(signed_up),
          private.microseconds(greatest(previous_at, earliest, signed_up)),
          private.microseconds(least(next_at, now()))
        )) as made_at
      from fresh
      where first_dated is null
      group by sender, previous_at, next_at
      union all
      select place, null, null, first_dated
      from fresh
      where first_dated is not null
    )
    select coalesce(
      jsonb_agg(mutation || jsonb_build_object('sender', sender, 'turn', turn, 'made_at', made_at) order by place),
      '[]'
    )
    from jsonb_array_elements(batch) with ordinality as listed (mutation, place)
    left join fitted using (place)
  );
end;
$$;

grant execute on function private.dated to authenticated;
