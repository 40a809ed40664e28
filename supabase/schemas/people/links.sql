-- Which records are one person.
--
-- A record with no row here is a person of its own, whose id is the record's. So no record is ever
-- without its person, and an import or a sync writes nothing. Linked records each have a row, and share
-- the id of their anchor: the one that is likeliest to last.

create table private.links (
  record_id uuid primary key,
  person_id uuid not null,
  -- Null for the anchor, to which the others were linked.
  how text check (how in (
    'door', 'voter_id', 'own_account', 'verified_address', 'same_home', 'friend', 'staff', 'same_row', 'roster'
  )),
  linked_by uuid references public.profiles on delete set null,
  linked_at timestamptz not null default now()
);

create index on private.links (person_id);
create index on private.links (linked_by) where linked_by is not null;

alter table private.links enable row level security;

-- Records that someone found to be two people. The lesser id is first. Only staff can link their persons again.
create table private.different_people (
  one_id uuid,
  other_id uuid,
  decided_at timestamptz not null default now(),
  primary key (one_id, other_id)
);

create index on private.different_people (other_id);

alter table private.different_people enable row level security;

-- For many rows, join to private.links and take `coalesce(person_id, id)`.
create function private.person_of(record uuid)
returns uuid
language sql
stable
return coalesce((select person_id from private.links where record_id = record), record);

-- This record, and all that are linked with it.
create function private.linked_records(record uuid)
returns uuid[]
language sql
stable
return array(
  select record
  union
  select other.record_id
  from private.links as own
  join private.links as other using (person_id)
  where own.record_id = record
);

create function private.voter_among(members uuid[])
returns uuid
language sql
stable
return (select id from private.voters where id = any (members) order by id limit 1);

create function private.anchor_among(members uuid[])
returns uuid
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_generic_plan
set enable_seqscan = off
set jit = off
as $$
begin
  return (
    select id
    from private.records
    where id = any (members)
    order by array_position(array['voter', 'account', 'contact'], kind), created_at, id
    limit 1
  );
end;
$$;

-- Two changes to one person must not each choose an anchor.
create function private.lock_links()
returns void
language sql
set search_path = ''
as $$
  select pg_advisory_xact_lock(hashtextextended('links', 0));
$$;

-- Makes one person of just these records, which all have a row.
create function private.regroup(members uuid[])
returns void
language plpgsql
set search_path = ''
as $$
declare
  anchor uuid := private.anchor_among(members);
begin
  if cardinality(members) < 2 or anchor is null then
    delete from private.links where record_id = any (members);
    return;
  end if;

  -- The link that held the new anchor now holds the old one.
  update private.links as former
  set (how, linked_by, linked_at) = (heir.how, heir.linked_by, heir.linked_at)
  from private.links as heir
  where heir.record_id = anchor
    and heir.how is not null
    and former.record_id = any (members)
    and former.how is null;

  update private.links
  set person_id = anchor, how = case when record_id <> anchor then how end
  where record_id = any (members)
    and (person_id <> anchor or record_id = anchor and how is not null);
end;
$$;

-- Why these records' persons cannot be one, or null.
create function private.link_obstacle(record uuid, other uuid)
returns text
language plpgsql
stable
set search_path = ''
as $$
declare
  ours uuid[] := private.linked_records(record);
  theirs uuid[] := private.linked_records(other);
begin
  return case
    when other = any (ours) then 'already_linked'
    when (select count(*) from private.records where id in (record, other)) < 2 then 'record_is_gone'
    when private.voter_among(ours) <> private.voter_among(theirs) then 'two_voters'
    when exists (
      select
      from private.different_people
      where one_id = any (ours) and other_id = any (theirs)
        or one_id = any (theirs) and other_id = any (ours)
    ) then 'found_different'
  end;
end;
$$;

-- The only way in which a link is made. Gives its obstacle, or null once the two are one person.
create function private.link(record uuid, other uuid, how text, linked_by uuid default null)
returns text
language plpgsql
set search_path = ''
as $$
declare
  obstacle text;
  ours uuid[];
  theirs uuid[];
  person uuid;
begin
  perform private.lock_links();
  obstacle := private.link_obstacle(record, other);
  if obstacle is not null then
    return nullif(obstacle, 'already_linked');
  elsif private.would_draw_in(record, other, how, linked_by) then
    return 'would_draw_in';
  end if;
  ours := private.linked_records(record);
  theirs := private.linked_records(other);
  -- The side that keeps its anchor keeps its links as they are.
  if cardinality(ours) > 1 and private.anchor_among(ours || theirs) = any (ours) then
    select other, record into record, other;
  end if;
  person := private.person_of(other);

  -- The new link takes the place of `record`'s own, which passes to its anchor.
  update private.links as anchor
  set (how, linked_by, linked_at) = (own.how, own.linked_by, own.linked_at)
  from private.links as own
  where cardinality(ours || theirs) > 2
    and own.record_id = record
    and anchor.record_id = own.person_id
    and anchor.record_id <> record;

  insert into private.links (record_id, person_id) values (other, person) on conflict do nothing;
  insert into private.links (record_id, person_id, how, linked_by)
  values (record, person, how, linked_by)
  on conflict (record_id) do update
  set (how, linked_by, linked_at) = (excluded.how, excluded.linked_by, excluded.linked_at);

  insert into private.ties values (record, other, how) on conflict on constraint ties_pkey do update set how = excluded.how;
  perform private.regroup(ours || theirs);
  return null;
end;
$$;

create function private.mark_different(ours uuid[], theirs uuid[])
returns void
language sql
set search_path = ''
as $$
  insert into private.different_people (one_id, other_id)
  select least(one, other), greatest(one, other)
  from unnest(ours) as one, unnest(theirs) as other
  where one <> other
  on conflict do nothing;
$$;

-- These records leave their person together. Gives those that stay.
create function private.unlink(leaving uuid[])
returns uuid[]
language plpgsql
set search_path = ''
as $$
declare
  everyone uuid[];
  staying uuid[];
begin
  perform private.lock_links();
  everyone := private.linked_records(leaving[1]);
  leaving := array(select unnest(everyone) intersect select unnest(leaving));
  staying := array(select unnest(everyone) except select unnest(leaving));
  if cardinality(staying) > 0 then
    delete from private.ties
    where record_id = any (everyone) and (record_id = any (leaving)) <> (other_id = any (leaving));
    perform private.regroup(leaving);
    perform private.regroup(staying);
  end if;
  return staying;
end;
$$;
