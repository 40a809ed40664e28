-- Imported people's part of an erasure. No later file brings them back.

-- What a row with no address or id that an erasure remembers can still be known by.
create function private.imported_digests(person private.imported_people)
returns bytea[]
language plpgsql
immutable
set search_path = ''
as $$
begin
  return array_remove(array[
    person.likeness,
    private.hash_secret(private.fold(person.name) || '|' || private.street_key(split_part(person.address, ',', 1)))
  ], null);
end;
$$;

-- Gives how many there were.
create function private.erase_imported(members uuid[])
returns integer
language plpgsql
set search_path = ''
as $$
declare
  erased integer;
begin
  insert into private.removals (kind, id_hash)
  select 'imported', unnest(private.hash_secret(id::text) || private.imported_digests(person))
  from private.imported_people as person
  where id = any (members)
  on conflict do nothing;

  delete from private.imported_people where id = any (members);
  get diagnostics erased = row_count;
  return erased;
end;
$$;

-- A row with the id of someone who is on the list is not taken for an erased namesake.
create function private.was_erased_before(person private.imported_people, has_known_id boolean)
returns boolean
language plpgsql
stable
set search_path = ''
as $$
begin
  return exists (select from private.erased_voters where private.id_key(regn_num) = private.id_key(person.regn_num))
    or exists (select from private.erased_voters where private.id_key(van_id) = private.id_key(person.van_id))
    or not has_known_id and (
      exists (select from private.removals where kind = 'imported' and id_hash = any (private.imported_digests(person)))
      or private.predates_erasure(
        jsonb_build_object(
          'contact_name', person.name, 'contact_email', person.email, 'contact_phone_number', person.phone
        ),
        '-infinity'
      )
      or exists (
        select
        from private.erased_voters
        join private.doors as door on door.id = door_id
        where starts_with(person.address, house_number || ' ')
          and name_digest in (
            -- "Bob Alan Lund" may be the list's Robert Lund.
            select private.hash_secret(given || ' ' || private.fold(regexp_replace(person.name, before_surname, '')))
            from unnest(private.given_names(split_part(person.name, ' ', 1))) as given,
              unnest(array['^\S+ ', '^\S+ \S+ ']) as before_surname
          )
      )
    );
end;
$$;
