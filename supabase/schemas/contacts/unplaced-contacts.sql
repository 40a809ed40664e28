-- What staff do about an address that did not say which precinct someone lives in.

-- Holds the rows, always in one order, for staff's changes to take turns. One outside the ground is as one that has gone.
create function private.lock_contacts(contact_ids uuid[], ground uuid[])
returns void
language plpgsql
set search_path = ''
as $$
begin
  perform from public.supporter_contacts where id = any (contact_ids) order by id for update;
  if exists (
    select
    from unnest(contact_ids) as listed
    where not exists (
      select from public.supporter_contacts where id = listed and archived_at is null and private.is_on_ground(precinct_id, ground)
    )
  ) then
    raise sqlstate 'PT404' using message = 'That contact has been deleted or merged meanwhile.';
  end if;
end;
$$;

-- It is a whole address, so the parts that came with the old one go: they would outweigh it.
create function public.correct_contact_address(target_contact_id uuid, new_address text)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  ground constant uuid[] := private.require_ground('contacts.manage');
begin
  if private.is_blank(new_address) is not false then
    raise sqlstate 'PT400' using message = 'Enter an address.';
  elsif char_length(new_address) > 300 then
    raise sqlstate 'PT400' using message = 'Enter an address of at most 300 characters.';
  end if;
  perform private.lock_contacts(array[target_contact_id], ground);

  update public.supporter_contacts
  set address = new_address, city = null, state = null, zip_code = null
  where id = target_contact_id;
end;
$$;

-- With no home on record, neither the geocoder nor new boundaries place them again. A new address does.
create function public.choose_contact_precinct(target_contact_id uuid, target_precinct_id uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  ground constant uuid[] := private.require_ground('contacts.manage');
  precinct uuid;
begin
  precinct := private.current_precinct(target_precinct_id);
  if precinct is null then
    raise sqlstate 'PT404' using message = 'The campaign''s map has no such precinct.';
  elsif not private.is_on_ground(precinct, ground) then
    raise sqlstate 'PT403' using message = 'That precinct is outside your counties.';
  end if;
  perform private.lock_contacts(array[target_contact_id], ground);

  delete from private.contact_homes where contact_id = target_contact_id;
  update public.supporter_contacts
  set placement = 'chosen', precinct_id = precinct, met_precinct_id = precinct
  where id = target_contact_id;
end;
$$;

grant execute on function public.correct_contact_address, public.choose_contact_precinct
to authenticated;
