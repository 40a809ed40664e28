-- The words by which each record is found. They are in an index on the record's own table, so it is found
-- as soon as it is stored, and there is no copy to keep in step or to erase.
--
-- A name's words are bare. A house number begins with '=', the other words of a home with '#', and a middle
-- name, an e-mail address and a phone number with '@'. A search can then put the Ames family before the town
-- of Ames, and 12 Elm St before apartment 12 on Elm St.

create function private.mark_words(mark text, spaced text)
returns text[]
language sql
immutable
return array_remove(string_to_array(mark || replace(spaced, ' ', ' ' || mark), ' '), mark);

create function private.plain_words(mark text, value text)
returns text[]
language plpgsql
immutable
set search_path = ''
as $$
begin
  -- No word may outgrow an index's entry, whatever its script.
  value := private.plain(left(value, 160));
  return private.mark_words(mark, regexp_replace(value, '[\u0001-/:-@[-`{-\u00bf\u2000-\u206f]', ' ', 'g'));
end;
$$;

-- A number is also found by its last seven digits, and by its last four.
create function private.search_words(
  name text, email text, phone text, address text default null, city text default null, zip_code text default null
)
returns tsvector
language plpgsql
immutable
security definer
set search_path = ''
as $$
declare
  digits text := nullif(private.address_key(phone), '');
begin
  return array_to_tsvector(array_remove(
    private.plain_words('', name)
    || private.plain_words('@', email)
    || array['@' || lower(left(email, 254) collate "C"), '@' || digits, '@' || right(digits, 7), '@' || right(digits, 4)]
    || private.plain_words('=', substring(address from '^ *[0-9][0-9a-zA-Z]*'))
    || private.plain_words('#', concat_ws(' ', private.street_key(address), city, zip_code)),
    null
  ));
end;
$$;

-- An index runs as whoever writes the row.
grant execute on function private.search_words to anon, authenticated, service_role;

create function private.phone_words(phones jsonb)
returns text[]
language plpgsql
immutable
set search_path = ''
as $$
declare
  words text[];
begin
  for place in 0 .. jsonb_array_length(phones) - 1 loop
    words := words || coalesce('@' || right(private.address_key(phones -> place ->> 'number'), 7), '@');
  end loop;
  return words;
end;
$$;

-- These two are worked out for each row of an import. So a number has only its last seven digits, and most
-- rows take the first branch, which is three times as quick as the second. "DE VRIES" is also "devries".
create function private.voter_words(
  first_name text, middle_name text, last_name text, suffix text, phone text, phones jsonb
)
returns tsvector
language sql
immutable
return array_to_tsvector(array_remove(
  case
    when (first_name || middle_name || last_name || suffix) collate "C" !~ '[^A-Za-z]' then
      private.mark_words('', lower((first_name || ' ' || last_name || ' ' || suffix || ' @' || middle_name) collate "C"))
    else
      private.plain_words('', first_name || ' ' || last_name || ' ' || replace(last_name, ' ', '') || ' ' || suffix)
        || private.plain_words('@', middle_name)
  end || coalesce('@' || right(private.address_key(phone), 7), '@')
    || case when phones -> 1 is not null then private.phone_words(phones) end,
  '@'
));

-- Its key has the street in one spelling already.
create function private.door_words(address_key text, house_number text, street text, zip_code text)
returns tsvector
language sql
immutable
return array_to_tsvector(case
  when (address_key || zip_code) collate "C" !~ '[^A-Z0-9 |]' then
    private.mark_words('=', lower(house_number collate "C")) || private.mark_words(
      '#', lower(replace(substr(address_key, strpos(address_key, '|')), '|', ' ') collate "C") || ' ' || zip_code
    )
  else
    private.plain_words('=', house_number)
      || private.plain_words('#', coalesce(address_key, private.street_key(street)) || ' ' || zip_code)
end);

