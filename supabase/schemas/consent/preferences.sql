-- What people choose for themselves: in their account, or by the link in an e-mail.

-- An account's own last answer on a channel.
create function private.own_answer(account uuid, way text)
returns private.consent_ledger
language sql
stable
set search_path = ''
as $$
  select *
  from private.consent_ledger
  where (record_id, channel) = (account, way)
    and answer in ('yes', 'no')
    and said_by in ('proven', 'unproven')
  order by given_at desc, id desc
  limit 1;
$$;

-- Only a verified address is known to be theirs. Of any other, and of a number, they are told their own
-- answer and nothing that someone else has said.
create function public.get_message_preferences()
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select jsonb_build_object(
    'email_updates',
    case
      when profile.email_verified then private.standing(profile.email, 'email') = 'agreed'
      else coalesce(by_email.answer = 'yes' and by_email.address = private.address_key(profile.email), false)
    end,
    'text_updates', exists (select from private.unretracted_yeses where id = by_text.id),
    'phone', by_text.typed_as,
    'email_bounces', profile.email_verified and private.has_bounced(profile.email)
  )
  from public.profiles as profile,
    private.own_answer(profile.user_id, 'email') as by_email,
    private.own_answer(profile.user_id, 'text') as by_text
  where profile.user_id = (select private.require_user());
$$;

-- The wordings are those shown beside the two boxes. Only a change is recorded.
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
  had_texts boolean := earlier -> 'text_updates';
  person public.profiles;
begin
  select * into person from public.profiles where user_id = auth.uid();
  if text_updates and private.is_phone(number) is not true then
    raise sqlstate 'PT400' using message = 'Enter a whole phone number to get texts.';
  elsif text_updates and not private.is_textable(number) then
    raise sqlstate 'PT400' using message = 'Texts go only to U.S. and Canadian numbers, with no extension.';
  elsif text_updates and number is distinct from earlier ->> 'phone' then
    -- Nothing proves a number, so one account could otherwise subscribe or silence a whole phone book.
    if public.count_use('own number', person.user_id::text, 10, 86400) > 0 then
      raise sqlstate 'PT429' using message = 'That was ten numbers today. You can try again tomorrow.';
    end if;
  end if;

  -- A box that stays off is a no again, if a form has lifted the last one. It hangs on no record, so that the
  -- account learns nothing of that form.
  perform private.record_consent(typed_as, channel, false, 'unproven', wording, 'My Account')
  from (
    values ('email', email_updates or person.email_verified), ('text', text_updates)
  ) as box (way, is_passed_over), private.own_answer(person.user_id, way)
  where not is_passed_over
    and answer = 'no'
    and (channel = 'text' or address = private.address_key(person.email))
    and private.standing(typed_as, channel) <> 'opted_out';

  if email_updates <> (earlier -> 'email_updates')::boolean then
    perform private.record_consent(
      person.email, 'email', email_updates, case when person.email_verified then 'proven' else 'unproven' end,
      email_wording, 'My Account', person.user_id
    );
  end if;

  if had_texts and not text_updates then
    -- For the number that was getting them, whatever the field holds now.
    perform private.record_consent(
      earlier ->> 'phone', 'text', false, 'unproven', text_wording, 'My Account', person.user_id
    );
  elsif text_updates and (not had_texts or number <> earlier ->> 'phone') then
    perform private.void_consent(person.user_id, 'The number was changed.', 'My Account', 'text');
    update public.leads set sms_consent = null where converted_to_user_id = person.user_id and sms_consent is not null;
    perform private.record_consent(number, 'text', true, 'unproven', text_wording, 'My Account', person.user_id);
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
declare
  mailbox text := (select address from private.addresses where unsubscribe_token = token);
  way text := private.channel_of(mailbox);
  said text[] := array(select said_by from private.opt_outs where (address, channel) = (mailbox, way));
begin
  if mailbox is null then
    return false;
  elsif is_opted_out and 'proven' <> all (said) then
    perform private.record_consent(mailbox, way, false, 'proven', 'Unsubscribe', 'Link in an e-mail');
  elsif not is_opted_out and said <> '{}' then
    perform private.lift_opt_out(mailbox, way, 'Subscribe again', 'Link in an e-mail');
  end if;
  return true;
end;
$$;

grant execute on function public.set_opt_out to service_role;
