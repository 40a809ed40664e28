-- What an invitation must know of the whole person, who may be several supporters' contact.
-- private.bulk_audience asks the same of many at once.

create function private.other_contacts(contact uuid)
returns setof public.supporter_contacts
language sql
stable
rows 1
begin atomic
  select listed.*
  from private.links as own
  join private.links as other using (person_id)
  join public.supporter_contacts as listed on listed.id = other.record_id
  where own.record_id = contact and other.record_id <> contact;
end;

-- True of a spouse at a member's address too: no second account can be made with it.
create function private.needs_no_invitation(contact public.supporter_contacts)
returns boolean
language plpgsql
stable
set search_path = ''
as $$
begin
  return contact.status = 'joined'
    or exists (select from private.accounts_of(contact.id, contact.contact_email))
    or exists (select from private.other_contacts(contact.id) where status = 'joined');
end;
$$;

create function private.was_invited_elsewhere(contact uuid)
returns boolean
language plpgsql
stable
set search_path = ''
as $$
begin
  return exists (
    select
    from private.other_contacts(contact)
    where greatest(invited_at, last_reminded_at) > now() - interval '3 days'
      or exists (select from private.mail_lately(contact_email, '{invitation, reminder}', '3 days'))
  );
end;
$$;

-- Contacts that a merge has made, and whose former e-mail address has opted out. One that was only edited is
-- not here: the address was a typing error, and the opt-out a stranger's.
create view private.merged_opt_outs with (security_invoker) as
select contact_id
from public.contact_history
where field = 'contact_email'
  and contact_id in (select successor_id from private.former_contacts)
  and private.address_key(old_value) in (select address from private.opt_outs where channel = 'email');

-- The campaign itself invites nobody who has said no anywhere. A friend's own invitation is not held to this.
create function private.has_refused_elsewhere(contact uuid)
returns boolean
language plpgsql
stable
set search_path = ''
as $$
begin
  return exists (
    select
    from private.other_contacts(contact)
    where do_not_contact or private.standing(contact_email, 'email') = 'opted_out'
  ) or exists (
    select from private.merged_opt_outs where contact_id = any (private.linked_records(contact))
  );
end;
$$;
