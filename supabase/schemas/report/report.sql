-- The report and its cuts. src/domain/report/report.ts has the shapes. A null `ground` is the whole campaign.

create function private.report_of(given jsonb, ground uuid[])
returns jsonb
language plpgsql
stable
set search_path = ''
set jit = off
as $$
declare
  scope constant private.report_scope := private.checked_scope(given, ground);
  today constant date := private.campaign_day(now());
  monday constant date := private.monday_of(today);
  last_day constant date := least(scope.stop - 1, today);
begin
  return (
    with counted as materialized (
      select day, measure, amount from private.count_work(scope, 'day')
    ), shown as (
      select greatest(
        last_day - 730,
        coalesce(nullif(scope.first, '-infinity'), least(min(day) filter (where isfinite(day)), last_day))
      ) as first_day
      from counted
    )
    select jsonb_build_object(
      'counted_at', private.iso_time(now()),
      'time_zone', (select time_zone from private.mail_state),
      'today', today,
      'week_start', monday,
      'days', array(
        select jsonb_build_object('day', day) || private.figures_of(amounts)
        from (select first_day + generate_series(0, last_day - first_day) as day from shown) as days
        left join (select day, jsonb_object_agg(measure, amount) as amounts from counted group by day) as worked using (day)
        order by day
      ),
      'totals', (
        select jsonb_object_agg(name, private.figures_of((
          select jsonb_object_agg(measure, amount)
          from (select measure, sum(amount) as amount from counted where day >= first and day < stop group by measure) as summed
        )))
        from (values
          ('today', today, today + 1), ('week', monday, monday + 7), ('range', scope.first, scope.stop),
          ('all', '-infinity', 'infinity'), ('undated', '-infinity', '0001-01-01')
        ) as period (name, first, stop)
      ),
      'quiet_phones', private.count_quiet_phones(scope),
      'is_recounting', private.waiting_marks() is null
    )
  );
end;
$$;

-- The rows that a cut can have. Each takes the counts whose county or key is its `part`.
create function private.cut_rows(scope private.report_scope, by text)
returns table (id text, name text, counties text[], part text)
language sql
stable
set search_path = ''
as $$
  with place as (
    select id, name, county
    from public.precincts
    where by in ('county', 'precinct', 'organizer')
      and (scope.counties is null or county = any (scope.counties))
      and (scope.precincts is null or id = any (scope.precincts))
  )
  select distinct county, county, '{}'::text[], county from place where by = 'county'
  union all
  select id::text, name, array[county], id::text from place where by = 'precinct'
  union all
  select user_id::text, private.shown_name(person), shared, unnest(shared)
  from private.organizers
  join public.profiles as person using (user_id)
  cross join lateral (select array(select distinct county from place where county = any (counties) order by 1)) as own (shared)
  where by = 'organizer'
  union all
  select list.id::text, name, '{}', source.id::text
  from private.work_sources as source
  join private.lists as list on list.id = list_id
  where by = 'list'
  union all
  select script.id::text, name, '{}', source.id::text
  from private.work_sources as source
  join private.named_scripts as script on script.id = named_script_id
  where by = 'script'
  union all
  select user_id::text, private.shown_name(person), '{}', user_id::text
  from public.profiles as person
  where by = 'volunteer';
$$;

create function private.report_cut_of(given jsonb, by text, ground uuid[])
returns jsonb
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
set jit = off
set work_mem = '32MB'
as $$
declare
  scope constant private.report_scope := private.checked_scope(given, ground);
  dimension constant text := case by when 'organizer' then 'county' when 'list' then 'source' else by end;
begin
  if by is null or by not in ('county', 'precinct', 'organizer', 'volunteer', 'list', 'script') then
    raise sqlstate 'PT400' using message = 'A report is cut by county, precinct, organizer, volunteer, list or script.';
  end if;
  return (
    with counted as materialized (
      select coalesce(county, key::text) as part, measure, amount from private.count_work(scope, dimension)
    ), summed as (
      select coalesce(id, 'none') as id, name, coalesce(counties, '{}') as counties, measure, sum(amount) as amount
      from counted
      full join private.cut_rows(scope, by) using (part)
      where amount is not null or by in ('county', 'precinct', 'organizer')
      group by 1, 2, 3, 4
    )
    select jsonb_build_object(
      'rows', array(
        select jsonb_build_object('id', id, 'name', name, 'counties', counties)
          || private.figures_of(jsonb_object_agg(measure, amount) filter (where measure is not null))
        from summed
        group by id, name, counties
        order by name, counties, id
      ),
      'total', private.figures_of((
        select jsonb_object_agg(measure, amount)
        from (select measure, sum(amount) as amount from counted group by measure) as whole
      )),
      'is_recounting', private.waiting_marks() is null
    )
  );
end;
$$;

create function public.get_report(scope jsonb default '{}')
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  return private.report_of(scope, private.require_ground('figures.read'));
end;
$$;

create function public.get_report_cut(scope jsonb, by text)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  return private.report_cut_of(scope, by, private.require_ground('figures.read'));
end;
$$;

grant execute on function public.get_report, public.get_report_cut to authenticated;
