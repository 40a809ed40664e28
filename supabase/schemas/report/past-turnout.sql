-- How many of today's voters voted in past elections, by county, to help staff choose a win number. Counting reads
-- the whole voter list, so the count is kept, and the page asks for another when it is stale.

create table private.past_turnout (
  is_only_row boolean primary key default true check (is_only_row),
  -- As src/domain/report/past-turnout.ts describes them.
  elections jsonb not null,
  counties jsonb not null,
  counted_at timestamptz not null default now()
);

alter table private.past_turnout enable row level security;

-- Doors are placed and voters leave between imports, so it also goes stale with time.
create function private.kept_turnout()
returns jsonb
language plpgsql
stable
set search_path = ''
as $$
begin
  return (
    select to_jsonb(kept) - 'is_only_row' || jsonb_build_object('is_stale', (
      counted_at < now() - interval '1 hour'
      or exists (select from private.voter_imports where finished_at > counted_at)
      or exists (
        select county from public.precincts except select value ->> 'county' from jsonb_array_elements(counties)
      )
    ))
    from private.past_turnout as kept
  );
end;
$$;

-- Null until it has been counted.
create function public.get_past_turnout()
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  perform private.require_permission('goals.edit');
  return private.kept_turnout();
end;
$$;

-- One pass, with a counter for each election: unnesting every voter's history takes many times as long.
create function public.count_past_turnout()
returns jsonb
language plpgsql
security definer
set search_path = ''
set jit = off
as $$
declare
  days text[];
  chosen jsonb;
  counted jsonb;
begin
  perform private.require_permission('goals.edit');

  -- The last four general elections, and the last two of the primaries and of the rest.
  select
    coalesce(array_agg(day::text order by day desc), '{}'),
    coalesce(jsonb_agg(jsonb_build_object('day', day, 'kind', kind) order by day desc), '[]')
  into days, chosen
  from (
    select *, row_number() over (partition by kind = 'general', kind = 'primary' order by day desc) as recency
    from (select distinct on (day) day, kind from private.elections order by day, kind <> 'general', kind) as held
    -- The file has only the early votes of an election that is still ahead.
    where day < private.campaign_day(now())
  ) as ranked
  where recency <= case kind when 'general' then 4 else 2 end;

  execute format(
    $count$
      select coalesce(jsonb_agg(to_jsonb(whole) order by county), '[]')
      from (
        select county, coalesce(registered, 0) as registered, coalesce(voted, '{}') as voted
        from (
          select coalesce(county, '') as county, count(*) as registered, jsonb_build_object(%s) as voted
          from private.voters
          join private.doors as door on door.id = door_id
          left join public.precincts as precinct on precinct.id = precinct_id
          where left_at is null
          group by 1
        ) as lived_in
        full join (select distinct county from public.precincts) as mapped using (county)
      ) as whole
    $count$,
    (select string_agg(format('%1$L, count(*) filter (where votes ? %1$L)', day), ', ') from unnest(days) as day)
  )
  into counted;

  insert into private.past_turnout (elections, counties)
  values (chosen, counted)
  on conflict (is_only_row) do update
  set (elections, counties, counted_at) = (excluded.elections, excluded.counties, excluded.counted_at);
  return private.kept_turnout();
end;
$$;

grant execute on function public.get_past_turnout, public.count_past_turnout to authenticated;
