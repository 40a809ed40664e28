-- The doors that the voter list's people live behind. They are not in `public`: phones get
-- their turf by sync, and captains and staff ask by RPC.

-- One spelling for the ways that an address is written: "North Elm Street" is "N ELM ST".
create function private.street_key(street text)
returns text
language plpgsql
immutable
strict
parallel safe
set search_path = ''
as $$
declare
  spelled_out constant text[] := array[
    'NORTH', 'SOUTH', 'EAST', 'WEST', 'NORTHEAST', 'NORTHWEST', 'SOUTHEAST', 'SOUTHWEST', 'STREET', 'AVENUE',
    'ROAD', 'DRIVE', 'LANE', 'COURT', 'CIRCLE', 'PLACE', 'BOULEVARD', 'HIGHWAY', 'PARKWAY', 'TRAIL', 'TERRACE'
  ];
  shortened constant text[] := array[
    'N', 'S', 'E', 'W', 'NE', 'NW', 'SE', 'SW', 'ST', 'AVE',
    'RD', 'DR', 'LN', 'CT', 'CIR', 'PL', 'BLVD', 'HWY', 'PKWY', 'TRL', 'TER'
  ];
  word text;
  key text := '';
begin
  foreach word in array string_to_array(upper(translate(street, ',.''', ' ')), ' ') loop
    continue when word = '';
    key := key || ' ' || coalesce(shortened[array_position(spelled_out, word)], word);
  end loop;
  return ltrim(key);
end;
$$;

-- Null with neither a town nor a ZIP code, since every town has a 100 Main St.
create function private.door_key(house_number text, street text, unit text, city text, zip_code text)
returns text
language sql
immutable
parallel safe
return upper(replace(house_number, ' ', ''))
  || '|' || private.street_key(street)
  || '|' || regexp_replace(upper(unit), '^(APARTMENT|APT|UNIT|SUITE|STE|LOT|TRLR|ROOM|RM)(?![A-Z])|[ #.]', '', 'g')
  || '|' || coalesce(nullif(upper(btrim(city)), ''), nullif(left(zip_code, 5), ''));

create table private.doors (
  id uuid primary key default gen_random_uuid(),
  house_number text not null default '',
  street text not null,
  unit text not null default '',
  city text not null default '',
  zip_code text not null default '',
  address_key text collate "C" unique
    generated always as (private.door_key(house_number, street, unit, city, zip_code)) stored,
  longitude double precision,
  latitude double precision,
  located_by text check (located_by in ('file', 'geocoder', 'pin')),
  precinct_id uuid references public.precincts on delete set null,
  label_id integer references private.precinct_labels,

  constraint door_address_is_valid check (
    not private.is_blank(street)
    and char_length(street) <= 120
    and greatest(char_length(house_number), char_length(unit)) <= 30
    and char_length(city) <= 100
    and char_length(zip_code) <= 10
  ),
  constraint door_position_is_valid check (
    num_nulls(longitude, latitude, located_by) in (0, 3) and abs(longitude) <= 180 and abs(latitude) <= 90
  )
);

create index on private.doors (precinct_id);

alter table private.doors enable row level security;
