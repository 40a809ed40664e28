-- Staff confirm who leaves, and can take it back. Both go in steps, each well within a request's time.

-- Its voters are those whose `left_at` is its `confirmed_at`.
create table private.voter_departures (
  id integer generated always as identity primary key,
  confirmed_at timestamptz not null unique default clock_timestamp(),
  has_cancelled boolean not null,
  -- Whoever no file has had since then is missing from these counties.
  counties text[] not null,
  missing_since timestamptz,
  voters integer not null default 0,
  -- How far through the voters it has got.
  after_id uuid,
  is_finished boolean not null default false,
  taken_back_at timestamptz
);

alter table private.voter_departures enable row level security;

create index on private.voters (left_at) where left_at is not null;

-- Everyone who lived there has left.
create view private.deserted_doors with (security_invoker) as
select door_id
from private.voters as gone
where left_at is not null
  and not exists (select from private.voters where door_id = gone.door_id and left_at is null);

create function private.lock_departure(named integer)
returns private.voter_departures
language plpgsql
set search_path = ''
as $$
declare
  departure private.voter_departures;
begin
  perform private.require_list_keeper();
  perform private.lock_voter_list();
  select * into departure from private.voter_departures where id = named;
  if not found then
    raise sqlstate 'PT404' using message = 'No voters were taken off the list under that number.';
  end if;
  return departure;
end;
$$;

-- It takes the counts that staff saw: of the cancelled, or 0 to leave them, and `missing` by county.
create function public.start_voter_departure(cancelled integer, missing jsonb, file_count integer default null)
returns integer
language plpgsql
security definer
set search_path = ''
as $$
declare
  leaving jsonb;
  counts jsonb;
  departure private.voter_departures;
begin
  perform private.require_list_keeper();
  if jsonb_typeof(missing) is distinct from 'object' or cancelled is null or cancelled = 0 and missing = '{}' then
    raise sqlstate 'PT400' using message = 'Choose the cancelled voters, or a county.';
  end if;
  perform private.lock_voter_list();
  leaving := public.get_leaving_voters(file_count);
  select coalesce(jsonb_object_agg(county ->> 'county', county -> 'missing'), '{}')
  into counts
  from jsonb_array_elements(leaving -> 'counties') as county;
  if cancelled not in (0, (leaving ->> 'cancelled')::integer) or not counts @> missing then
    raise sqlstate 'PT409' using message = 'The list has changed since these were counted. Check the new counts.';
  end if;

  insert into private.voter_departures (has_cancelled, counties, missing_since)
  values (cancelled > 0, array(select jsonb_object_keys(missing) order by 1), private.newest_list_start(file_count))
  returning * into departure;
  perform private.log_list_change('voters_left', jsonb_build_object(
    'cancelled', cancelled,
    'missing', (select coalesce(sum(value::numeric), 0) from jsonb_each_text(missing)),
    'counties', departure.counties
  ));
  return departure.id;
end;
$$;

-- Gives {voters, is_finished}: how many have left so far. If it is never finished, the rest still wait.
create function public.continue_voter_departure(departure_id integer)
returns jsonb
language plpgsql
security definer
set search_path = ''
set jit = off
as $$
declare
  most_looked_at constant integer := 20000;
  most_changed constant integer := 2000;
  departure private.voter_departures := private.lock_departure(departure_id);
  looked_at uuid[];
  leavers uuid[];
begin
  if not departure.is_finished then
    looked_at := array(
      select id
      from private.voters
      where id > coalesce(departure.after_id, '00000000-0000-0000-0000-000000000000')
      order by id
      limit most_looked_at
    );
    leavers := array(
      select id
      from private.current_voters as voter
      where id between looked_at[1] and looked_at[cardinality(looked_at)]
        and (
          departure.has_cancelled and is_cancelled and seen_at <= departure.confirmed_at
          or county = any (departure.counties) and private.is_missing(voter, departure.missing_since)
        )
      order by id
      limit most_changed
    );
    update private.voters set left_at = departure.confirmed_at where id = any (leavers);

    update private.voter_departures
    set
      voters = voters + cardinality(leavers),
      after_id = coalesce(leavers[most_changed], looked_at[most_looked_at]),
      is_finished = coalesce(leavers[most_changed], looked_at[most_looked_at]) is null
    where id = departure.id
    returning * into departure;
  end if;
  return jsonb_build_object('voters', departure.voters, 'is_finished', departure.is_finished);
end;
$$;

-- One step. Gives how many came back, and 0 once they all have.
create function public.take_back_voter_departure(departure_id integer)
returns integer
language plpgsql
security definer
set search_path = ''
as $$
declare
  departure private.voter_departures := private.lock_departure(departure_id);
  returned integer;
begin
  update private.voters
  set left_at = null
  where id = any (array(select id from private.voters where left_at = departure.confirmed_at limit 2000));
  get diagnostics returned = row_count;

  if departure.taken_back_at is null then
    update private.voter_departures set taken_back_at = now(), is_finished = true where id = departure.id;
    perform private.log_list_change('departure_taken_back', jsonb_build_object('voters', departure.voters));
  end if;
  return returned;
end;
$$;

create function public.get_voter_departures(first_row integer, row_count integer)
returns table (
  id integer, confirmed_at timestamptz, has_cancelled boolean, counties text[], voters integer, still_off integer,
  is_taken_back boolean, is_finished boolean
)
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  perform private.require_list_keeper();
  return query
  select
    departure.id, departure.confirmed_at, departure.has_cancelled, departure.counties, departure.voters,
    (select count(*)::integer from private.voters where left_at = departure.confirmed_at),
    taken_back_at is not null, departure.is_finished
  from private.voter_departures as departure
  order by departure.id desc
  offset greatest(first_row, 0)
  limit least(greatest(row_count, 1), 100);
end;
$$;

grant execute on function
  public.start_voter_departure,
  public.continue_voter_departure,
  public.take_back_voter_departure,
  public.get_voter_departures
to authenticated, service_role;
