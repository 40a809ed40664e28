-- A list's counts, breakdown and names from private.census, with what the waiting marks would change. So they are
-- the same as a pass over everyone would give.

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

-- It cannot answer for other conditions, nor while many marks wait, as during an import.
create function private.read_census(checked jsonb)
returns private.census_reading
language plpgsql
stable
set search_path = ''
as $$
declare
  most constant integer := 5000;
  reading private.census_reading;
  marks private.work_marks[];
begin
  select * into reading.can_answer, reading.ground from private.ground_asked(checked);
  if reading.can_answer then
    marks := array(select mark from private.work_marks as mark where kind = any (private.census_mark_kinds()) limit most + 1);
    reading.can_answer := cardinality(marks) <= most and not exists (select from private.work_marks where subject is null);
  end if;
  if reading.can_answer then
    select * into reading.changed, reading.fresh from private.census_changes(marks);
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

-- A page of people, by name.
create function private.census_page(reading private.census_reading, first_row integer, row_count integer)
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
        order by left(last_name, 20), last_name, first_name, id
        limit first_row::bigint + row_count
      )
      union all
      select id, last_name, first_name from unnest(reading.fresh) where reading.ground is null or precinct_id = any (reading.ground)
    ) as named
    order by last_name, first_name, id
    offset first_row
    limit row_count
  );
end;
$$;
