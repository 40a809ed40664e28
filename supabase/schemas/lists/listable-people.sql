-- Whom a list chooses from, and what its leaves read.

-- The record that speaks for someone who is not a current voter.
create view private.other_people with (security_invoker) as
select id as person_id, kind, email, phone, city, zip_code, precinct_id
from private.records as record
where kind <> 'voter'
  and not is_archived
  and not exists (select from private.links where record_id = record.id)
union all
(
  select distinct on (person_id) person_id, kind, email, phone, city, zip_code, precinct_id
  from private.links as link
  join private.records on id = record_id
  where kind <> 'voter'
    and not is_archived
    and not exists (select from private.voters where id = link.person_id and left_at is null)
  order by person_id, array_position(array['account', 'contact'], kind), created_at, id
);

-- One row for each person. Someone who is not a current voter has none of the list's facts.
create view private.listable_people with (security_invoker) as
select
  voter.id, voter.id as voter_id, 'voter' as kind, door_id, precinct_id, label_id, city, zip_code,
  point(longitude, latitude) as spot, phone, phones, mailing_address, party, birth_year, sex, status, registered_on,
  congressional, state_senate, state_house, votes, extras, ballot
from private.voters as voter
join private.doors as door on door.id = door_id
where left_at is null and voter.id not in (select id from private.unreachable_people where is_deceased)
union all
select
  person_id, null, kind, null, precinct_id, null, city, left(zip_code, 5),
  null, phone, null, null, null, null, null, null, null,
  null, null, null, null, null, null
from private.other_people
where person_id not in (select id from private.unreachable_people where is_deceased);

-- Each time that someone from the campaign reached a person. A knock that nobody answered is none.
create view private.touches (record_id, how, touched_at) with (security_invoker) as
select voter_id, 'door', visited_at
from private.visits
where voter_id is not null and result in ('canvassed', 'refused')
union all
select contact_id, case kind when 'draft' then 'email' else kind end, created_at
from public.contact_outreach
where kind in ('call', 'text', 'draft');

create function private.last_touch(record uuid)
returns setof private.touches
language sql
stable
rows 1
begin atomic
  select *
  from private.touches
  where record_id = any (array(select id from private.records_with(record)))
  order by touched_at desc, how
  limit 1;
end;

-- Of a visit to them or to their whole door. With no voter, of any visit to the door.
create function private.last_result(door uuid, voter uuid)
returns table (result text)
language sql
stable
rows 1
begin atomic
  select result
  from private.visits
  where door_id = door
    -- A talk with someone whom the list does not name was no talk with them.
    and (voter_id = voter or voter_id is null and (
      voter is null or not private.is_with_someone_else(voter_id, result, is_unlisted)
    ))
  order by visited_at desc, id
  limit 1;
end;

-- A question is known by its wording, in whichever version of the script it was asked.
create view private.last_answers with (security_invoker) as
select distinct on (asked ->> 'text', person)
  asked ->> 'text' as question, person as voter_id, asked -> 'choices' ->> choice as choice
from private.standing_answers as answer
join private.scripts as script on script.id = script_id
cross join lateral (select questions -> answer.question) as script_question (asked)
order by asked ->> 'text', person, visited_at desc, visit_id;

-- Each address and number of anyone's, as the consent ledger spells it.
create view private.people_addresses with (security_invoker) as
select coalesce(link.person_id, record.id) as person_id, private.address_key(given) as address
from private.records as record
cross join unnest(array[email, phone]) as given
left join private.links as link on link.record_id = record.id
where given is not null and not is_archived;

create function private.campaign_day(moment timestamptz)
returns date
language sql
stable
return (moment at time zone (select time_zone from private.mail_state))::date;
