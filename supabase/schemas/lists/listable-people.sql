-- Whom a list chooses from, and what its leaves read.

-- The record that speaks for someone who is not a current voter.
create view private.other_people with (security_invoker) as
select id as person_id, kind, email, phone, city, zip_code, precinct_id, id as record_id
from private.records as record
where kind <> 'voter'
  and not is_archived
  and not exists (select from private.links where record_id = record.id)
union all
select *
from (
  select distinct on (person_id) person_id, kind, email, phone, city, zip_code, precinct_id, record_id
  from private.links
  -- Few are left to look up. With a plain join the planner would read every account again for each.
  cross join lateral (
    select id, kind, email, phone, city, zip_code, precinct_id, created_at
    from private.records
    -- A row that gave only a voter's id is nobody once the voter has left.
    where id = record_id and kind <> 'voter' and not is_archived
      and (kind <> 'imported' or num_nonnulls(name, email, phone) > 0)
    offset 0
  ) as record
  where not exists (select from private.voters where id = person_id and left_at is null)
  order by person_id, array_position(array['account', 'contact'], kind), created_at, id
) as linked;

-- One row for each person. Someone who is not a current voter has none of the list's facts. private.census_others has the
-- same columns, and census-marks.sql must mark whatever changes one that the census keeps.
create view private.listable_people with (security_invoker) as
select
  voter.id, voter.id as voter_id, 'voter' as kind, door_id, precinct_id, label_id, city, zip_code,
  point(longitude, latitude) as spot, phone, phones, mailing_address, party, birth_year, sex, status, registered_on,
  congressional, state_senate, state_house, votes, extras, ballot
from private.voters as voter
-- Every voter has a door. The planner drops a left join that the filter does not read.
left join private.doors as door on door.id = door_id
where left_at is null and voter.id not in (select id from private.unreachable_people where is_deceased)
union all
select
  person_id, null, kind, null, precinct_id, null, city, left(other.zip_code, 5),
  spot, phone, null, null, null, null, null, null, null,
  null, null, null, null, null, null
from private.other_people as other
left join private.contact_homes on contact_id = record_id
where person_id not in (select id from private.unreachable_people where is_deceased);

-- What a list sorts a record by. One who has left the rolls and is listed for another record has no name here.
create view private.sorting_names (id, last_name, first_name) with (security_invoker) as
select id, lower(last_name collate "C"), lower(first_name collate "C") from private.voters where left_at is null
union all
select id, lower(split_part(btrim(name), ' ', -1) collate "C"), lower(name collate "C")
from private.records
where kind <> 'voter';

-- A round takes a door that a volunteer added for a person, whose id is the door's.
create view private.support_words (record_id, support, stated_at, id) with (security_invoker) as
select record_id, support, stated_at, id
from private.stated_support
union all
select door_id, support, visited_at, id
from private.standing_visits
where support is not null and door_id in (select door_id from private.turf_doors where is_added);

-- A text is no call.
create view private.standing_calls with (security_invoker) as
select record_id, id, result, called_at from private.record_calls where result <> 'texted' and lifted_at is null;

-- Each time that someone from the campaign reached a person. A knock or a call that nobody answered is none.
create view private.touches (record_id, how, touched_at) with (security_invoker) as
select voter_id, 'door', visited_at
from private.visits
where voter_id is not null and result in ('canvassed', 'refused')
union all
select record_id, case result when 'texted' then 'text' else 'call' end, called_at
from private.record_calls
where result in ('canvassed', 'refused', 'do_not_call', 'texted')
union all
select contact_id, case kind when 'draft' then 'email' else kind end, created_at
from public.contact_outreach
where kind in ('call', 'text', 'draft');

-- Of a visit to them or to their whole door. With no voter, of any visit to the door.
create function private.last_result(door uuid, voter uuid)
returns table (result text)
language sql
stable
parallel safe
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

-- As private.address_key, and several times quicker for the usual ways to write a number.
create function private.phone_key(phone text)
returns text
language sql
immutable
parallel safe
return case
  when octet_length(phone) = 10 and ascii(phone) >= ascii('0') then phone
  when octet_length(translate(phone, '-. ()+', '')) = 10 then translate(phone, '-. ()+', '')
  else private.address_key(phone)
end;

-- A function of its own, so that the planner expects two rows and not a hundred.
create function private.numbers_in(phones jsonb)
returns setof text
language plpgsql
immutable
parallel safe
rows 2
set search_path = ''
as $$
begin
  if jsonb_typeof(phones) is distinct from 'array' then
    return;
  end if;
  for place in 0 .. jsonb_array_length(phones) - 1 loop
    return next phones -> place ->> 'number';
  end loop;
end;
$$;

-- Each address and number on a record, as the consent ledger spells it.
create view private.record_addresses (record_id, address, is_email) with (security_invoker) as
select id, private.phone_key(phone), false from private.voters where phone is not null
union all
select id, private.phone_key(number), false
from private.voters, private.numbers_in(phones) as number
where phones is not null and (phones -> 1 is not null or phones -> 0 ->> 'number' is distinct from phone)
union all
select id, private.phone_key(phone), false
from private.records
where kind <> 'voter' and phone is not null and not is_archived
union all
select id, private.address_key(email), true
from private.records
where kind <> 'voter' and email is not null and not is_archived;

create function private.campaign_day(moment timestamptz)
returns date
language sql
stable
return (moment at time zone (select time_zone from private.mail_state))::date;

create function private.start_of(day date)
returns timestamptz
language sql
stable
parallel safe
return day::timestamp at time zone (select time_zone from private.mail_state);
