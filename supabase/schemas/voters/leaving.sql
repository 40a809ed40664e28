-- Who would leave the list: those whom a file has shown as cancelled, and those whom the newest files lack.

-- A county is the one that its label names. One that is given by its number is where most of that
-- number's precincts are.
create function private.counties_of_labels()
returns table (label_id integer, county text, number text)
language sql
stable
set search_path = ''
as $$
  with known as (
    select private.county_key(county) as key, min(county) as name
    from (select distinct county from public.precincts) as counties
    group by key
  ),
  label as (
    select id, county, precinct_id, private.county_key(county) as key, nullif(ltrim(county, '0'), '') as number
    from private.precinct_labels
  ),
  named as (
    select key, min(initcap(county)) as name from label where key <> '' group by key
  ),
  numbered as (
    select number, mode() within group (order by precinct.county) as name
    from label
    join public.precincts as precinct on precinct.id = precinct_id
    where key = ''
    group by number
  )
  select label.id, coalesce(known.name, named.name, numbered.name), label.number
  from label
  left join known on known.key = nullif(label.key, '')
  left join named on named.key = label.key
  left join numbered on numbered.number = label.number;
$$;

-- With no county from its label, a door has its precinct's. Empty where nothing says.
create view private.current_voters with (security_invoker) as
select
  voter.id, seen_at, coalesce(is_cancelled, false) as is_cancelled,
  coalesce(label.county, precinct.county, label.number, '') collate "C" as county
from private.voters as voter
join private.doors as door on door.id = door_id
left join private.sightings on voter_id = voter.id
left join private.counties_of_labels() as label using (label_id)
left join public.precincts as precinct on precinct.id = door.precinct_id
where left_at is null;

create function private.is_missing(voter private.current_voters, since timestamptz)
returns boolean
language sql
immutable
return not voter.is_cancelled and coalesce(voter.seen_at < since, true);

-- When the newest list began to be imported: by the count of its files, or else as they seem to belong together.
-- Null while the last file is unfinished, since it may have anyone.
create function private.newest_list_start(file_count integer)
returns timestamptz
language plpgsql
stable
set search_path = ''
as $$
declare
  newest private.voter_imports;
  starts timestamptz[] := array(
    select started_at from private.voter_imports where list_began_at is not null order by started_at desc
  );
begin
  if file_count not between 1 and cardinality(starts) then
    raise sqlstate 'PT400' using message = format('The number of files to compare with can be at most %s.', cardinality(starts));
  end if;
  select * into newest from private.voter_imports order by started_at desc limit 1;
  return case when newest.finished_at is not null then coalesce(starts[file_count], newest.list_began_at) end;
end;
$$;

create function private.names_of_voters(ids uuid[])
returns text[]
language sql
stable
return array(select private.name_of_voter(voter) from private.voters as voter where id = any (ids) order by 1);

-- As src/domain/voters/leaving.ts reads it. Only a county with a registered voter in the files can lack anyone.
create function public.get_leaving_voters(file_count integer default null)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
set enable_nestloop = off
set jit = off
set work_mem = '32MB'
as $$
declare
  since timestamptz;
begin
  perform private.require_list_keeper();
  since := private.newest_list_start(file_count);
  return (
    with counted as (
      select
        county,
        count(*) as voters,
        count(*) filter (where seen_at >= since and not is_cancelled) as seen,
        count(*) filter (where is_cancelled) as cancelled,
        count(*) filter (where private.is_missing(voter, since)) as missing,
        (array_agg(id) filter (where is_cancelled))[:3] as some_cancelled,
        (array_agg(id) filter (where private.is_missing(voter, since)))[:3] as some_missing
      from private.current_voters as voter
      group by county
    )
    select jsonb_build_object(
      'cancelled', (select coalesce(sum(cancelled), 0) from counted),
      'examples', private.names_of_voters(array(select unnest(some_cancelled) from counted limit 3)),
      'counties', array(
        select jsonb_build_object(
          'county', county, 'missing', missing, 'voters', voters, 'examples', private.names_of_voters(some_missing)
        )
        from counted
        where seen > 0 and missing > 0
        order by county
      ),
      'file_count', (select count(*) from private.voter_imports where started_at >= since),
      'files', array(
        select jsonb_build_object('name', file_name, 'skipped', skipped, 'is_finished', finished_at is not null)
        from private.voter_imports
        where list_began_at is not null
        order by started_at desc
        limit 100
      )
    )
  );
end;
$$;

grant execute on function public.get_leaving_voters to authenticated, service_role;