-- Every search reads the whole of an index's pending list, so those that are written in bulk keep it short.
create index voters_by_word on private.voters
using gin (private.voter_words(first_name, middle_name, last_name, name_suffix, phone, phones))
with (gin_pending_list_limit = 512);

create index doors_by_word on private.doors
using gin (private.door_words(address_key, house_number, street, zip_code))
with (gin_pending_list_limit = 512);

create index contacts_by_word on public.supporter_contacts
using gin (private.search_words(contact_name, contact_email, contact_phone_number, address, city, zip_code))
with (gin_pending_list_limit = 512);

create index profiles_by_word on public.profiles
using gin (private.search_words(first_name || ' ' || last_name, email, phone))
with (fastupdate = off);

create index activists_by_word on public.activists
using gin (private.search_words(null, null, null, address, city, zip_code))
with (fastupdate = off);

create index leads_by_word on public.leads
using gin (private.search_words(first_name || ' ' || last_name, email, phone, street_address, city, zip_code))
with (fastupdate = off);

create index petitions_by_word on public.issue_petitions
using gin (private.search_words(name, email, phone, address, null, zip_code))
with (fastupdate = off);

create index volunteer_requests_by_word on public.volunteer_requests
using gin (private.search_words(first_name || ' ' || last_name, email, phone, address))
with (fastupdate = off);

create index business_cards_by_word on public.business_card_contacts
using gin (private.search_words(first_name || ' ' || last_name, email, phone))
with (fastupdate = off);

create index contact_messages_by_word on public.contact_messages
using gin (private.search_words(name, email, phone))
with (fastupdate = off);

create index media_contacts_by_word on public.media_contacts
using gin (private.search_words(name, email, phone))
with (fastupdate = off);

create index subscriptions_by_word on public.subscriptions
using gin (private.search_words(null, email, null))
with (fastupdate = off);

create index imported_people_by_word on private.imported_people
using gin (private.search_words(name, email, phone, address, city, zip_code))
with (gin_pending_list_limit = 512);

create index guests_by_word on private.guests
using gin (private.search_words(name, email, phone))
with (fastupdate = off);

-- All but voters. Each branch repeats its index. An account's home, like a voter's, is in another table.
-- `precinct_id` lets an organizer's search pass quickly over most of those who live elsewhere.
create view private.searched_records (id, words, precinct_id, email, phone) with (security_invoker) as
select user_id, private.search_words(first_name || ' ' || last_name, email, phone), private.home_precinct(user_id), email, phone
from public.profiles
union all
select
  id, private.search_words(contact_name, contact_email, contact_phone_number, address, city, zip_code), precinct_id,
  contact_email, contact_phone_number
from public.supporter_contacts
union all
select id, private.search_words(first_name || ' ' || last_name, email, phone, street_address, city, zip_code), null, email, phone
from public.leads
union all
select id, private.search_words(name, email, phone, address, null, zip_code), null, email, phone
from public.issue_petitions
union all
select id, private.search_words(first_name || ' ' || last_name, email, phone, address), null, email, phone
from public.volunteer_requests
union all
select id, private.search_words(first_name || ' ' || last_name, email, phone), null, email, phone
from public.business_card_contacts
union all
select id, private.search_words(name, email, phone), null, email, phone
from public.contact_messages
union all
select id, private.search_words(name, email, phone), null, email, phone
from public.media_contacts
union all
select id, private.search_words(null, email, null), null, email, null
from public.subscriptions
union all
select id, private.search_words(name, email, phone, address, city, zip_code), null, email, phone
from private.imported_people
union all
select id, private.search_words(name, email, phone), null, email, phone
from private.guests;

create view private.searched_voters (id, door_id, words) with (security_invoker) as
select id, door_id, private.voter_words(first_name, middle_name, last_name, name_suffix, phone, phones)
from private.voters;

create view private.searched_doors (id, words, precinct_id) with (security_invoker) as
select id, private.door_words(address_key, house_number, street, zip_code), precinct_id
from private.doors;
