-- Which county an item of the inbox belongs to, and so which organizer has it.

-- The voter's precinct, or else that of the latest of their records to have one.
create function private.sender_precinct(sender uuid)
returns uuid
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_generic_plan
as $$
declare
  home uuid;
begin
  select precinct_id
  into home
  from private.voters as voter
  join private.doors as door on door.id = door_id
  where voter.id = coalesce((select person_id from private.links where record_id = sender), sender);
  if home is not null then
    return home;
  end if;
  return (
    select precinct_id
    from private.records
    where id = any (array(select id from private.records_with(sender))) and precinct_id is not null
    order by created_at desc
    limit 1
  );
end;
$$;

-- Where an item is from: its door's county, else that of whoever sent it, else those that its ZIP code reaches.
create function private.inbox_counties(item_id uuid, fields jsonb)
returns text[]
language plpgsql
stable
set search_path = ''
-- It runs for each item, under callers that plan each statement anew.
set plan_cache_mode = force_generic_plan
as $$
declare
  zip constant text := substring(coalesce(fields ->> 'zip_code', fields ->> 'address') from '\m([0-9]{5})(-?[0-9]{4})?\W*$');
  counties text[];
begin
  select array[county] into counties from public.precincts where id = (fields ->> 'precinct_id')::uuid;
  if counties is null and (fields ? 'people' or exists (select from private.links where record_id = item_id)) then
    select array_agg(distinct county) into counties
    from public.precincts
    where id = any (array(
      select private.sender_precinct((person ->> 'id')::uuid)
      from jsonb_array_elements(coalesce(fields -> 'people', jsonb_build_array(jsonb_build_object('id', item_id)))) as person
    ));
  end if;
  if counties is null and zip is not null then
    select array_agg(county order by share desc, county) into counties
    from (
      select county, sum(share) as share
      from public.zip_code_precincts
      join public.precincts on id = precinct_id
      where zip_code = zip
      group by county
    ) as reached;
  end if;
  return coalesce(counties, '{}');
end;
$$;

-- It looks up the fields itself. A query that passed them in would work out every item's, asked about or not.
create function private.item_counties(item_form text, item_id uuid)
returns text[]
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_generic_plan
as $$
begin
  return private.inbox_counties(item_id, coalesce(
    private.inbox_gist(item_form, item_id),
    (select fields from private.inbox where (form, id) = (item_form, item_id))
  ));
end;
$$;

-- An organizer is told of no county but their own.
create function private.counties_on(counties text[], ground uuid[])
returns text[]
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_generic_plan
as $$
begin
  if ground is null then
    return counties;
  end if;
  return array(
    select named from unnest(counties) as named where named in (select county from public.precincts where id = any (ground))
  );
end;
$$;
