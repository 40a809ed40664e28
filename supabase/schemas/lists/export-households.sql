-- A list for the mail: one line for all whose mail goes to one address.

-- The key of the door that an address on one line would be, after its ZIP code, by which mail is sorted.
-- Null where it could not be delivered.
create function private.household_key(line text, city text, zip_code text)
returns text
language plpgsql
immutable
parallel safe
set search_path = ''
as $$
declare
  unit_words constant text := '(?:(?:APARTMENT|APT|UNIT|SUITE|STE|LOT|TRLR|ROOM|RM)(?![A-Z])|#)';
  -- A comma before a unit, a box or a house number does not end the street's line.
  whole text := regexp_replace(upper(btrim(line)), ',\s*(?=' || unit_words || '|P[ .]*O\M|BOX|\d+ \w)', ' ', 'g');
  street_line text := btrim(case
    -- With no comma, the town that is known marks where the street ends.
    when city <> '' and whole ~ '^[^,]* \d{5}(-\d{4})?$'
      then regexp_replace(whole, ' ' || regexp_replace(upper(city), '\W', '.', 'g') || '( [A-Z]+)? [0-9-]+$', '')
    else split_part(whole, ',', 1)
  end);
  house_number text := coalesce(substring(street_line from '^\d\S*(?: 1/2)?'), '');
  unit text := coalesce(substring(street_line from ' (' || unit_words || '.*)$'), '');
  zip text := left(coalesce(nullif(zip_code, ''), substring(whole from '(?<!BOX)[ ,](\d{5})(?:-\d{4})?$'), ''), 5);
  town text := coalesce(nullif(city, ''), regexp_replace(split_part(whole, ',', 2), '( [A-Z]{2})?[ 0-9-]*$', ''));
  street text := substr(left(street_line, length(street_line) - length(unit)), length(house_number) + 1);
begin
  if house_number = '' and (street_line !~ '\d' or street_line ~ '^\D*\d{5}$' and street_line !~ 'BOX') or street = '' then
    return null;
  end if;
  return zip || '|' || private.door_key(house_number, street, unit, town, zip);
end;
$$;

create function private.not_current_voters(people uuid[])
returns uuid[]
language sql
stable
return array(select unnest(people) except select id from private.voters where id = any (people) and left_at is null);

-- Where each person's mail goes. `others` are those of `people` who are not current voters. `address` is
-- PostalSource in src/domain/lists/postal-address.ts.
create function private.addressees(people uuid[], others uuid[])
returns table (id uuid, household text, address jsonb, first_name text, last_name text, name_suffix text)
language sql
stable
begin atomic
  select
    voter.id,
    case
      when mailing_address is null then left(zip_code, 5) || '|' || address_key
      else coalesce(
        private.household_key(
          replace(mailing_address ->> 'street', ',', ' '), mailing_address ->> 'city', mailing_address ->> 'zip_code'
        ),
        -- The voter gave it for their mail, however it reads: general delivery, or an address abroad.
        upper(mailing_address::text)
      )
    end,
    coalesce(mailing_address, private.home_at(door)),
    first_name, last_name, name_suffix
  from unnest(people) as person
  join private.voters as voter on voter.id = person and left_at is null
  join private.doors as door on door.id = door_id
  union all
  select
    person, private.household_key(home ->> 'line', home ->> 'city', home ->> 'zip_code'), home,
    name as first_name, null as last_name, null as name_suffix
  from private.given_details(others);
end;

-- Starting from the few such visits is quicker than asking of each voter.
create function private.gone_voters()
returns setof uuid
language sql
stable
begin atomic
  select distinct voter.id
  from private.visits as visit
  cross join private.people_of(visit) as voter
  cross join private.gone_as(voter.door_id, voter.id)
  where visit.result in ('moved', 'deceased');
end;

-- Each goes by their household, and one who is left out has no key. It finds how many are, and why.
create function private.survey_households(people uuid[])
returns private.export_survey
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
as $$
declare
  others constant uuid[] := private.not_current_voters(people);
begin
  return (
    with addressee as materialized (
      select
        id, household,
        case
          when id in (select private.gone_voters()) then 'gone'
          when id in (select id from private.unreachable_people where refuses_mail) then 'no_mail'
          when id in (
            select coalesce(person_id, contact.id)
            from public.supporter_contacts as contact
            left join private.links on record_id = contact.id
            where do_not_contact and archived_at is null
          ) then 'no_mail'
          when household is null then 'no_address'
        end as left_out
      from private.addressees(people, others)
    )
    select (coalesce(array_agg(id), '{}'), array_agg(case when left_out is null then household end), jsonb_build_object(
      'gone', count(*) filter (where left_out = 'gone'),
      'no_mail', count(*) filter (where left_out = 'no_mail'),
      'no_address', count(*) filter (where left_out = 'no_address')
    ))::private.export_survey
    from addressee
  );
end;
$$;

-- Writes the pages from the surveyed parts, a household never on two, and gives the counts.
create function private.plan_households(export uuid, page_size integer)
returns jsonb
language sql
set search_path = ''
as $$
  with written as (
    insert into private.list_export_pages (export_id, page, people, households)
    select export, (line - 1) / page_size, array_agg(person order by line), array_agg(digest order by line)
    from (
      select person, hashtextextended(household, 0) as digest, dense_rank() over (order by household collate "C") as line
      from private.list_export_parts, unnest(people, sort_keys) as member (person, household)
      where export_id = export and household is not null
    ) as ranked
    group by 2
    returning page, households
  )
  select jsonb_build_object(
    'total', coalesce((
      select page * page_size + (select count(distinct digest) from unnest(households) as digest)
      from (select * from written order by page desc limit 1) as last_page
    ), 0),
    'gone', coalesce(sum((findings -> 'gone')::integer), 0),
    'no_mail', coalesce(sum((findings -> 'no_mail')::integer), 0),
    'no_address', coalesce(sum((findings -> 'no_address')::integer), 0)
  )
  from private.list_export_parts
  where export_id = export;
$$;

-- Household in src/domain/lists/households.ts.
create function private.exported_households(people uuid[], households bigint[])
returns json
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
as $$
declare
  others constant uuid[] := private.not_current_voters(people);
begin
  return (
    select coalesce(json_agg(json_build_object('address', address, 'people', names) order by place), '[]')
    from (
      select
        min(place) as place,
        -- Whoever has moved since the export began does not take the others' mail along. A home is
        -- written more fully than a mailing address that names it.
        (array_agg(
          address
          order by hashtextextended(household, 0) = planned desc nulls last, address ? 'house_number' desc, place
        ))[1] as address,
        json_agg(
          json_build_object(
            'first', private.ordinary_case(first_name),
            'last', private.ordinary_case(last_name),
            'suffix', private.ordinary_case(name_suffix)
          )
          order by last_name, first_name, id
        ) as names
      from unnest(people, households) with ordinality as member (id, planned, place)
      join private.addressees(people, others) using (id)
      group by planned
    ) as grouped
  );
end;
$$;
