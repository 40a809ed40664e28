-- What a leaf's value means today. It is looked up before the query is planned, so that the planner has constants.

-- Each label's county, as private.county_key spells it. A number means the county where its labels were placed.
create view private.label_counties with (security_invoker) as
select
  array_agg(label.id) as label_ids,
  ltrim(label.county, '0') as as_given,
  coalesce(
    nullif(private.county_key(label.county), ''),
    private.county_key(mode() within group (order by precinct.county) filter (where label.county <> ''))
  ) as key
from private.precinct_labels as label
left join public.precincts as precinct on precinct.id = label.precinct_id
group by label.county;

-- The labels stand in for doors that are in no precinct.
create function private.places_in_counties(names text[])
returns jsonb
language sql
stable
set search_path = ''
as $$
  with labeled as (
    table private.label_counties
  ), wanted as (
    select ltrim(btrim(name), '0') as as_given, nullif(private.county_key(name), '') as key from unnest(names) as name
  ), found as (
    select *
    from labeled
    where key in (select key from wanted) or as_given <> '' and as_given in (select as_given from wanted)
  )
  select jsonb_build_object(
    'labels', array(select unnest(label_ids) from found),
    'precincts', array(
      select unnest(ids)
      from (select county, array_agg(id) as ids from public.precincts group by county) as counties
      where private.county_key(county) in (select key from wanted union select key from found)
    )
  );
$$;

-- A mistyped date in a file is no election. A general falls on November's Election Day, and a general or a primary
-- has at least a fiftieth of the best turnout of its kind. Ids are random, so the first voters are a fair sample.
create function private.last_elections(wanted_kind text, how_many integer)
returns text[]
language sql
stable
set search_path = ''
as $$
  with sample as materialized (
    select votes from private.voters where votes is not null order by id limit 1000
  ), held as (
    select day, (select count(*) from sample where votes ? day) as turnout
    from (
      select to_char(day, 'YYYY-MM-DD')
      from private.elections
      where kind = wanted_kind
        and day <= private.campaign_day(now())
        and (kind <> 'general' or to_char(day, 'ID MM DD') ~ '^2 11 0[2-8]$')
      offset 0
    ) as past (day)
  )
  select array(
    select day
    from held
    where wanted_kind not in ('general', 'primary') or turnout * 50 >= (select max(turnout) from held)
    order by day desc
    limit how_many
  );
$$;

-- The node that is compiled for a leaf whose value has the right shape.
create function private.settled_leaf(leaf text, value jsonb)
returns jsonb
language plpgsql
stable
set search_path = ''
as $$
declare
  today date := private.campaign_day(now());
  this_year integer := extract(year from today);
begin
  case leaf
    when 'county' then
      value := private.places_in_counties(private.texts(value));
    when 'precinct' then
      value := to_jsonb(private.current_precincts(private.texts(value)::uuid[]));
    when 'congressional', 'state_senate', 'state_house' then
      value := to_jsonb(array(select regexp_replace(btrim(unnest(private.texts(value))), '^0+(?=.)', '')));
    when 'age' then
      leaf := 'born';
      value := jsonb_strip_nulls(jsonb_build_object(
        'from', this_year - (value -> 'to')::integer, 'to', this_year - (value -> 'from')::integer
      ));
    when 'contacted', 'shift' then
      value := jsonb_strip_nulls(value - 'within_days' || jsonb_build_object(
        'from', greatest((value ->> 'from')::date, today - (value -> 'within_days')::integer)
      ));
    when 'figure' then
      perform private.checked_scope(value - 'measure', null);
    when 'consent' then
      if value ->> 'standing' = 'not_asked' then
        leaf := 'not';
        value := jsonb_build_object('any', array(
          select jsonb_build_object('consent', value || jsonb_build_object('standing', standing))
          from unnest(array['agreed', 'opted_out']) as standing
        ));
      end if;
    when 'voted_often' then
      leaf := 'enough';
      value := jsonb_build_object('at_least', value -> 'at_least', 'of', array(
        select jsonb_build_object('voted_in', day)
        from unnest(private.last_elections(value ->> 'kind', (value -> 'of_last')::integer)) as day
      ));
    else
      null;
  end case;
  return jsonb_build_object(leaf, value);
end;
$$;
