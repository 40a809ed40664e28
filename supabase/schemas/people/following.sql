-- Brings a contact into line with its voter: where they live, when they were talked to, and whether a
-- friend's word still stands.
--
-- Triggers only queue the contact, and the function `place-contacts` does the rest. Whoever changes a link
-- holds the links' lock, and to wait there for a contact's row could deadlock with that contact's phone.

-- With no foreign key and no unique contact, since either would make a trigger wait.
create table private.contacts_to_follow (
  id bigint generated always as identity primary key,
  contact_id uuid not null
);

alter table private.contacts_to_follow enable row level security;

create function private.follow_link()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  insert into private.contacts_to_follow (contact_id)
  select id from public.supporter_contacts where id = coalesce(new.record_id, old.record_id);
  return null;
end;
$$;

create trigger follow_link
after insert or update of person_id or delete on private.links
for each row execute function private.follow_link();

create function private.follow_verified_contact()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  insert into private.contacts_to_follow (contact_id) select record_id from private.links where record_id = new.id;
  return null;
end;
$$;

create trigger follow_verified_contact
after update of contact_verification_status on public.supporter_contacts
for each row
when (old.contact_verification_status <> new.contact_verification_status)
execute function private.follow_verified_contact();

create function private.follow_voters()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  voter_ids uuid[];
begin
  if tg_table_name = 'doors' then
    voter_ids := array(select voter.id from changed join private.voters as voter on voter.door_id = changed.id);
  elsif tg_table_name = 'visits' then
    voter_ids := array(select voter_id from changed where voter_id is not null);
  else
    voter_ids := array(select id from changed);
  end if;

  if voter_ids <> '{}' then
    insert into private.contacts_to_follow (contact_id)
    select id
    from private.links
    join public.supporter_contacts on id = record_id
    where person_id = any (voter_ids)
    union
    select contact_id from private.friend_answers where voter_id = any (voter_ids);
  end if;
  return null;
end;
$$;

do $$
declare
  watched record;
begin
  for watched in
    select *
    from (values
      ('doors', 'update', 'new'),
      ('voters', 'update', 'new'), ('voters', 'delete', 'old'),
      ('visits', 'insert', 'new'), ('visits', 'delete', 'old')
    ) as listed (name, event, side)
  loop
    execute format($sql$
      create trigger follow_on_%2$s
      after %2$s on private.%1$I
      referencing %3$s table as changed
      for each statement execute function private.follow_voters()
    $sql$, watched.name, watched.event, watched.side);
  end loop;
end;
$$;

-- For a restore, which sets off no trigger.
create function private.follow_everyone()
returns void
language sql
set search_path = ''
as $$
  insert into private.contacts_to_follow (contact_id)
  select id from public.supporter_contacts where id in (select record_id from private.links)
  union
  select id from public.supporter_contacts where placement = 'address' and num_nonnulls(address, zip_code) = 0
  union
  select contact_id from private.contact_homes where voter_id is not null
  union
  select contact_id from private.contact_talks
  union
  select contact_id from private.friend_answers;
$$;

-- One batch. True if another could be done at once. A contact that is busy is left for the next.
create function public.follow_linked_contacts()
returns boolean
language plpgsql
security definer
set search_path = ''
as $$
declare
  sign_ups integer;
  queued uuid[];
  locked uuid[];
begin
  -- Not while new boundaries are being published.
  perform pg_advisory_xact_lock_shared(hashtextextended('geography', 0));
  sign_ups := private.link_sign_ups();

  queued := array(select contact_id from private.contacts_to_follow order by id limit 500);
  locked := array(select id from public.supporter_contacts where id = any (queued) for no key update skip locked);
  delete from private.contacts_to_follow
  where contact_id = any (queued)
    and (contact_id = any (locked) or not exists (select from public.supporter_contacts where id = contact_id));
  if not found then
    return sign_ups > 0;
  end if;

  perform private.follow_member_links(locked);
  perform private.recognize_voters_homes(locked);
  perform private.place_contacts(array(
    select id from public.supporter_contacts where id = any (locked) and placement is distinct from 'waiting'
  ));
  update public.supporter_contacts
  set sync_stamp = pg_current_xact_id()
  where id = any (array(select private.copy_talks(locked) union select private.review_friends(locked)));
  return sign_ups > 0 or exists (select from private.contacts_to_follow);
end;
$$;

grant execute on function public.follow_linked_contacts to service_role;
