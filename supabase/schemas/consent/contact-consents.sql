-- What each person agreed to, in their own row for each channel. It only ever grows:
-- a withdrawal is a later row. Consent belongs to the address that it was given for.

-- One spelling for each address or number, as addressKey in src/domain/consent/consent.ts.
create function private.address_key(address text)
returns text
language sql
immutable
return case
  when address like '%@%' then lower(address collate "C")
  else regexp_replace(regexp_replace(address, '[a-zA-Z].*|[^0-9]', '', 'g'), '^1(?=[0-9]{10}$)', '')
end;

grant execute on function private.address_key to authenticated, service_role;

create table public.contact_consents (
  id bigint generated always as identity primary key,
  contact_id uuid not null references public.supporter_contacts on delete cascade,
  channel text not null check (channel in ('email', 'text')),
  address text not null,
  granted boolean not null,
  wording text not null,
  given_at timestamptz not null default now(),
  -- The event, or the screen, at which it was taken.
  given_where text not null check (char_length(given_where) <= 200),
  recorded_by uuid default auth.uid() references public.profiles on delete set null,
  -- Given on the person's own phone, so that no supporter recorded it.
  is_self_given boolean not null default false,

  constraint consent_wording_is_valid check (char_length(wording) between 1 and 1000),
  constraint consent_address_is_valid check (
    case channel when 'email' then private.is_email(address) else private.is_phone(address) end
  ),
  constraint consent_is_not_in_the_future check (given_at <= now())
);

create index on public.contact_consents (contact_id, channel, id);
create index on public.contact_consents (recorded_by);

alter table public.contact_consents enable row level security;
grant all on public.contact_consents to service_role;
grant select on public.contact_consents to authenticated;
grant insert (contact_id, channel, address, granted, wording, given_at, given_where)
on public.contact_consents to authenticated;

create policy "whoever reads a contact reads its consent"
on public.contact_consents
for select to authenticated
using (
  exists (
    select
    from public.supporter_contacts as contact
    where contact.id = contact_id
      and private.address_key(contact_consents.address) = private.address_key(
        case channel when 'email' then contact_email else contact_phone_number end
      )
  )
  or exists (select from private.contacts_with_readable_past() as contact where contact.id = contact_id)
);

create policy "people record the consent of the contacts that they can reach"
on public.contact_consents
for insert to authenticated
with check (
  recorded_by = (select auth.uid())
  and exists (
    select
    from public.supporter_contacts as contact
    where contact.id = contact_id
      and contact.archived_at is null
  )
);

create trigger restamp_contact
after insert on public.contact_consents
for each row execute function private.restamp_contact();

-- `consents` lists {channel, address, granted, wording}.
create function private.record_consents(
  contact uuid,
  consents jsonb,
  taken_at timestamptz,
  taken_where text
)
returns void
language plpgsql
set search_path = ''
as $$
begin
  insert into public.contact_consents (
    contact_id, channel, address, granted, wording, given_at, given_where
  )
  select contact, channel, address, granted, wording, taken_at, taken_where
  from jsonb_to_recordset(consents)
    as consent (channel text, address text, granted boolean, wording text);
end;
$$;

grant execute on function private.record_consents to authenticated;
