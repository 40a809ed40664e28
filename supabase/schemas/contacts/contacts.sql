-- The rules on a contact's fields also stand in src/domain/contacts/contact.ts, and a test holds
-- the two together. A constraint's name is the reason given when it refuses a mutation.

create table public.supporter_contacts (
  id uuid primary key default gen_random_uuid(),
  -- Null once the owner has left: the contact is then staff's.
  supporter_id uuid default auth.uid() references public.profiles on delete set null,
  -- A personal contact goes with its owner. The others belong to the campaign.
  is_personal boolean not null default true,
  is_shared_with_captain boolean not null default false,
  is_open_to_captain boolean not null
    generated always as (not is_personal or is_shared_with_captain) stored,
  -- Where they live once that is known, and until then where they were met.
  precinct_id uuid references public.precincts on delete set null,
  -- No foreign key: a second one would make `select=*,precincts(name)` ambiguous.
  met_precinct_id uuid,
  -- What came of their address; null with none. Staff decide 'chosen'. The last four leave them unplaced.
  placement text check (placement in (
    'waiting', 'address', 'zip_guess', 'chosen', 'po_box', 'rural_route', 'not_found', 'outside'
  )),
  event_id uuid references public.events on delete set null,
  -- The same for all who came in one import, so that it can be undone.
  import_id uuid,
  contact_name text not null,
  contact_email text,
  contact_phone_number text,
  address text,
  city text check (char_length(city) <= 100),
  state text check (char_length(state) <= 50),
  zip_code text check (char_length(zip_code) <= 10),
  relationship text,
  notes text,
  source text check (char_length(source) <= 200),
  -- Who typed it in, when the owner had lent their phone to someone with no account.
  helper_name text,
  status text not null default 'imported' check (status in ('imported', 'invited', 'joined')),
  contact_verification_status text not null default 'pending_user_verification'
    check (contact_verification_status in ('verified', 'pending_user_verification')),
  engagement_level text not null default 'medium'
    check (engagement_level in ('low', 'medium', 'high')),
  preferred_contact_method text not null default 'email'
    check (preferred_contact_method in ('email', 'phone', 'text')),
  -- The owner's own mark on their own contact. An opt-out is the address's: see consent/standing.sql.
  do_not_contact boolean not null default false,
  invitation_token text unique,
  -- Why the last invitation was not sent.
  invitation_problem text,
  converted_user_id uuid references public.profiles on delete set null,
  -- When the person was met, and when the server heard of it.
  created_at timestamptz not null default now(),
  received_at timestamptz not null default now(),
  invited_at timestamptz,
  last_reminded_at timestamptz,
  -- When its owner last began a call, a text or the like: see contacts/outreach.sql.
  last_outreach_at timestamptz,
  joined_at timestamptz,
  archived_at timestamptz,
  sync_stamp xid8 not null default pg_current_xact_id(),
  -- How we know that they joined, when not through this contact, which then earns nothing: see joining.sql.
  joined_by text check (joined_by in ('address', 'link')),

  constraint contact_name_is_valid check (
    char_length(contact_name) <= 120
    and not private.is_blank(contact_name)
    and contact_name !~ '[\u0001-\u001f]'
  ),
  constraint contact_email_is_valid check (private.is_email(contact_email)),
  constraint contact_phone_is_valid check (private.is_phone(contact_phone_number)),
  constraint contact_address_is_valid check (
    char_length(address) <= 300 and not private.is_blank(address)
  ),
  constraint contact_relationship_is_valid check (char_length(relationship) <= 60),
  constraint contact_notes_are_valid check (private.notes_fit(notes, 2000)),
  constraint contact_helper_is_valid check (
    char_length(helper_name) <= 60 and not private.is_blank(helper_name)
  ),
  constraint contact_is_reachable check (
    num_nonnulls(contact_email, contact_phone_number, address) > 0
  )
);

create index on public.supporter_contacts (supporter_id, sync_stamp, id);
create index on public.supporter_contacts (precinct_id, sync_stamp) where precinct_id is not null;
create index on public.supporter_contacts (placement)
where placement in ('po_box', 'rural_route', 'not_found', 'outside');
create index on public.supporter_contacts (event_id);
create index on public.supporter_contacts (converted_user_id) where converted_user_id is not null;

alter table public.supporter_contacts enable row level security;
grant all on public.supporter_contacts to service_role;
grant select, delete on public.supporter_contacts to authenticated;

grant insert (
  id, supporter_id, is_personal, precinct_id, event_id, import_id, contact_name, contact_email,
  contact_phone_number, address, city, state, zip_code, relationship, notes, source, status,
  engagement_level, preferred_contact_method, created_at, is_shared_with_captain, do_not_contact,
  helper_name
) on public.supporter_contacts to authenticated;

grant update (
  precinct_id, contact_name, contact_email, contact_phone_number, address, city, state,
  zip_code, relationship, notes, engagement_level, preferred_contact_method,
  is_shared_with_captain, do_not_contact
) on public.supporter_contacts to authenticated;

