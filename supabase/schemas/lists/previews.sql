-- Who is on a list, saved or not: how many, by kind, on the map and by name.

-- A number that a household shares counts once.
create function public.count_list(filter jsonb)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
set jit = off
set work_mem = '64MB'
as $$
declare
  checked jsonb;
  census private.census_reading;
  counts jsonb;
begin
  checked := private.checked_filter(private.asked_filter(filter, private.counties_of_caller('lists.manage')));
  census := private.read_census(checked);
  if census.can_answer then
    return private.census_counts(census);
  end if;
  execute format(
    $sql$
    select jsonb_build_object(
      'people', count(*),
      'doors', count(distinct door_id),
      'phones', count(distinct private.phone_key(phone) collate "C") filter (where phone is not null)
    )
    from (%s) as member
    $sql$,
    private.list_query(checked)
  ) into counts using checked;
  return counts;
end;
$$;

-- Breakdown in src/domain/lists/breakdown.ts: for each fact, how many people have each value of it, or 'none'.
create function public.get_list_breakdown(filter jsonb)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
set jit = off
set work_mem = '64MB'
as $$
declare
  this_year constant integer := extract(year from private.campaign_day(now()));
  checked jsonb;
  census private.census_reading;
  breakdown jsonb;
begin
  filter := private.asked_filter(filter, private.require_counties('lists.manage'));
  checked := private.checked_filter(filter);
  census := private.read_census(checked);
  if census.can_answer then
    return private.census_breakdown(census, this_year);
  end if;
  execute format(
    $sql$
    with tally as (
      select
        case 0
          when grouping(party) then 'party'
          when grouping(birth_year) then 'age'
          when grouping(sex) then 'sex'
          when grouping(latest.support) then 'support'
          when grouping(ballot) then 'ballot'
          else 'precinct'
        end as fact,
        coalesce(
          party, ($2 - birth_year)::text, sex, latest.support, ballot, precinct_id::text, 'none'
        ) as value,
        count(*) as people
      from (%s) as member
      left join private.latest('support') as latest (id, support) using (id)
      group by grouping sets (party, birth_year, sex, latest.support, ballot, precinct_id)
    )
    select coalesce(jsonb_object_agg(fact, counts), '{}')
    from (select fact, jsonb_object_agg(value, people) as counts from tally group by fact) as facts
    $sql$,
    private.list_query(checked)
  ) into breakdown using checked, this_year;
  return breakdown;
end;
$$;

-- Each is [longitude, latitude]. A map of more than 2,000 doors shades precincts instead.
create function public.get_list_spots(filter jsonb)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  filter := private.asked_filter(filter, private.require_counties('lists.manage'));
  return to_jsonb(array(
    select jsonb_build_array(longitude, latitude)
    from private.doors
    where id = any (array(select distinct door_id from private.list_members(filter) where door_id is not null limit 2000))
      and longitude is not null
  ));
end;
$$;

-- By last name. Each is a PersonSummary, with the party.
create function public.get_list_people(filter jsonb, first_row integer default 0, row_count integer default 25)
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
  census private.census_reading;
  members uuid[];
  people uuid[];
begin
  filter := private.asked_filter(filter, private.require_counties('lists.manage'));
  perform private.require_ground('people.read');
  perform private.check_page(first_row, row_count);
  census := private.read_census(private.checked_filter(filter));
  if not census.can_answer then
    members := private.list_ids(filter);
    census := private.read_census('{"all": []}');
  end if;
  if census.can_answer then
    people := private.census_page(census, members, first_row, row_count);
  else
    people := array(
      select id
      from unnest(members) as id
      left join private.sorting_names using (id)
      order by last_name, first_name, id
      offset first_row
      limit row_count
    );
  end if;
  return to_jsonb(array(
    select summary || jsonb_build_object('party', party)
    from private.summaries_of(people) as person
    left join private.voters as voter using (id)
    order by array_position(people, person.id)
  ));
end;
$$;

grant execute on function public.count_list to authenticated, service_role;
grant execute on function public.get_list_breakdown, public.get_list_spots, public.get_list_people to authenticated;
