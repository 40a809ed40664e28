-- What a sign-up's metadata asks for. It is the client's word: whatever in it is not valid is
-- passed over, and the account is made all the same.

-- The precinct is a guess: the one in which most of the ZIP code's people live.
create function private.record_home(person uuid, metadata jsonb)
returns void
language sql
set search_path = ''
as $$
  update public.activists
  set
    address = private.typed_line(metadata, 'address', 300),
    city = private.typed_line(metadata, 'city', 100),
    state = private.typed_line(metadata, 'state', 50),
    zip_code = typed.zip_code,
    precinct_id = (
      select precinct_id
      from public.zip_code_precincts as area
      where area.zip_code = typed.zip_code
        and is_primary
    )
  from substring(metadata ->> 'zip_code' from '^ *([0-9]{5})(?:[- ]?[0-9]{4})? *$')
    as typed (zip_code)
  where user_id = person;
$$;

-- Nothing yet shows that the address is theirs.
create function private.record_sign_up_consent(person uuid, metadata jsonb)
returns void
language sql
set search_path = ''
as $$
  select private.record_consent(address, channel, true, 'unproven', wording #>> '{}', 'Sign-up', person)
  from public.profiles as profile,
    lateral (
      values
        ('email', profile.email, private.is_email(profile.email), metadata -> 'email_consent'),
        ('text', profile.phone, private.is_phone(profile.phone), metadata -> 'sms_consent')
    ) as answer (channel, address, is_reachable, wording)
  where profile.user_id = person
    and is_reachable
    and jsonb_typeof(wording) = 'string'
    and char_length(wording #>> '{}') between 1 and 1000;
$$;

create function private.finish_sign_up()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  metadata jsonb := new.raw_user_meta_data;
begin
  perform private.redeem_invitation_code(new.id, metadata ->> 'invitation_code');
  perform private.record_home(new.id, metadata);
  perform private.record_sign_up_consent(new.id, metadata);

  -- An invitation was addressed to this person, so it comes before a link that anyone may share.
  perform public.accept_invitation(new.id, metadata ->> 'contact_token');
  perform private.record_referral(user_id, new.id)
  from public.activists
  where referral_code = lower(btrim(metadata ->> 'ref'));

  if private.is_email(new.email) then
    perform private.send_verification(new.id);
  end if;
  return null;
end;
$$;

-- Triggers run in the order of their names, so this follows create_profile. The demo's accounts
-- have no mailboxes, and no client can write the metadata that marks them.
create trigger finish_sign_up
after insert on auth.users
for each row
when (new.raw_app_meta_data ->> 'demo' is null)
execute function private.finish_sign_up();
