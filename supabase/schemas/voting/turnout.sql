-- The election-day board. Each figure is the size of the list that it opens, and a test holds them equal.

-- Turnout in src/domain/voting/turnout.ts.
create function public.get_turnout()
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
set jit = off
set work_mem = '64MB'
set plan_cache_mode = force_custom_plan
as $$
declare
  election constant private.ballot_elections := private.current_election();
  ground uuid[] := private.require_ground('lists.manage');
begin
  return (
    with supporters as materialized (
      select * from private.counts_of('supporters') where private.is_on_ground(precinct_id, ground)
    ), tally as materialized (
      select
        precinct_id,
        nullif(key, '')::integer as label_id,
        sum(amount) as identified,
        sum(amount) filter (where state = 'voted') as voted
      from supporters
      where state <> 'unlisted'
      group by 1, 2
    ), counties as materialized (
      -- As the `county` leaf tells them apart.
      select private.county_key(county) as key, min(county) as name, array_agg(id) as precinct_ids
      from public.precincts
      where private.is_on_ground(id, ground)
      group by 1
    ), placed as (
      select counties.name as county, precinct.id, precinct.name, identified, voted
      from counties
      join public.precincts as precinct on precinct.id = any (precinct_ids)
      left join tally on precinct_id = precinct.id
      union all
      -- The voter list can name a county for a door that is in no precinct.
      select counties.name, null, null, sum(identified), sum(voted)
      from tally
      left join (select unnest(label_ids) as label_id, key from private.label_counties) as label using (label_id)
      left join counties using (key)
      where precinct_id is null
      group by counties.name
    )
    select jsonb_build_object(
      'counted_at', private.iso_time(now()),
      'time_zone', (select time_zone from private.mail_state),
      'election_day', election.day,
      'file', (
        select jsonb_build_object(
          'name', file_name, 'loaded_at', private.iso_time(marked_at), 'as_of', as_of
        )
        from private.markings
        where election_id = election.id and taken_back_at is null and voters > 0
        order by id desc
        limit 1
      ),
      'unlisted', (select coalesce(sum(amount), 0) from supporters where state = 'unlisted'),
      'places', array(
        select jsonb_build_object(
          'county', county, 'precinct_id', id, 'name', name,
          'identified', coalesce(identified, 0), 'voted', coalesce(voted, 0)
        )
        from placed
      )
    )
  );
end;
$$;

grant execute on function public.get_turnout to authenticated;
