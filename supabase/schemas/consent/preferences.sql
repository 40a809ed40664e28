-- What people choose for themselves: in their account, or by the link in an e-mail.

-- As contact_consents, for an account: a row for each answer, and a withdrawal is a later row.
create table private.account_consents (
  id bigint generated always as identity primary key,
  user_id uuid not null references auth.users on delete cascade,
  channel text not null check (channel in ('email', 'text')),
  address text not null,
  granted boolean not null,
  wording text not null check (char_length(wording) between 1 and 1000),
  given_where text not null,
  given_at timestamptz not null default now()
);

create index on private.account_consents (user_id, channel, id);

alter table private.account_consents enable row level security;

create view private.current_account_consents with (security_invoker) as
select distinct on (user_id, channel) user_id, channel, address, granted
from private.account_consents
order by user_id, channel, id desc;

-- An unverified account may not be its address's owner, so it is not told of an opt-out.
create function public.get_message_preferences()
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select jsonb_build_object(
    'email_updates',
    coalesce(by_email.granted, false)
      and not (profile.email_verified and private.has_opted_out(profile.email)),
    'text_updates', coalesce(by_text.granted, false),
    'phone', by_text.address
  )
  from public.profiles as profile
  left join private.current_account_consents as by_email
    on (by_email.user_id, by_email.channel) = (profile.user_id, 'email')
    and private.address_key(by_email.address) = private.address_key(profile.email)
  left join private.current_account_consents as by_text
    on (by_text.user_id, by_text.channel) = (profile.user_id, 'text')
  where profile.user_id = (select private.require_user());
$$;

-- The wordings are those shown beside the two boxes. Only a change is recorded, and only a
-- verified account makes or lifts its address's opt-out.
create function public.set_message_preferences(
  email_updates boolean,
  text_updates boolean,
  email_wording text,
  text_wording text,
  phone text default null
)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  earlier jsonb := public.get_message_preferences();
  number text := coalesce(nullif(btrim(phone), ''), earlier ->> 'phone');
  person public.profiles;
begin
  select * into person from public.profiles where user_id = auth.uid();
  if text_updates and private.is_phone(number) is not true then
    raise sqlstate 'PT400' using message = 'Enter a whole phone number to get texts.';
  end if;

  if email_updates <> (earlier -> 'email_updates')::boolean then
    insert into private.account_consents (user_id, channel, address, granted, wording, given_where)
    values (person.user_id, 'email', person.email, email_updates, email_wording, 'My Account');

    if person.email_verified then
      perform private.know_address(person.email);
      update private.addresses
      set opted_out_at = case when not email_updates then now() end
      where address = private.address_key(person.email);
    end if;
  end if;

  if text_updates <> (earlier -> 'text_updates')::boolean
    or text_updates and number <> earlier ->> 'phone'
  then
    insert into private.account_consents (user_id, channel, address, granted, wording, given_where)
    values (person.user_id, 'text', number, text_updates, text_wording, 'My Account');
  end if;
  return public.get_message_preferences();
end;
$$;

grant execute on function public.get_message_preferences, public.set_message_preferences
to authenticated;

-- The token was sent to the address alone, so whoever has it reads that mailbox. False when it is
-- nobody's.
create function public.set_opt_out(token uuid, is_opted_out boolean)
returns boolean
language plpgsql
security definer
set search_path = ''
as $$
begin
  update private.addresses
  set opted_out_at = case when is_opted_out then coalesce(opted_out_at, now()) end
  where unsubscribe_token = token;
  return found;
end;
$$;

grant execute on function public.set_opt_out to service_role;
