-- A link can change where a person counts. An organizer can write contacts that the matcher believes, so without
-- these rules they could bring anyone whose name and address they know onto their ground, and read that person's page.

-- What is an organizer's to say: their own person, or nothing but contacts of their own.
create function private.is_wholly_of(organizer uuid, members uuid[])
returns boolean
language plpgsql
stable
set search_path = ''
as $$
begin
  return organizer = any (members) or cardinality(members) = (
    select count(*) from public.supporter_contacts where id = any (members) and supporter_id = organizer
  );
end;
$$;

-- Whether this link rests on an organizer's word, and would put someone from outside within their reach: on their
-- ground, or behind a record of their own, which they can move. Staff can still make it.
create function private.would_draw_in(record uuid, other uuid, how text, linked_by uuid)
returns boolean
language plpgsql
stable
set search_path = ''
as $$
declare
  writer uuid;
  ground uuid[];
  ours uuid[];
  theirs uuid[];
  speaker record;
begin
  if how not in ('door', 'friend', 'roster', 'same_home', 'verified_address') then
    return false;
  end if;

  for writer in
    select distinct user_id
    from private.organizer_grants
    where user_id = any (linked_by || array(
      select supporter_id from public.supporter_contacts where id in (record, other)
      union all
      select changed_by from public.contact_history where contact_id in (record, other)
      union all
      -- An account can claim any home, though not any e-mail address.
      select unnest(array[record, other]) where how = 'same_home'
    ))
  loop
    ground := private.ground_of(writer, 'people.read');
    ours := private.linked_records(record);
    theirs := private.linked_records(other);
    select * into speaker from private.home_record(ours || theirs);
    continue when not private.is_on_ground(speaker.precinct_id, ground) and not private.is_wholly_of(writer, array[speaker.id]);

    if not private.lives_on(other, ground) and not private.is_wholly_of(writer, theirs)
      or not private.lives_on(record, ground) and not private.is_wholly_of(writer, ours)
        -- A name on a roster is its hosts' own.
        and (how <> 'roster' or cardinality(ours) > 1)
    then
      return true;
    end if;
  end loop;
  return false;
end;
$$;

-- A contact may have been linked before its owner was an organizer. When they move it, it goes alone.
create function private.move_contact_alone()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  members uuid[];
begin
  if (old.precinct_id, old.address, old.city, old.zip_code)
    is not distinct from (new.precinct_id, new.address, new.city, new.zip_code)
    or not exists (select from private.organizer_grants where user_id = auth.uid())
  then
    return new;
  end if;

  members := private.linked_records(old.id);
  if old.id = (select id from private.home_record(members))
    and not private.is_on_ground(old.precinct_id, private.ground_of(auth.uid(), 'people.read'))
    and not private.is_wholly_of(auth.uid(), members)
  then
    perform private.unlink(array[old.id]);
    insert into private.match_queue (record_id) values (old.id);
  end if;
  return new;
end;
$$;

create trigger move_contact_alone
before update of precinct_id, address, city, zip_code on public.supporter_contacts
for each row
when (current_user = 'authenticated')
execute function private.move_contact_alone();
