-- What an export reads of people from records other than the voter list's.

-- Each of these people with each of their records, their own included.
create function private.records_of_each(people uuid[])
returns table (person uuid, record uuid)
language sql
stable
begin atomic
  select id, id from unnest(people) as id
  union all
  select own.record_id, other.record_id
  from private.links as own
  join private.links as other using (person_id)
  where own.record_id = any (people) and other.record_id <> own.record_id;
end;

-- Each detail comes from the first record that has it: an account, then a contact, then a form.
create function private.given_details(people uuid[])
returns table (person uuid, name text, email text, phone text, home jsonb, precinct_id uuid, do_not_contact boolean)
language sql
stable
begin atomic
  with member as (
    select * from private.records_of_each(people)
  ), ranked as (
    select
      person, records.*,
      row_number() over (order by array_position(array['account', 'contact'], kind), created_at, id) as rank
    from private.records
    join member on record = id
    where id = any (array(select record from member)) and kind <> 'voter' and not is_archived
  )
  select
    person,
    (array_agg(ranked.name order by rank) filter (where ranked.name <> ''))[1],
    (array_agg(ranked.email order by rank) filter (where ranked.email <> ''))[1],
    (array_agg(ranked.phone order by rank) filter (where ranked.phone <> ''))[1],
    (
      array_agg(
        jsonb_build_object('line', ranked.address, 'city', ranked.city, 'zip_code', ranked.zip_code)
        order by ranked.address <> '' desc nulls last, rank
      )
    )[1],
    (array_agg(ranked.precinct_id order by rank) filter (where ranked.precinct_id is not null))[1],
    coalesce(bool_or(contact.do_not_contact), false)
  from ranked
  left join public.supporter_contacts as contact on contact.id = ranked.id
  group by person;
end;

create function private.home_at(door private.doors)
returns jsonb
language sql
stable
return jsonb_build_object(
  'house_number', door.house_number, 'street', door.street, 'unit', door.unit, 'city', door.city,
  'zip_code', door.zip_code
);
