-- When a contact's voter last spoke with a volunteer at their door. It is a copy, kept by following.sql,
-- so that a phone's row changes only with its stamp.

create table private.contact_talks (
  contact_id uuid primary key references public.supporter_contacts on delete cascade,
  talked_at timestamptz not null,
  precinct_id uuid
);

alter table private.contact_talks enable row level security;
grant select on private.contact_talks to authenticated;

-- Not the contact's owner, who would learn of a link, and of what happened at someone's door.
create policy "captains and staff know who was talked to in their precincts"
on private.contact_talks
for select to authenticated
using (
  precinct_id = any ((select private.granted_precincts('turf.manage'))::uuid[])
  or (select private.can('turf.manage'))
);

-- When they were last seen in person. A contact that belongs to the campaign was met at an event or a door.
-- With no settings of its own it is inlined, and the policy above is asked once.
create function private.last_met(contact uuid, is_personal boolean, created_at timestamptz)
returns table (met_at timestamptz)
language sql
stable
begin atomic
  select greatest(
    case when not is_personal then created_at end,
    (select talked_at from private.contact_talks where contact_id = contact)
  );
end;

grant execute on function private.last_met to authenticated;

-- Gives the contacts whose talk has changed. The results are SPOKEN_RESULTS in src/domain/doors/visit.ts.
create function private.copy_talks(contact_ids uuid[])
returns setof uuid
language sql
set search_path = ''
as $$
  with latest as materialized (
    select distinct on (record_id) record_id, visited_at, door.precinct_id
    from private.links
    join private.visits as visit on voter_id = person_id
    join private.doors as door on door.id = visit.door_id
    where record_id = any (contact_ids)
      and result in ('canvassed', 'refused', 'come_back', 'language_barrier')
    order by record_id, visited_at desc
  ),
  dropped as (
    delete from private.contact_talks
    where contact_id = any (contact_ids) and contact_id not in (select record_id from latest)
    returning contact_id
  ),
  written as (
    insert into private.contact_talks as talk
    table latest
    on conflict (contact_id) do update
    set (talked_at, precinct_id) = (excluded.talked_at, excluded.precinct_id)
    where (talk.talked_at, talk.precinct_id) is distinct from (excluded.talked_at, excluded.precinct_id)
    returning contact_id
  )
  table dropped union all table written;
$$;
