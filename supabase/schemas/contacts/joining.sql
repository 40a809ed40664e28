-- A contact has joined when the person verifies an account, whichever link they came by. An invitation's
-- own link is in accounts/referrals.sql. This is every other way.

create index on public.profiles (private.address_key(email)) where email_verified;

-- The verified accounts at a contact's address, and those that it is linked to.
create function private.accounts_of(contact uuid, address text)
returns table (user_id uuid, found_by text)
language sql
stable
rows 1
begin atomic
  select user_id, 'address' as found_by
  from public.profiles
  where email_verified and private.address_key(email) = private.address_key(address)
  union all
  select user_id, 'link' as found_by
  from private.links as own
  join private.links as other using (person_id)
  join public.profiles on user_id = other.record_id
  where own.record_id = contact and email_verified;
end;

-- 'whole', 'first', 'relative' for the surname with another first name, or 'none'.
create function private.name_fit(contact_name text, account public.profiles)
returns text
language plpgsql
immutable
set search_path = ''
as $$
declare
  typed text[] := private.words_of(private.plain(contact_name));
  surname text[] := private.words_of(private.plain(account.last_name));
  given text[] := private.given_names((private.words_of(private.plain(account.first_name)))[1]);
begin
  return case
    when contact_name like '%@%' or given is null then 'none'
    when exists (select from unnest(typed) as word where private.given_names(word) && given)
      then case when typed && surname then 'whole' else 'first' end
    when typed && surname
      and exists (select from unnest(typed) as word where word <> all (surname) and word <> left(given[1], 1))
      then 'relative'
    else 'none'
  end;
end;
$$;

-- Whether a contact at an account's address is that person, and not a spouse who shares it.
create function private.is_holder(contact public.supporter_contacts, account public.profiles)
returns boolean
language sql
stable
return case private.name_fit(contact.contact_name, account)
  when 'relative' then false
  when 'none' then contact.supporter_id is distinct from account.user_id and not exists (
    select
    from public.supporter_contacts as other
    where private.address_key(other.contact_email) = private.address_key(account.email)
      and other.supporter_id = contact.supporter_id
      and other.archived_at is null
      and private.name_fit(other.contact_name, account) in ('whole', 'first')
  )
  else true
end;

-- One contact has the credit: the referrer's, or with no referrer one whose invitation had reached that address.
create function private.brought_in(contact public.supporter_contacts, account public.profiles)
returns boolean
language sql
stable
return not exists (select from public.supporter_contacts where converted_user_id = account.user_id)
  and coalesce(
    (
      select (referrer.user_id = any (array[contact.supporter_id, private.inviter_of(contact)])) is true
      from public.referrals
      join public.activists as referred on referred.id = referred_id
      join public.activists as referrer on referrer.id = referrer_id
      where referred.user_id = account.user_id
    ),
    contact.status = 'invited' and private.address_key(contact.contact_email) = private.address_key(account.email)
    and exists (
      select
      from public.invitations
      where contact_id = contact.id and kind = 'invitation' and status = 'sent' and sent_at <= account.created_at
    )
  );

-- Marks those of these contacts who are members. "Joined" tells an owner that someone has an account, so it
-- is not for an unverified owner, nor for one who has only typed in an address: unless `is_awaited`, the
-- whole name must fit. An owner who invites them learns it in any case.
create function private.recognize_members(contact_ids uuid[], is_awaited boolean)
returns void
language plpgsql
set search_path = ''
as $$
declare
  pair record;
