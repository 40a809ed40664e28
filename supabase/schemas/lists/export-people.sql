-- A list as a file with a line for each person.

-- Voters go by name, and the others, who have no key, after them. It finds what the file needs columns for.
create function private.survey_people(people uuid[])
returns private.export_survey
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
as $$
begin
  return (
    with member as (
      select
        person, extras, jsonb_array_length(phones) as phones,
        upper(last_name collate "C") || chr(1) || upper(first_name collate "C") as sort_key
      from unnest(people) as person
      left join private.voters on id = person
    )
    select (array_agg(person), array_agg(sort_key), jsonb_build_object(
      'phones', max(phones),
      'kept_columns', array(
        select jsonb_object_keys(extras) from member where extras is not null
        union
        select jsonb_object_keys(imported.extras)
        from private.imported_people as imported
        left join private.links on record_id = id
        where extras is not null and coalesce(person_id, id) in (select person from member)
      )
    ))::private.export_survey
    from member
  );
end;
$$;

-- Writes the pages from the surveyed parts, and gives the plan.
create function private.plan_people(export uuid, page_size integer)
returns jsonb
language sql
set search_path = ''
as $$
  insert into private.list_export_pages (export_id, page, people)
  select export, (line - 1) / page_size, array_agg(person order by line)
  from (
    select person, row_number() over (order by sort_key collate "C", person) as line
    from private.list_export_parts, unnest(people, sort_keys) as member (person, sort_key)
    where export_id = export
  ) as ranked
  group by 2;

  with part as (select cardinality(people) as size, findings from private.list_export_parts where export_id = export)
  select jsonb_build_object(
    'total', coalesce(sum(size), 0),
    'phones', coalesce(max((findings ->> 'phones')::integer), 1),
    'kept_columns', array(select distinct jsonb_array_elements_text(findings -> 'kept_columns') from part order by 1),
    'elections', array(select to_jsonb(election) from private.elections as election order by day desc, kind)
  )
  from part;
$$;

-- Null in place of a number that callers found wrong for this person, or disconnected.
create function private.unless_bad(phone text, person uuid)
returns text
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_generic_plan
as $$
declare
  key constant text := private.phone_key(phone);
begin
  if not exists (select from private.calls where number = key and result in ('wrong_number', 'disconnected')) then
    return phone;
  end if;
  return case when not exists (select from private.bad_number_calls(person, array[key])) then phone end;
end;
$$;

-- ExportedPerson in src/domain/lists/people-columns.ts.
create function private.exported_people(people uuid[])
returns json
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
as $$
declare
  records uuid[] := array(select record from private.records_of_each(people));
  has_bad boolean := exists (select from private.calls where result in ('wrong_number', 'disconnected'));
begin
  return (
    with given as (
      select * from private.given_details(people)
    ), supporting as (
      select distinct on (person) person, support
      from private.stated_support
      join private.records_of_each(people) on record = record_id
      where record_id = any (records)
      order by person, stated_at desc, id
    ), tagged as (
      select person, array_agg(distinct tag) as tags
      from private.tags
      join private.records_of_each(people) on record = record_id
      where record_id = any (records)
      group by person
    ), imported as (
      select
        person,
        jsonb_object_agg(key, value order by created_at) filter (where key is not null) as kept,
        bool_or(private.refuses_everything(refused)) as refuses_everything,
        bool_or('mail' = any (refused)) as do_not_mail,
        bool_or('door' = any (refused)) as refuses_visits
      from private.imported_people
      join private.records_of_each(people) on record = id
      left join jsonb_each(extras) on true
      where id = any (records)
      group by person
    )
    select coalesce(json_agg(json_strip_nulls(to_json(listed)) order by place), '[]')
    from (
      select
        place,
        coalesce(
          btrim(
            private.ordinary_case(replace(first_name || ' ' || middle_name || ' ' || last_name, '  ', ' '))
            || case when name_suffix = '' then '' else ' ' || private.ordinary_case(name_suffix) end
          ),
          given.name
        ) as name,
        regn_num, van_id, first_name, middle_name, last_name, name_suffix,
        case when voter.id is null then given.home else private.home_at(door) end as home,
        mailing_address,
        coalesce(precinct.name, label.precinct) as precinct,
        coalesce(precinct.county, label.county) as county,
        party, birth_year, sex, voter.status, registered_on, voter.congressional, voter.state_senate,
        voter.state_house, ballot, votes, support, tags, given.email, do_not_mail,
        do_not_contact or refuses_everything as do_not_contact,
        coalesce(kept || extras, kept, extras) as extras,
        case when voter.id is null then working.given_phone else working.phone end as phone,
        working.phones,
        case when voter.id is not null then working.given_phone end as given_phone,
        refuses_visits or door.id in (select door_id from private.closed_doors) as do_not_walk,
        (select result from private.gone_as(door.id, voter.id)) as gone_as,
        -- Only of an address or a number that has been answered for.
        (
          select json_object_agg(way, case
            when way = given.email then private.standings_of(way, null)
            else private.standings_of(null, way)
          end)
          from (
            select unnest(array[given.email, given.phone, voter.phone])
            union all
            select jsonb_array_elements(voter.phones) ->> 'number'
          ) as ways (way)
          where way is not null
            and exists (select from private.consent_ledger where address = private.address_key(way) offset 0)
        ) as standings
      from unnest(people) with ordinality as member (person, place)
      left join given using (person)
      left join supporting using (person)
      left join tagged using (person)
      left join imported using (person)
      -- One who left the rolls after the export began is still in it.
      left join private.voters as voter on voter.id = person and (left_at is null or given.person is null)
      left join private.doors as door on door.id = door_id
      left join public.precincts as precinct
        on precinct.id = case when voter.id is null then given.precinct_id else door.precinct_id end
      left join private.precinct_labels as label on label.id = label_id
      cross join lateral (
        select
          case when has_bad then private.unless_bad(given.phone, person) else given.phone end,
          case when has_bad then private.unless_bad(voter.phone, person) else voter.phone end,
          case when has_bad then (
            select jsonb_agg(entry)
            from jsonb_array_elements(voter.phones) as entry
            where private.unless_bad(entry ->> 'number', person) is not null
          ) else voter.phones end
      ) as working (given_phone, phone, phones)
      where voter.id is not null or given.person is not null
    ) as listed
  );
end;
$$;
