-- The boxes on a contact: the part of the ledger that supporters read and add to.

grant select on private.consent_ledger, private.unretracted_yeses to authenticated, service_role;
grant insert (typed_as, channel, answer, said_by, wording, given_at, given_where, recorded_by, record_id, contact_id)
on private.consent_ledger to authenticated, service_role;

create policy "whoever reads a contact reads its consent"
on private.consent_ledger
for select to authenticated
using (
  exists (
    select
    from public.supporter_contacts as contact
    where contact.id = contact_id
      and consent_ledger.address = private.address_key(
        case channel when 'email' then contact_email else contact_phone_number end
      )
  )
  or exists (select from private.contacts_with_readable_past() as contact where contact.id = contact_id)
);

create policy "people record the consent of the contacts that they can reach"
on private.consent_ledger
for insert to authenticated
with check (
  said_by = 'volunteer'
  and answer in ('yes', 'no')
  and recorded_by = (select auth.uid())
  and exists (
    select
    from public.supporter_contacts as contact
    where contact.id = contact_id
      and contact.archived_at is null
  )
);

-- Phones see consent as part of the contact, so an answer resends it.
create function private.restamp_answered_contacts()
returns trigger
language plpgsql
security definer
set search_path = ''
-- The plan is kept. One made while the table was small would hold each of its rows against every id.
set enable_seqscan = off
as $$
begin
  update public.supporter_contacts
  set sync_stamp = pg_current_xact_id()
  where id = any (array(select contact_id from added where contact_id is not null))
    and sync_stamp <> pg_current_xact_id();
  return null;
end;
$$;

create trigger restamp_answered_contacts
after insert on private.consent_ledger
referencing new table as added
for each statement execute function private.restamp_answered_contacts();

-- Contacts whose box for an address was unticked. Not even an invitation goes to it in their name.
create view private.withdrawals with (security_invoker) as
select id, contact_id, address, channel
from private.consent_ledger as withdrawal
where answer = 'no'
  and contact_id is not null
  and not exists (
    select
    from private.unretracted_yeses as yes
    where (yes.contact_id, yes.address, yes.channel) = (withdrawal.contact_id, withdrawal.address, withdrawal.channel)
    offset 0
  );

-- Each of `consents` lists {channel, address, granted, wording, given_on}, for the contact at the same place.
create function private.record_ticks(contacts uuid[], consents jsonb[], times timestamptz[], places text[])
returns void
language plpgsql
set search_path = ''
as $$
begin
  insert into private.consent_ledger (
    typed_as, channel, answer, said_by, wording, given_at, given_where, record_id, contact_id
  )
  select
    address, channel, case granted when true then 'yes' when false then 'no' end, 'volunteer', wording,
    taken_at,
    case given_on
      when 'paper' then left(taken_where, 180) || ', on paper'
      when 'kiosk' then left(taken_where, 180) || ', at the kiosk'
      else taken_where
    end,
    contact, contact
  from unnest(contacts, consents, times, places) as sent (contact, answers, taken_at, taken_where),
    jsonb_to_recordset(answers) as consent (channel text, address text, granted boolean, wording text, given_on text);
end;
$$;

grant execute on function private.record_ticks to authenticated;

-- The same rows for programs. `is_self_given` is an answer on the person's own phone.
create view public.contact_consents with (security_invoker) as
select
  id, contact_id, channel, typed_as as address, answer = 'yes' as granted, wording, given_at, given_where,
  recorded_by, said_by = 'unproven' as is_self_given
from private.consent_ledger
where contact_id is not null;

-- The ledger's policies decide: a supporter adds only a supporter's answer, in their own name.
grant select, insert on public.contact_consents to authenticated, service_role;

create function private.enter_contact_consent()
returns trigger
language plpgsql
set search_path = ''
as $$
begin
  new.given_at := coalesce(new.given_at, now());
  new.recorded_by := coalesce(new.recorded_by, auth.uid());
  new.is_self_given := coalesce(new.is_self_given and new.granted, false);
  insert into private.consent_ledger (
    typed_as, channel, answer, said_by, wording, given_at, given_where, recorded_by, record_id, contact_id
  )
  values (
    new.address, new.channel, case new.granted when true then 'yes' when false then 'no' end,
    case when new.is_self_given then 'unproven' else 'volunteer' end, new.wording, new.given_at,
    new.given_where, new.recorded_by, new.contact_id, new.contact_id
  )
  returning id into new.id;
  return new;
end;
$$;

create trigger enter_contact_consent
instead of insert on public.contact_consents
for each row execute function private.enter_contact_consent();
