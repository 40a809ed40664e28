-- Who has agreed to hear from the campaign, from all the places where they can say so.

-- Every answer about e-mail or texts, wherever it was given. An unverified account's word does not
-- count, nor does an answer that was given for an address which has since been corrected.
create view private.consents with (security_invoker) as
select private.address_key(address) as address, granted, given_at
from private.account_consents as consent
join public.profiles using (user_id)
where email_verified
  and case channel
    when 'email' then private.address_key(email) = private.address_key(address)
    else private.is_textable(address) and not (granted and exists (
      select
      from private.account_consents as later
      where (later.user_id, later.channel) = (consent.user_id, 'text')
        and later.id > consent.id
    ))
  end
union all
select private.address_key(consent.address), granted, given_at
from public.contact_consents as consent
left join public.profiles as recorder on recorder.user_id = consent.recorded_by
join public.supporter_contacts as contact on contact.id = consent.contact_id
where (recorder.email_verified or is_self_given)
  and granted
  and contact.archived_at is null
  and not contact.do_not_contact
  and (channel = 'email' or private.is_textable(consent.address))
  -- The plain comparison spares most rows the dearer one.
  and (
    consent.address in (contact_email, contact_phone_number)
    or private.address_key(consent.address)
      in (private.address_key(contact_email), private.address_key(contact_phone_number))
  )
  -- A supporter's withdrawal speaks for their own contact, and for nobody else's.
  and not exists (
    select
    from public.contact_consents as later
    where later.contact_id = consent.contact_id
      and later.id > consent.id
      and not later.granted
      and private.address_key(later.address) = private.address_key(consent.address)
  )
union all
select private.address_key(email), true, created_at
from (
  select email, email_consent, created_at from public.subscriptions
  union all
  select email, email_consent, created_at from public.leads
  union all
  select email, email_consent, created_at from public.business_card_contacts
  union all
  select email, email_consent, created_at from public.contact_messages
  union all
  select email, email_consent, created_at from public.volunteer_requests
) as form
where email_consent is not null
union all
select private.address_key(phone), true, created_at
from (
  select phone, sms_consent, created_at from public.leads
  union all
  select phone, sms_consent, created_at from public.business_card_contacts
  union all
  select phone, sms_consent, created_at from public.volunteer_requests
) as form
where sms_consent is not null
  and private.is_textable(phone);

create index on private.account_consents (private.address_key(address));
create index on public.contact_consents (private.address_key(address));
create index on public.contact_consents (contact_id) where not granted;

-- The latest answer stands. In plpgsql so that its plan is kept from one message to the next.
create function private.has_consent(recipient text)
returns boolean
language plpgsql
stable
set search_path = ''
as $$
begin
  return coalesce((
    select granted
    from private.consents
    where address = private.address_key(recipient)
    order by given_at desc, granted
    limit 1
  ), false);
end;
$$;
