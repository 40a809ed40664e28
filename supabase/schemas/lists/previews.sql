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
    with latest as (
      select distinct on (1) coalesce(person_id, record_id) as id, support
      from private.stated_support as stated
      left join private.links using (record_id)
      order by 1, stated_at desc, stated.id
    ),
    tally as (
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
          party, ($2 - birth_year)::text, sex, latest.support::text, ballot, precinct_id::text, 'none'
        ) as value,
        count(*) as people
      from (%s) as member
      left join latest using (id)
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
as $$
declare
  checked jsonb;
  people uuid[];
begin
  filter := private.asked_filter(filter, private.require_counties('lists.manage'));
  perform private.require_ground('people.read');
  perform private.check_page(first_row, row_count);
  checked := private.checked_filter(filter);
  -- Not through list_members, which the planner takes for a few rows: it would look up each person's name alone.
  execute format(
    $sql$
    with member as materialized (select id, voter_id from (%s) as member)
    select array(
      select id
      from (
        select member.id, last_name, first_name
        from member
        join private.voters as voter on voter.id = voter_id
        union all
        select member.id, split_part(btrim(name), ' ', -1), name
        from member
        left join (select id, name from private.records where kind <> 'voter') as record using (id)
        where voter_id is null
      ) as named
      order by lower(last_name collate "C"), lower(first_name collate "C"), id
      offset $2
      limit $3
    )
    $sql$,
    private.list_query(checked)
  ) into people using checked, first_row, row_count;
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
