-- The voter list's part of an erasure. Their Do Not Walk stays, and no import brings them back.

create function private.name_digest(voter private.voters)
returns bytea
language sql
immutable
return private.hash_secret(private.fold(private.name_as_filed(voter)));

-- Just enough to know them in a later file: their ids, or else their name at their door.
create table private.erased_voters (
  regn_num text collate "C",
  van_id text collate "C",
  door_id uuid not null references private.doors,
  name_digest bytea not null
);

create unique index on private.erased_voters (private.id_key(regn_num));
create unique index on private.erased_voters (private.id_key(van_id));
create index on private.erased_voters (door_id);

alter table private.erased_voters enable row level security;

create function private.erasures_of(regn text, van text, door uuid, name text)
returns setof private.erased_voters
language sql
stable
rows 1
as $$
  select * from private.erased_voters where private.id_key(regn_num) = private.id_key(regn)
  union all
  select * from private.erased_voters where private.id_key(van_id) = private.id_key(van)
  union all
  select *
  from private.erased_voters
  where door_id = door
    -- A namesake with an id of their own is someone else.
    and coalesce(regn = regn_num, van = van_id, true)
    and name_digest = private.hash_secret(private.fold(name));
$$;

-- Once for a statement, which costs a large import next to nothing.
create function private.drop_erased_voters()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  if exists (select from private.erased_voters) then
    delete from private.voters
    where id = any (array(
      select added.id
      from added, private.erasures_of(added.regn_num, added.van_id, added.door_id, private.name_as_filed(added))
    ));
  end if;
  return null;
end;
$$;

create trigger drop_erased_voters
after insert on private.voters
referencing new table as added
for each statement execute function private.drop_erased_voters();

-- Those that name them, and those to a whole door where the round was for them alone.
create function private.visits_about(voter uuid)
returns setof uuid
language sql
stable
set search_path = ''
as $$
  select id from private.visits where voter_id = voter
  union all
  select visit.id
  from private.voters as person
  join private.visits as visit on visit.door_id in (person.door_id, person.former_door_id)
  join private.turf_doors as entry on entry.id = turf_door_id
  where person.id = voter
    and visit.voter_id is null
    and not private.is_with_someone_else(visit.voter_id, result, is_unlisted)
    and entry.voter_ids = array[voter];
$$;

-- Foreign keys take their follow-ups and held visits, and triggers tell the phones.
create function private.erase_voter(voter uuid)
returns void
language plpgsql
set search_path = ''
as $$
declare
  person private.voters;
  doomed uuid[];
begin
  select * into person from private.voters where id = voter for update;
  if not found then
    return;
  end if;
  doomed := array(
    select private.visits_about(voter)
    union
    -- A visit that waits since a restore may know them under the id of a list that was lost.
    select id
    from private.waiting_work as work
    where name = 'visit.record'
      and private.is_name_of(person, input #>> '{seen,voter}')
      and private.door_named_by(input) in (person.door_id, person.former_door_id)
      and not exists (select from private.voters where id = work.about)
  );

  -- The doors that they closed stay closed, in nobody's name.
  insert into private.do_not_walk (door_id, asked_at)
  select distinct
    unnest(array[door_id, case when voter_id = voter then person.door_id else door_id end]),
    asked_at
  from private.do_not_walk
  where visit_id = any (doomed);

  delete from private.visits where id = any (doomed);
  delete from private.held_visits as held
  using private.turf_doors as entry
  where entry.id = turf_door_id
    and held.voter_id is null
    and not private.is_with_someone_else(held.voter_id, result, is_unlisted)
    and entry.voter_ids = array[voter];
  delete from private.voters where id = voter;
  perform private.announce_erasure(voter || doomed);

  insert into private.erased_voters (regn_num, van_id, door_id, name_digest)
  values (person.regn_num, person.van_id, person.door_id, private.name_digest(person))
  on conflict do nothing;
  insert into public.audit_log (action, details)
  values ('voter_erased', jsonb_build_object('visits', cardinality(doomed)));
end;
$$;
