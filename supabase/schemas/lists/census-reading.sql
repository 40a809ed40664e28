-- A list's counts, breakdown and names from private.census, with what the waiting marks would change. So they are
-- the same as plain rows would give. A list with conditions reads the voters, and takes the rest from here.

-- Those of private.listable_people who are not voters, less their kind, town, ZIP code and spot.
create view private.census_others with (security_invoker) as
select
  id, null::uuid as voter_id, null as kind, door_id, nullif(precinct_id, private.no_id()) as precinct_id,
  null::integer as label_id, null as city, null as zip_code, null::point as spot, phone collate "default" as phone,
  null::jsonb as phones, null::jsonb as mailing_address, party, birth_year, sex, null as status,
  null::date as registered_on, null as congressional, null as state_senate, null as state_house, null::jsonb as votes,
  null::jsonb as extras, ballot
from private.census
where door_id is null;

-- SQL for private.listable_people, as far as `condition` reads it.
create function private.people_for(condition text)
returns text
language plpgsql
stable
set search_path = ''
as $$
declare
  behind constant uuid[] := case when condition !~ 'person[.](kind|city|zip_code|spot)' then private.people_behind() end;
begin
  if behind is null then
    return 'private.listable_people';
  end if;
  return format(
    $sql$(
      select * from private.listable_people where voter_id is not null
      union all
      select * from private.census_others where id <> all (%1$L::uuid[])
      union all
      select * from private.listable_people where %2$L and voter_id is null and id = any (%1$L::uuid[])
    )$sql$,
    behind, behind <> '{}'
  );
end;
$$;

-- As private.latest_afresh, for all who can be on a list. Given `choices`, only those whom they set apart from people
-- with no value.
create function private.latest(fact text, choices jsonb default '["none"]')
returns table (id uuid, value text)
language plpgsql
stable
parallel safe
rows 100000
set search_path = ''
set plan_cache_mode = force_custom_plan
as $$
#variable_conflict use_column
declare
  behind constant uuid[] := private.people_behind();
begin
  return query
  select id, value
  from (
    select id, case fact when 'support' then support::text else last_call end
    from private.census
    where behind is not null and id <> all (behind)
    union all
    select * from private.latest_afresh(fact, behind) where behind is distinct from '{}'
  ) as known (id, value)
  where (choices ? value) <> (choices ? 'none');
end;
$$;

-- Whether a checked filter asks for nothing but precincts, and which. Null `ground` is everywhere.
create function private.ground_asked(node jsonb, out is_all_it_asks boolean, out ground uuid[])
language plpgsql
immutable
set search_path = ''
as $$
declare
  part record;
begin
  is_all_it_asks := node ?| '{all, precinct}';
  if node ? 'precinct' then
    ground := private.texts(node -> 'precinct');
  end if;
  for part in select asked.* from jsonb_array_elements(node -> 'all') as child, private.ground_asked(child) as asked loop
    is_all_it_asks := is_all_it_asks and part.is_all_it_asks;
    ground := case
      when ground is null or part.ground is null then coalesce(ground, part.ground)
      else array(select unnest(ground) intersect select unnest(part.ground))
    end;
  end loop;
end;
$$;

create type private.census_reading as (can_answer boolean, ground uuid[], changed uuid[], fresh private.census[]);

create function private.read_census(checked jsonb)
returns private.census_reading
language plpgsql
stable
set search_path = ''
as $$
declare
  reading private.census_reading;
  behind uuid[];
begin
  select * into reading.can_answer, reading.ground from private.ground_asked(checked);
  behind := case when reading.can_answer then private.people_behind() end;
  reading.can_answer := behind is not null;
  if reading.can_answer then
    select * into reading.changed, reading.fresh from private.census_changes(behind);
  end if;
  return reading;
end;
$$;

-- The sums on the reading's ground, and apart from them their changes.
create function private.census_parts(reading private.census_reading, facts text[])
returns setof private.census_sums
language sql
stable
as $$
  select *
  from (
    table private.census_sums
    union all
    select * from private.census_sum_changes(reading.changed, reading.fresh) where reading.changed <> '{}'
  ) as part
  where fact = any (facts) and (reading.ground is null or precinct_id = any (reading.ground));
$$;

-- As count_list gives them.
create function private.census_counts(reading private.census_reading)
returns jsonb
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
as $$
begin
  return (
    select jsonb_build_object(
      'people', coalesce(sum(amount) filter (where fact = 'precinct'), 0),
      'doors', coalesce(sum(amount) filter (where fact = 'doors'), 0),
      'phones', coalesce(sum(amount) filter (where fact = 'phones'), 0)
    )
    from (
      -- A set of precincts counts once.
      select distinct fact, value, sum(amount) as amount
      from private.census_parts(reading, '{precinct, doors, phones}')
      group by fact, value, precinct_id
    ) as counted
  );
end;
$$;

-- As get_list_breakdown gives it.
create function private.census_breakdown(reading private.census_reading, this_year integer)
returns jsonb
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
as $$
begin
  return (
    select coalesce(jsonb_object_agg(replace(fact, 'birth_year', 'age'), counts), '{}')
    from (
      select fact, jsonb_object_agg(
        case when fact = 'birth_year' and value <> 'none' then (this_year - value::integer)::text else value end, people
      ) as counts
      from (
        select fact, value, sum(amount) as people
        from private.census_parts(reading, '{precinct, birth_year, support, party, sex, ballot}')
        group by fact, value
      ) as tally
      where people > 0
      group by fact
    ) as facts
  );
end;
$$;

-- A page of people by name: of `among`, or of all on the reading's ground.
create function private.census_page(reading private.census_reading, among uuid[], first_row integer, row_count integer)
returns uuid[]
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
as $$
begin
  return array(
    select id
    from (
      (
        select id, last_name, first_name
        from private.census
        where id <> all (reading.changed) and (reading.ground is null or precinct_id = any (reading.ground))
          and (among is null or id = any (among))
        order by left(last_name, 20), last_name, first_name, id
        limit first_row::bigint + row_count
      )
      union all
      select id, last_name, first_name
      from unnest(reading.fresh)
      where reading.changed <> '{}' and (reading.ground is null or precinct_id = any (reading.ground))
        and (among is null or id = any (among))
    ) as named
    order by last_name, first_name, id
    offset first_row
    limit row_count
  );
end;
$$;
