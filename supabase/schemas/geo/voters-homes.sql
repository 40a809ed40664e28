-- A contact who is linked to a voter lives where the voter does, unless they gave another address.
-- Only the precinct is taken: the voter's address is never written on a contact.

create function private.address_line(contact public.supporter_contacts)
returns text
language sql
stable
return private.street_key(translate(concat_ws(' ', contact.address, contact.city, contact.zip_code), e'\n#', '  '));

-- What a line says after this door's house and street. Null if it begins otherwise.
create function private.after_street(line text, door private.doors)
returns text
language plpgsql
immutable
set search_path = ''
as $$
declare
  street constant text := concat(private.street_key(door.house_number || ' ' || door.street), ' ');
begin
  return case when starts_with(line || ' ', street) then substr(line || ' ', char_length(street)) end;
end;
$$;

-- Any apartment of the building will do.
create function private.is_address_of(line text, door private.doors)
returns boolean
-- In SQL it would be planned again for each address, which takes far longer than running it.
language plpgsql
immutable
set search_path = ''
as $$
declare
  rest constant text := private.after_street(line, door);
begin
  return door.city <> '' and strpos(rest, ' ' || private.street_key(door.city) || ' ') > 0
    or door.zip_code <> '' and strpos(rest, ' ' || left(door.zip_code, 5)) > 0;
end;
$$;

-- A known door places an address better than its ZIP code does. That goes for every contact: if only a
-- linked one were placed so, a supporter could try addresses until they found the voter's.
create function private.precinct_at(line text)
returns uuid
language plpgsql
stable
set search_path = ''
as $$
declare
  start text := split_part(line, ' ', 1) || '|' || split_part(line, ' ', 2);
begin
  return (
    select precinct_id
    from private.doors as door
    where address_key between start and start || '~'
      and precinct_id is not null
      and private.is_address_of(line, door)
    order by char_length(street) desc, address_key
    limit 1
  );
end;
$$;

-- An address that is the voter's is no other address, also once the voter has moved from it. A street with no town
-- places nobody else, so on the matcher's guess alone it would confirm where a named voter lives.
create function private.recognize_voters_homes(contact_ids uuid[])
returns void
language sql
set search_path = ''
as $$
  update private.contact_homes as home
  set voter_id = voter.id
  from public.supporter_contacts as contact
  join private.links on record_id = contact.id
  join private.voters as voter on voter.id = person_id
  join private.doors as door on door.id in (voter.door_id, voter.former_door_id)
  cross join private.address_line(contact) as line
  where contact.id = any (contact_ids)
    and home.contact_id = contact.id
    and home.voter_id is distinct from voter.id
    and (
      private.is_address_of(line, door)
      or private.after_street(line, door) = ' '
        and exists (select from private.ties_of(contact.id) where how in ('door', 'staff', 'friend'))
    );
$$;

-- No address, one for mail alone, the voter's own, or only a town or a ZIP code that is the voter's too.
create function private.gave_no_other_home(
  contact public.supporter_contacts,
  home private.contact_homes,
  voter uuid,
  door private.doors
)
returns boolean
language sql
stable
set search_path = ''
as $$
  select case
    when home.voter_id = voter or home.problem in ('po_box', 'rural_route') then true
    when contact.address ~ '^\s*[0-9]\S*\s+\S' then false
    when zip is not null then zip = left(door.zip_code, 5) or exists (
      select from public.zip_code_precincts where (zip_code, precinct_id) = (zip, door.precinct_id)
    )
    else place is null or private.address_names(place, door.city)
  end
  from coalesce(left(contact.zip_code, 5), private.zip_code_in(contact.address)) as zip,
    coalesce(contact.city, contact.address) as place;
$$;

-- No row for someone whom staff have placed, or of whose home nothing was ever known.
create function private.placement_for(contact public.supporter_contacts)
returns table (placement text, precinct_id uuid)
language plpgsql
stable
rows 1
set search_path = ''
as $$
declare
  home private.contact_homes;
  known uuid;
begin
  select * into home from private.contact_homes where contact_id = contact.id;
  if not found and (contact.placement = 'chosen' or num_nonnulls(contact.address, contact.zip_code) > 0) then
    return;
  end if;

  select door.precinct_id
  into known
  from private.links
  join private.voters as voter on voter.id = person_id
  join private.doors as door on door.id = voter.door_id
  where record_id = contact.id
    and private.gave_no_other_home(contact, home, voter.id, door)
    -- Or anyone could make an account, and try names and addresses until a precinct showed.
    and (
      contact.contact_verification_status = 'verified'
      or contact.supporter_id is null
      or exists (select from private.ties_of(contact.id) where how in ('door', 'staff'))
    );

  if known is null then
    if home.contact_id is null and contact.placement is null then
      return;
    elsif home.contact_id is null then
      home.problem := 'no_address';
    end if;
    select *
    into placement, precinct_id
    from private.placement_of(home, private.current_precinct(contact.met_precinct_id));
    if placement in ('zip_guess', 'not_found') then
      known := private.precinct_at(private.address_line(contact));
    end if;
  end if;

  if known is not null then
    placement := 'address';
    precinct_id := known;
  end if;
  return next;
end;
$$;
