-- Several contacts can be one person, who is counted once: as the one that is furthest along, then one
-- who can be e-mailed, then the first met.

create function private.progress(status text)
returns integer
language sql
immutable
return case status when 'imported' then 1 when 'invited' then 2 when 'joined' then 3 end;

create view private.counted_contacts with (security_invoker) as
select *
from public.supporter_contacts as contact
where contact.archived_at is null
  and not exists (
    select
    from private.links as own
    join private.links as other using (person_id)
    join public.supporter_contacts as ahead on ahead.id = other.record_id
    where own.record_id = contact.id
      and other.record_id <> own.record_id
      and ahead.archived_at is null
      and (-private.progress(ahead.status), ahead.contact_email is null, ahead.created_at, ahead.id)
        < (-private.progress(contact.status), contact.contact_email is null, contact.created_at, contact.id)
  );
