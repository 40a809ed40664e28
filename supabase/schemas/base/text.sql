-- Checks and spellings of text that many subjects share.

-- White space is spelled out, because \s differs between Postgres and JavaScript.
create function private.is_blank(value text)
returns boolean
language sql
immutable
return value !~ '[^\u0001-\u0020\u007f-\u00a0\u1680\u2000-\u200f\u2028-\u202f\u205f\u3000\ufeff]';

grant execute on function private.is_blank to authenticated, service_role;

-- As JavaScript writes a time, so that a phone can sort its own and the server's as text. It is kept to
-- the years that have four digits: of any other, or of infinity, no screen could make a date.
create function private.iso_time(value timestamptz)
returns text
language sql
stable
return case
  when value < '0001-01-01 00:00Z' then '0001-01-01T00:00:00.000Z'
  when value > '9999-12-31 00:00Z' then '9999-12-31T00:00:00.000Z'
  else to_char(value at time zone 'utc', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')
end;

grant execute on function private.iso_time to authenticated;

create function private.is_email(value text)
returns boolean
language sql
immutable
return char_length(value) <= 254
  and value !~ '[\u0001-\u0020\u007f-\u00a0\u1680\u2000-\u200f\u2028-\u202f\u205f\u3000\ufeff,;:<>()]'
  and value ~ '^[^@]+@[^@.]+(\.[^@.]+)+$';

-- Ten digits, perhaps after a 1, or 8 to 15 after a + and another country's code.
create function private.is_phone(value text)
returns boolean
language sql
immutable
return char_length(value) <= 40
  and translate(value, ' ().-', '') ~ '^((\+?1)?[0-9]{10}|\+[2-9][0-9]{7,14})(([xX]|[eE]xt)[0-9]{1,6})?$';

grant execute on function private.is_email, private.is_phone to authenticated, service_role;

-- Texts go only to +1 numbers: the key of another country's could be a neighbor's.
create function private.is_textable(phone text)
returns boolean
language sql
immutable
parallel safe
return translate(phone, ' ().-', '') ~ '^(\+?1)?[2-9][0-9]{9}$';

-- One spelling for each address or number, as addressKey in src/domain/consent/consent.ts.
create function private.address_key(address text)
returns text
language sql
immutable
parallel safe
return case
  when address like '%@%' then lower(address collate "C")
  else regexp_replace(regexp_replace(address, '[a-zA-Z].*|[^0-9]', '', 'g'), '^1(?=[0-9]{10}$)', '')
end;

grant execute on function private.address_key to authenticated, service_role;

-- Without case, accents or apostrophes, as foldForSearch in src/domain/contacts/contact-matching.ts.
create function private.fold(value text)
returns text
language sql
immutable
return lower(regexp_replace(normalize(value, nfd), '[\u0300-\u036f\u2018\u2019'']', '', 'g'));

create function private.words_of(value text)
returns text[]
language sql
immutable
return array_remove(regexp_split_to_array(private.fold(value), '[\u0001-/:-@[-`{-\u00bf]+'), '');

grant execute on function private.fold, private.words_of to authenticated, service_role;

-- Whom a name in some text stands for, as in src/domain/people/mention.ts.
create function private.mention(id uuid, name text)
returns jsonb
language sql
stable
return jsonb_build_object('id', id, 'name', name);

create function private.is_line(value text, longest integer)
returns boolean
language sql
immutable
return char_length(value) <= longest and value !~ '[\u0001-\u001f]';