create policy "supporters read their own contacts, and staff read all"
on public.supporter_contacts
for select to authenticated
using (
  supporter_id = (select auth.uid()) and archived_at is null
  or (select private.can('contacts.manage'))
  or precinct_id = any ((select private.granted_precincts('contacts.manage'))::uuid[])
);

create policy "captains read their precincts' contacts, if open to them"
on public.supporter_contacts
for select to authenticated
using (
  precinct_id = any ((select private.granted_precincts('contacts.work_shared'))::uuid[])
  and is_open_to_captain
  and archived_at is null
);

create policy "supporters add contacts of their own, not yet invited"
on public.supporter_contacts
for insert to authenticated
with check (supporter_id = (select auth.uid()) and status = 'imported');

create policy "supporters change their own contacts"
on public.supporter_contacts
for update to authenticated
using (supporter_id = (select auth.uid()) and archived_at is null);

-- The changed row must pass too, so a captain or an organizer cannot put someone else's contact out
-- of their own sight.
create policy "captains and staff change the contacts that they read"
on public.supporter_contacts
for update to authenticated
using (
  archived_at is null
  and (
    precinct_id = any ((select private.granted_precincts('contacts.work_shared'))::uuid[])
      and is_open_to_captain
    or (select private.can('contacts.manage'))
    or precinct_id = any ((select private.granted_precincts('contacts.manage'))::uuid[])
  )
);

-- The campaign's contacts are archived instead: see mutations.contact_delete_v1.
create policy "supporters delete their personal contacts"
on public.supporter_contacts
for delete to authenticated
using (supporter_id = (select auth.uid()) and is_personal);

create function private.prepare_contact()
returns trigger
language plpgsql
set search_path = ''
as $$
declare
  owner record;
begin
  select created_at, email_verified
  into owner
  from public.profiles
  where user_id = new.supporter_id;

  new.met_precinct_id := new.precinct_id;
  if new.created_at > now() or new.created_at < owner.created_at then
    new.created_at := now();
  end if;
  if owner.email_verified then
    new.contact_verification_status := 'verified';
  end if;
  return new;
end;
$$;

create trigger prepare_contact
before insert on public.supporter_contacts
for each row execute function private.prepare_contact();

create function private.delete_personal_contacts()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  delete from public.supporter_contacts
  where supporter_id = old.user_id
    and is_personal;
  return old;
end;
$$;

create trigger delete_personal_contacts
before delete on public.profiles
for each row execute function private.delete_personal_contacts();

create trigger stamp_row
before insert or update on public.supporter_contacts
for each row execute function private.stamp_row();

create trigger record_departure
after update of supporter_id, archived_at or delete on public.supporter_contacts
for each row execute function private.record_departure('supporter_id');

-- Recorded for the precinct and not for each captain, which would miss one being appointed
-- at that moment.
create trigger record_departure_from_precinct
after update of precinct_id, is_personal, is_shared_with_captain, archived_at or delete
on public.supporter_contacts
for each row
when (old.is_open_to_captain)
execute function private.record_departure('precinct_id');

-- Phones see invitations and the like as part of the contact, so a change to one resends it.
create function private.restamp_contact()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  update public.supporter_contacts
  set sync_stamp = pg_current_xact_id()
  where id = coalesce(new.contact_id, old.contact_id)
    and sync_stamp <> pg_current_xact_id();
  return null;
end;
$$;

-- The contacts that a bulk mutation names, as they are known today, less those that have gone. It is
-- refused if none is left, but for an erasure, or for others that wait since a restore: see
-- contacts/former-contacts.sql and restore/waiting-work.sql.
create function private.listed_contacts(input jsonb)
returns uuid[]
language plpgsql
set search_path = ''
as $$
declare
  named uuid[] := array(select jsonb_array_elements_text(input -> 'contact_ids'));
  listed uuid[];
begin
  if cardinality(named) > 500 then
    perform private.refuse('too_large');
  end if;
  named := array(select private.current_contact(id) from unnest(named) as id);
  listed := array(
    select id from public.supporter_contacts where id = any (named) and archived_at is null
  );
  if cardinality(listed) = 0
    and not input ? 'has_more_waiting'
    and not exists (select from unnest(named) as id where private.was_erased(id))
  then
    perform private.refuse('contact_is_gone');
  end if;
  return listed;
end;
$$;

grant execute on function private.listed_contacts to authenticated;

-- Sharing a personal contact shows a captain what it says now, not what its owner took out first.
-- With no settings of its own it is inlined into a policy, which then asks who is calling only once.
create function private.contacts_with_readable_past()
returns table (id uuid)
language sql
stable
begin atomic
  select id
  from public.supporter_contacts
  where not is_personal
    or supporter_id = (select auth.uid())
    or (select private.can('contacts.manage'))
    or precinct_id = any ((select private.granted_precincts('contacts.manage'))::uuid[]);
end;

grant execute on function private.contacts_with_readable_past to authenticated;