begin
  for pair in
    select contact, account, found_by
    from public.supporter_contacts as contact
    cross join private.accounts_of(contact.id, contact.contact_email) as held
    join public.profiles as account using (user_id)
    where contact.id = any (contact_ids)
      and contact.status <> 'joined'
      and contact.archived_at is null
      and contact.contact_verification_status = 'verified'
    order by contact.invited_at desc nulls last, contact.created_at, contact.id, found_by
  loop
    continue when not case
      when pair.found_by = 'link' then is_awaited or (pair.contact).status = 'invited'
        or exists (select from private.links where (record_id, how) = ((pair.contact).id, 'staff'))
      when is_awaited then private.is_holder(pair.contact, pair.account)
      else private.name_fit((pair.contact).contact_name, pair.account) = 'whole'
    end;
    if private.brought_in(pair.contact, pair.account) then
      perform private.convert_contact(
        (pair.contact).id, (pair.account).user_id, private.inviter_of(pair.contact), (pair.account).email_verified_at
      );
    end if;

    update public.supporter_contacts
    set (status, joined_by, joined_at) = ('joined', pair.found_by, greatest((pair.account).email_verified_at, created_at))
    where id = (pair.contact).id and status <> 'joined';
  end loop;
end;
$$;

-- For contacts whose links have changed: a link can be undone, and then so is what followed from it.
create function private.follow_member_links(contact_ids uuid[])
returns void
language sql
set search_path = ''
as $$
  update public.supporter_contacts as contact
  set (status, joined_by, joined_at) = (case when invited_at is null then 'imported' else 'invited' end, null, null)
  where id = any (contact_ids)
    and joined_by = 'link'
    and not exists (select from private.accounts_of(contact.id, null));

  select private.recognize_members(contact_ids, false);
$$;

-- An account can join or leave a person without changing any contact's own link. See people/following.sql.
create function private.follow_account_link()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  if exists (select from public.profiles where user_id = coalesce(new.record_id, old.record_id)) then
    insert into private.contacts_to_follow (contact_id)
    select id
    from private.links
    join public.supporter_contacts on id = record_id
    where person_id in (old.person_id, new.person_id);
  end if;
  return null;
end;
$$;

create trigger follow_account_link
after insert or update of person_id or delete on private.links
for each row execute function private.follow_account_link();

create function private.recognize_new_member()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.recognize_members(array(
    select id
    from public.supporter_contacts
    where private.address_key(contact_email) = private.address_key(new.email) and archived_at is null
  ), true);
  perform private.recognize_members(
    private.linked_records(new.user_id) || array(select id from public.supporter_contacts where supporter_id = new.user_id),
    false
  );
  return null;
end;
$$;

-- Named to run after follow_verification, which verifies the account's own contacts.
create trigger recognize_new_member
after update of email_verified on public.profiles
for each row
when (new.email_verified and not old.email_verified)
execute function private.recognize_new_member();

create function private.recognize_added_members()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  members uuid[] := array(
    select id
    from added
    join public.profiles on email_verified and private.address_key(email) = private.address_key(contact_email)
  );
begin
  if members <> '{}' then
    perform private.recognize_members(members, false);
  end if;
  return null;
end;
$$;

create trigger recognize_added_members
after insert on public.supporter_contacts
referencing new table as added
for each statement execute function private.recognize_added_members();

create function private.recognize_changed_member()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.recognize_members(array[new.id], false);
  return null;
end;
$$;

create trigger recognize_changed_member
after update of contact_name, contact_email, archived_at on public.supporter_contacts
for each row
when (
  new.status <> 'joined'
  and new.archived_at is null
  and (
    old.contact_name <> new.contact_name
    or old.contact_email is distinct from new.contact_email
    or old.archived_at is not null
  )
)
execute function private.recognize_changed_member();

-- A mistyped address was some other member's.
create function private.forget_former_account()
returns trigger
language plpgsql
set search_path = ''
as $$
begin
  new.status := case when new.invited_at is null then 'imported' else 'invited' end;
  new.joined_by := null;
  new.joined_at := null;
  return new;
end;
$$;

-- Named to run before forget_former_address, which then takes back an invitation to that address.
create trigger forget_former_account
before update of contact_email on public.supporter_contacts
for each row
when (
  old.joined_by = 'address'
  and private.address_key(old.contact_email) is distinct from private.address_key(new.contact_email)
)
execute function private.forget_former_account();
