-- A host's phone may still have work about someone who has been erased. It is answered as applied and does
-- nothing, as for a contact: see contacts/former-contacts.sql, whose record of erased ids this shares.

create function private.remember_erased_rsvp()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  insert into private.former_contacts (id)
  select named
  from unnest(old.id || old.former_ids) as named
  where not exists (select from private.guests where id = old.guest_id)
    and not exists (select from public.profiles where user_id = old.user_id)
    and not private.is_id_taken(named)
  on conflict do nothing;
  return null;
end;
$$;

create trigger remember_erased_rsvp
after delete on private.rsvps
for each row execute function private.remember_erased_rsvp();

-- A walk-in may have no address to be known by, so a name on one shift stands for one.
create function private.place_digest(shift uuid, name text)
returns bytea
language plpgsql
stable
set search_path = ''
as $$
begin
  return private.hash_secret(concat(shift, private.words_of(name)));
end;
$$;

create function private.remember_places_of(person uuid, name text)
returns void
language plpgsql
set search_path = ''
as $$
begin
  insert into private.erased_addresses (address_hash)
  select private.place_digest(shift_id, remember_places_of.name) from private.rsvps where record_id = person
  on conflict (address_hash) do update set erased_at = now();
end;
$$;

create function private.remember_erased_places()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  person uuid;
  name text;
begin
  if tg_table_name = 'guests' then
    select old.id, old.name into person, name;
  else
    select old.user_id, private.name_of(old) into person, name;
  end if;
  perform private.remember_places_of(person, name);
  -- A correction to their name may be waiting for a walk-in whom a restore has lost.
  perform private.erase_walk_in_on_arrival(input, made_at)
  from private.waiting_work as work
  where work.name = 'roster.rename';
  return old;
end;
$$;

create trigger remember_erased_places
before delete on private.guests
for each row execute function private.remember_erased_places();

create trigger remember_erased_places
before delete on public.profiles
for each row execute function private.remember_erased_places();

create function private.place_was_erased(shift uuid, name text, made_at timestamptz)
returns boolean
language plpgsql
stable
set search_path = ''
as $$
begin
  return exists (
    select from private.erased_addresses where address_hash = private.place_digest(shift, name) and erased_at >= made_at
  );
end;
$$;

-- Whether this walk-in was erased after they were typed. Their id then counts as erased, for the mutations that follow.
create function private.erase_walk_in_on_arrival(input jsonb, made_at timestamptz)
returns boolean
language plpgsql
set search_path = ''
as $$
declare
  named constant uuid := input ->> 'id';
begin
  insert into private.former_contacts (id)
  select named
  where not private.is_id_taken(named)
    and (
      private.was_erased((input ->> 'same_as')::uuid)
      or private.place_was_erased((input ->> 'shift_id')::uuid, input ->> 'contact_name', made_at)
        -- The host has told them apart from someone of their name.
        and not input @? '$.other_than[0]'
    )
  on conflict do nothing;
  return private.was_erased(named) or private.erase_on_arrival(input, made_at);
end;
$$;

-- The same for a sign-up that a restore has lost, whose e-mail address is known only by its seal.
create function private.erase_seen_on_arrival(named uuid, shift uuid, given private.guests, seal text, made_at timestamptz)
returns boolean
language plpgsql
set search_path = ''
as $$
begin
  insert into private.former_contacts (id)
  select named
  from private.erased_addresses, private.first_name_digests(given.name) as names
  where erased_at >= made_at
    and private.email_seal(named, address_hash) = seal
    and case when first_names = '{}' then not is_shared else names && first_names and not names && spared_names end
    and not private.is_id_taken(named)
  on conflict do nothing;
  return private.erase_walk_in_on_arrival(
    jsonb_build_object('id', named, 'shift_id', shift, 'contact_name', given.name, 'contact_phone_number', given.phone),
    made_at
  );
end;
$$;
