-- What a new address leaves behind. These are triggers, so they hold for every version of the app and
-- for the table API.

-- Five digits that begin an address are its house number, unless they are all of it.
create function private.zip_code_in(address text)
returns text
language sql
immutable
return coalesce(
  substring(address from '^.*[^0-9]([0-9]{5})(?:-?[0-9]{4})?\M'),
  substring(address from '^([0-9]{5})(?:-?[0-9]{4})?$')
);

-- Whether a town or a state stands by itself in an address: "5 Ames St" names no town.
create function private.address_names(address text, place text)
returns boolean
language sql
immutable
return exists (
  select
  from regexp_split_to_table(regexp_replace(address, '[0-9]{5}(-?[0-9]{4})?\s*$', ''), '[,\n]') as piece
  where private.words_of(piece) = private.words_of(place)
);

-- The app edits an address as one line, and the parts that were stored beside the former one would
-- outweigh it. Each stays only if the new line says it too, or if both lines are a street alone.
create function private.without_former_place(contact public.supporter_contacts, former_address text)
returns public.supporter_contacts
language plpgsql
immutable
set search_path = ''
as $$
begin
  if contact.address !~ '[,\n]'
    and private.zip_code_in(contact.address) is null
    and private.zip_code_in(former_address) is null
    and not private.address_names(former_address, contact.city)
  then
    return contact;
  end if;

  if not private.address_names(contact.address, contact.city) then
    contact.city := null;
  end if;
  if not private.address_names(contact.address, contact.state) then
    contact.state := null;
  end if;
  if left(contact.zip_code, 5) is distinct from private.zip_code_in(contact.address) then
    contact.zip_code := null;
  end if;
  return contact;
end;
$$;

create function private.move_contact()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  if (old.city, old.state, old.zip_code) is not distinct from (new.city, new.state, new.zip_code) then
    new := private.without_former_place(new, old.address);
  end if;

  -- Staff chose that precinct for the former address, so it is none to fall back on elsewhere.
  if old.placement = 'chosen'
    and coalesce(left(old.zip_code, 5), private.zip_code_in(old.address))
      is distinct from coalesce(left(new.zip_code, 5), private.zip_code_in(new.address))
  then
    new.met_precinct_id := (select precinct_id from public.events where id = new.event_id);
  end if;
  return new;
end;
$$;

create trigger move_contact
before update of address on public.supporter_contacts
for each row
when (old.address is distinct from new.address)
execute function private.move_contact();

-- A member keeps their precinct only if their new ZIP area reaches it. Otherwise it is guessed, as at
-- sign-up, and in another town with no ZIP code they have none.
create function private.move_member()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  if new.zip_code is not null and new.zip_code is distinct from old.zip_code then
    new.precinct_id := (
      select precinct_id
      from public.zip_code_precincts
      where zip_code = new.zip_code
      order by precinct_id = old.precinct_id desc, is_primary desc
      limit 1
    );
  elsif new.zip_code is null and new.city is not null and num_nonnulls(old.city, old.zip_code) > 0
    and private.words_of(new.city) is distinct from private.words_of(old.city)
  then
    new.precinct_id := null;
  end if;
  return new;
end;
$$;

create trigger move_member
before update of city, zip_code on public.activists
for each row
when (old.precinct_id is not distinct from new.precinct_id)
execute function private.move_member();
