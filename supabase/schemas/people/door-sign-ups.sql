-- "Sign them up": the door at which a contact was signed up, and the voter that the volunteer took them for.

create table private.door_sign_ups (
  contact_id uuid primary key references public.supporter_contacts on delete cascade,
  signed_up_by uuid not null references public.profiles on delete cascade,
  turf_door_id uuid not null,
  -- Null for someone whom the list does not name. No foreign key: a restore may have lost them.
  voter_id uuid,
  made_at timestamptz not null,
  -- The phone's word, and when to try the link next. Both are null once that is settled.
  input jsonb,
  due_at timestamptz
);

create index on private.door_sign_ups (signed_up_by);
create index on private.door_sign_ups (due_at) where due_at is not null;

alter table private.door_sign_ups enable row level security;
grant select on private.door_sign_ups to authenticated;

create policy "volunteers read the sign-ups that they made at doors"
on private.door_sign_ups
for select to authenticated
using (signed_up_by = (select auth.uid()));

-- It follows its contact's `contact.add`, so that no refusal here can cost the contact.
create function mutations.contact_sign_up_v1(input jsonb, made_at timestamptz)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  own public.supporter_contacts := private.lock_own_contact((input ->> 'id')::uuid);
  named uuid := input ->> 'turf_door_id';
  voter uuid := input ->> 'voter_id';
  entry private.turf_doors;
begin
  if own.id is null then
    return;
  elsif char_length(input::text) > 20000 then
    perform private.refuse('too_large');
  end if;
  -- These are read later, where an error would stop others' work.
  perform (input ->> 'door_id')::uuid, jsonb_populate_record(null::private.doors, input #> '{seen,door}');

  -- After a restore the turf or the voter may yet come back, and the link waits for them.
  if voter is not null and not private.was_restored() then
    select * into entry from private.turf_doors where id = named;
    if not private.is_walked_by(entry, auth.uid()) then
      perform private.refuse('turf_is_not_yours');
    elsif not (private.is_at_door(voter, entry) or private.was_voter_erased(voter)) then
      perform private.refuse('voter_is_not_at_door');
    end if;
  end if;

  insert into private.door_sign_ups
  values (
    own.id, auth.uid(), named, voter, made_at,
    case when voter is not null then input end, case when voter is not null then now() end
  )
  on conflict do nothing;
  update public.supporter_contacts set sync_stamp = pg_current_xact_id() where id = own.id;

  -- The phone knows only the turf's main precinct, and the door may be across the line.
  update public.supporter_contacts as contact
  set
    met_precinct_id = door.precinct_id,
    precinct_id = case when coalesce(placement, 'waiting') = 'waiting' then door.precinct_id else contact.precinct_id end
  from private.turf_doors as walked
  join private.turfs as turf on turf.id = turf_id
  join private.doors as door on door.id = door_id
  where (contact.id, walked.id, met_precinct_id) = (own.id, named, turf.precinct_id)
    and door.precinct_id <> turf.precinct_id
    and private.is_walked_by(walked, auth.uid());
end;
$$;

-- The voter, as a visit finds theirs: see restore/waiting-visits.sql. Null while they or the door are missing.
create function private.voter_signed_up(sign_up private.door_sign_ups)
returns uuid
language plpgsql
stable
set search_path = ''
as $$
declare
  work private.waiting_work;
  entry private.turf_doors;
begin
  work.user_id := sign_up.signed_up_by;
  work.about := sign_up.voter_id;
  work.input := sign_up.input;
  work.made_at := sign_up.made_at;
  work.is_accepted := false;
  entry := private.entry_for(work);
  return case when entry.id is not null and not entry.is_added then private.voter_for(work, entry) end;
end;
$$;

-- A spouse may have come to the door, and been typed over the voter. Then staff decide.
create function private.link_or_suggest(contact public.supporter_contacts, voter_id uuid, volunteer uuid)
returns void
language plpgsql
set search_path = ''
as $$
declare
  voter private.voters;
  is_listed_name boolean;
  doubt text;
begin
  select * into voter from private.voters where id = voter_id;
  is_listed_name := private.plain(contact.contact_name) = private.plain(private.name_of_voter(voter));
  doubt := case
    when is_listed_name then null
    when exists (
      select
      from private.voters as housemate
      where door_id = voter.door_id and id <> voter.id
        and private.name_doubt(contact.contact_name, private.name_of_voter(housemate)) is null
    ) then 'another_fits'
    else private.name_doubt(contact.contact_name, private.name_of_voter(voter))
  end;

  if doubt is null then
    perform private.link(contact.id, voter.id, 'door', volunteer);
  end if;
  -- Still apart, for a doubt or because the link would draw someone onto an organizer's ground.
  if private.link_obstacle(contact.id, voter.id) is null then
    insert into private.suggestions (record_id, other_id, score, evidence)
    values (contact.id, voter.id, 15, array_remove(array['signed_up_at_door', doubt], null))
    on conflict do nothing;
  end if;
end;
$$;

create function private.settle_sign_up(sign_up private.door_sign_ups, contact public.supporter_contacts)
returns void
language plpgsql
set search_path = ''
as $$
declare
  voter uuid := private.voter_signed_up(sign_up);
begin
  if private.was_voter_erased(sign_up.voter_id) then
    -- What is said of them is erased too. Someone else who was typed over them stays.
    if contact.source = 'At the door'
      and private.name_doubt(contact.contact_name, sign_up.input #>> '{seen,voter}') is null
    then
      delete from public.supporter_contacts where id = contact.id;
      insert into private.former_contacts (id) values (contact.id) on conflict do nothing;
    end if;
  elsif voter is null then
    update private.door_sign_ups set due_at = now() + interval '1 hour' where contact_id = contact.id;
    return;
  else
    perform private.link_or_suggest(contact, voter, sign_up.signed_up_by);
  end if;

  update private.door_sign_ups set (voter_id, input, due_at) = (voter, null, null) where contact_id = contact.id;
  update public.supporter_contacts
  set sync_stamp = pg_current_xact_id()
  where id = contact.id and voter is distinct from sign_up.voter_id;
end;
$$;

-- The caller's own, or with no caller anyone's. Gives how many were tried.
--
-- It waits for no lock, so it cannot deadlock, and the matcher never holds up a phone. What it passes
-- over is left for the function `place-contacts`.
create function private.link_sign_ups()
returns integer
language plpgsql
security definer
set search_path = ''
as $$
declare
  due record;
  tried integer := 0;
begin
  for due in
    select sign_up, contact
    from private.door_sign_ups as sign_up
    join public.supporter_contacts as contact on contact.id = contact_id
    where due_at <= now() and signed_up_by = coalesce(auth.uid(), signed_up_by)
    order by due_at, contact_id
    limit 200
    for update skip locked
  loop
    exit when not pg_try_advisory_xact_lock(hashtextextended('links', 0));
    perform private.settle_sign_up(due.sign_up, due.contact);
    tried := tried + 1;
  end loop;
  return tried;
end;
$$;

grant execute on function mutations.contact_sign_up_v1, private.link_sign_ups to authenticated;

create function private.retry_sign_ups()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  update private.door_sign_ups
  set due_at = now()
  where contact_id in (select contact_id from private.door_sign_ups where due_at > now() for update skip locked);
  return null;
end;
$$;

create trigger retry_sign_ups
after insert or update of door_id on private.voters
for each statement execute function private.retry_sign_ups();

create trigger retry_sign_ups
after insert on private.turf_doors
for each statement execute function private.retry_sign_ups();

create trigger retry_sign_ups
after insert on private.turf_assignments
for each statement execute function private.retry_sign_ups();
