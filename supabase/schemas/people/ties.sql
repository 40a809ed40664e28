-- The pair of records that each link was made between, so that one link can be taken back and leave the
-- others. private.links says only who is one person now.

create table private.ties (
  record_id uuid,
  other_id uuid,
  how text not null,
  primary key (record_id, other_id)
);

create index on private.ties (other_id);

alter table private.ties enable row level security;

-- A tie between two persons, which only a restore leaves, counts for nothing.
create function private.ties_of(record uuid)
returns table (other_id uuid, how text)
language plpgsql
stable
set search_path = ''
as $$
begin
  return query
  select *
  from (
    select tie.other_id, tie.how from private.ties as tie where tie.record_id = record
    union all
    select tie.record_id, tie.how from private.ties as tie where tie.other_id = record
  ) as own (id, how)
  where private.person_of(own.id) = private.person_of(record);
end;
$$;

-- This record, and all that a chain of ties leads to.
create function private.tied_records(record uuid)
returns uuid[]
language sql
stable
return array(
  with recursive reached (id) as (
    select record
    union
    select other_id from reached, private.ties_of(id)
  )
  table reached
);

-- Ends one tie. The side without the person's anchor leaves, and is given.
create function private.untie(record uuid, other uuid)
returns uuid[]
language plpgsql
set search_path = ''
as $$
declare
  leaving uuid[];
begin
  perform private.lock_links();
  delete from private.ties where (record_id, other_id) in ((record, other), (other, record));
  if not found or private.person_of(record) <> private.person_of(other) then
    return '{}';
  end if;

  leaving := private.tied_records(record);
  if other = any (leaving) then
    return '{}';
  elsif private.person_of(record) = any (leaving) then
    leaving := private.tied_records(other);
  end if;
  perform private.unlink(leaving);
  return leaving;
end;
$$;
