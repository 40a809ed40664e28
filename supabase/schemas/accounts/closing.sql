-- The end of an account, whether its owner deletes it or staff erase them.

-- For one whose contacts must go in steps first: see account-work.sql. From here on nobody can sign in to it,
-- its address is free, it names nobody, and a restore counts it as deleted.
create function private.empty_account(account uuid)
returns void
language plpgsql
set search_path = ''
as $$
begin
  insert into private.account_work (user_id, is_closing)
  values (account, true)
  on conflict (user_id) do update set is_closing = true;
  insert into private.removals (kind, id_hash) values ('account', private.hash_secret(account::text)) on conflict do nothing;
  update public.activists
  set (is_active, precinct_id, address, city, state, zip_code) = (false, null, null, null, null, null)
  where user_id = account;

  delete from auth.sessions where user_id = account;
  delete from auth.identities where user_id = account;
  perform private.set_login_address(account, null);
  update auth.users set (encrypted_password, raw_user_meta_data) = ('', '{}') where id = account;

  perform private.remember_places_of(user_id, private.name_of(person)) from public.profiles as person where user_id = account;
  update public.profiles
  set (first_name, last_name, phone, allow_name_featured, languages) = ('Former', 'member', null, false, '{}')
  where user_id = account;
end;
$$;

-- Foreign keys and triggers do most of it: see delete_personal_contacts. An opt-out stays.
create function private.close_account(account uuid)
returns void
language plpgsql
set search_path = ''
as $$
begin
  delete from private.messages where sender = account and status = 'waiting';
  if exists (select from public.supporter_contacts where supporter_id = account offset private.contacts_in_a_step())
    or exists (select from private.handovers where user_id = account)
  then
    perform private.empty_account(account);
  else
    delete from auth.users where id = account;
  end if;
end;
$$;
