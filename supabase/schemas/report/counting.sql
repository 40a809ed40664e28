-- Reads the tallies, or private.work itself where no one tally has all that was asked.

-- The fewest spans that make up the days from `first` until `stop`.
create function private.spans_between(first date, stop date)
returns table (span text, first_day date, stop_day date)
language sql
immutable
rows 2
set search_path = ''
as $$
  select 'all', first, stop where not isfinite(first) and not isfinite(stop)
  union all
  select part.*
  from private.monday_of(first + 6) as weeks_begin, private.monday_of(stop) as weeks_stop, lateral (values
    ('day', first, least(weeks_begin, stop)),
    ('week', weeks_begin, weeks_stop),
    ('day', greatest(weeks_begin, weeks_stop), stop)
  ) as part
  where isfinite(first) or isfinite(stop);
$$;

create function private.key_for(by text, precinct uuid, volunteer uuid, source uuid, script uuid)
returns uuid
language sql
immutable
parallel safe
return case by
  when 'precinct' then precinct when 'volunteer' then volunteer when 'source' then source when 'script' then script
end;

-- The work in a scope by 'day', which heeds no range, or by a dimension of the tallies. Only the column that it is
-- grouped by is filled.
create function private.count_work(scope private.report_scope, by text)
returns table (day date, county text, key uuid, measure text, amount bigint)
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
set jit = off
set work_mem = '32MB'
as $$
#variable_conflict use_column
declare
  changes constant private.work[] := private.waiting_changes();
  needed constant text[] := array_remove(array[
    case when by = 'precinct' or scope.precincts is not null then 'precinct' end,
    case when by = 'volunteer' or scope.volunteers is not null then 'volunteer' end,
    case when by = 'source' or scope.sources is not null then 'source' end,
    case when by = 'script' or scope.scripts is not null then 'script' end
  ], null);
  is_tallied constant boolean := cardinality(needed) <= 1;
  is_anywhere constant boolean := scope.counties is null and by <> 'county';
  tallied_as constant text := case
    when needed = '{}' then case when is_anywhere then 'campaign' else 'county' end
    when needed = '{volunteer}' and is_anywhere then 'volunteer anywhere'
    else needed[1]
  end;
  first constant date := case when by = 'day' then '-infinity' else scope.first end;
  stop constant date := case when by = 'day' then 'infinity' else scope.stop end;
  keys constant uuid[] := coalesce(scope.precincts, scope.volunteers, scope.sources, scope.scripts);
begin
  return query
  select
    case when by = 'day' then day end, case when by = 'county' then county end collate "default",
    case when by not in ('day', 'county') then key end, measure collate "default", amount
  from (
    select
      case when by = 'day' then day end as day, case when by = 'county' then county end as county,
      case when by not in ('day', 'county') then key end as key, measure, sum(amount) as amount
    from (
      select tally.*
      from (
        select 'day', first, stop where by = 'day'
        union all
        select * from private.spans_between(first, stop) where by <> 'day'
      ) as part (its_span, first_day, stop_day)
      cross join lateral (
        select day, county, key, measure, amount
        from private.tallies
        where dimension = tallied_as and span = its_span and day >= first_day and day < stop_day
          and (keys is null or key = any (keys))
          and (scope.counties is null or county = any (scope.counties))
        offset 0
      ) as tally
      where is_tallied
      union all
      -- Summed by itself, where the planner knows how few groups there are, and so uses every core.
      select
        case when by = 'day' then day end, case when by = 'county' then county end,
        private.key_for(by, precinct_id, volunteer_id, source_id, script_id), measure, sum(amount)::integer
      from private.work
      where not is_tallied and day >= first and day < stop
        and private.is_in_scope(scope, county, precinct_id, volunteer_id, source_id, script_id)
      group by 1, 2, 3, 4
      union all
      select day, county, private.key_for(by, precinct_id, volunteer_id, source_id, script_id), measure, amount
      from unnest(changes)
      where day >= first and day < stop
        and private.is_in_scope(scope, county, precinct_id, volunteer_id, source_id, script_id)
    ) as counted
    group by 1, 2, 3, 4
  ) as summed
  where amount <> 0;
end;
$$;

-- Figures in src/domain/report/measures.ts. `amounts` has only the measures with work.
create function private.figures_of(amounts jsonb)
returns jsonb
language sql
immutable
return '{"doors": 0, "calls": 0, "conversations": 0, "supporters": 0, "sign_ups": 0, "shifts": 0}'
  || coalesce(amounts, '{}');

-- For the list leaf `figure`, whose value is a scope and a measure. Turf is cut and mail is sent from what it gives,
-- so it refuses where the report would be behind.
create function private.records_behind(figure jsonb)
returns setof uuid
language plpgsql
stable
parallel safe
set search_path = ''
set plan_cache_mode = force_custom_plan
as $$
declare
  scope constant private.report_scope := private.checked_scope(figure - 'measure', null);
  changes constant private.work[] := private.waiting_changes();
begin
  if private.waiting_marks() is null then
    raise sqlstate 'PT409' using message =
      'This list is not ready. It names a figure of the report, and a large change is being counted. Try again in a few minutes.';
  end if;
  return query
  select unnest(coalesce(entry.voter_ids, array[named]))
  from (
    select * from private.work where (kind, subject) not in (select kind, subject from unnest(changes))
    union all
    select * from unnest(changes) where amount > 0
  ) as work
  cross join unnest(people) as named
  left join private.turf_doors as entry on figure ->> 'measure' = 'doors' and entry.id = named
  where measure = figure ->> 'measure'
    and day >= scope.first and day < scope.stop
    and private.is_in_scope(scope, county, precinct_id, volunteer_id, source_id, script_id);
end;
$$;
