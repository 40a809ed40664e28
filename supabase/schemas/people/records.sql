-- Every row that stands for a human being, in one shape. Each belongs to exactly one person: see links.sql.

-- `address` is one line, and may hold the town and ZIP code too.
create view private.records (
  id, kind, name, email, phone, address, city, zip_code, precinct_id, created_at, is_archived
)
with (security_invoker) as
select
  voter.id, 'voter', private.name_of_voter(voter), null, phone, private.address_of(door), city, zip_code,
  precinct_id, null::timestamptz, false
from private.voters as voter
join private.doors as door on door.id = voter.door_id
union all
select
  user_id, 'account', nullif(btrim(first_name || ' ' || last_name), ''), email, phone, address, city, zip_code,
  precinct_id, created_at, false
from public.profiles
join public.activists using (user_id)
union all
select
  id, 'contact', contact_name, contact_email, contact_phone_number, address, city, zip_code, precinct_id,
  created_at, archived_at is not null
from public.supporter_contacts
union all
select
  id, 'lead', first_name || ' ' || last_name, email, phone, street_address, city, zip_code, null, created_at, false
from public.leads
union all
select id, 'petition', name, email, phone, address, null, zip_code, null, created_at, false
from public.issue_petitions
union all
select id, 'volunteer', first_name || ' ' || last_name, email, phone, address, null, null, null, created_at, false
from public.volunteer_requests
union all
select id, 'card', first_name || ' ' || last_name, email, phone, null, null, null, null, created_at, false
from public.business_card_contacts
union all
select id, 'message', name, email, phone, null, null, null, null, created_at, false
from public.contact_messages
union all
select id, 'press', name, email, phone, null, null, null, null, created_at, false
from public.media_contacts
union all
select id, 'subscription', null, email, null, null, null, null, null, created_at, false
from public.subscriptions
union all
select id, 'imported', name, email, phone, address, city, zip_code, null, created_at, false
from private.imported_people
union all
select id, 'guest', name, email, phone, null, null, null, null, created_at, false
from private.guests;

-- Each e-mail address and number on these records, as it was written. A voter can have several numbers.
create function private.given_addresses(members uuid[])
returns setof text
language plpgsql
stable
rows 2
set search_path = ''
set plan_cache_mode = force_generic_plan
set enable_seqscan = off
set jit = off
as $$
begin
  return query
  select given
  from private.records, unnest(array[email, phone]) as given
  where id = any (members) and given is not null
  union
  select jsonb_array_elements(phones) ->> 'number' from private.voters where id = any (members);
end;
$$;

create view private.record_tables with (security_invoker) as
select *
from (values
  ('private.voters', 'id'),
  ('public.profiles', 'user_id'),
  ('public.supporter_contacts', 'id'),
  ('public.leads', 'id'),
  ('public.issue_petitions', 'id'),
  ('public.volunteer_requests', 'id'),
  ('public.business_card_contacts', 'id'),
  ('public.contact_messages', 'id'),
  ('public.media_contacts', 'id'),
  ('public.subscriptions', 'id'),
  ('private.imported_people', 'id'),
  ('private.guests', 'id')
) as listed (name, id_column);

-- Phones and browsers choose their rows' ids. One that took another record's would pass for that person.
create function private.refuse_borrowed_ids()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  ids uuid[] := array(select id from added);
begin
  if (select count(*) from private.records where id = any (ids)) > cardinality(ids) then
    raise unique_violation using message = 'That id is taken.';
  end if;
  return null;
end;
$$;

do $$
declare
  source text;
begin
  for source in select name from private.record_tables where name not in ('private.voters', 'public.profiles') loop
    execute format(
      'create trigger refuse_borrowed_ids after insert on %s referencing new table as added
      for each statement execute function private.refuse_borrowed_ids()',
      source
    );
  end loop;
end;
$$;

-- Lower case with no accents, so that "bjorn" begins "Bjørnstad". Most names take the first, quick branch.
create function private.plain(value text)
returns text
language sql
immutable
parallel safe
return case
  when octet_length(value) = char_length(value) then lower(replace(value, '''', '') collate "C")
  else lower(translate(
    replace(replace(replace(replace(replace(private.fold(value), 'æ', 'ae'), 'Æ', 'ae'), 'œ', 'oe'), 'Œ', 'oe'), 'ß', 'ss'),
    'øØłŁđĐðÐı', 'oollddddi'
  ) collate "C")
end;

grant execute on function private.plain to authenticated, service_role;
