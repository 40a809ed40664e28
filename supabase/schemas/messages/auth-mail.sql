-- Auth's Send Email hook: see config.toml. A password reset then takes the outbox like any other
-- message, with the campaign's template and provider, and Auth needs no SMTP server of its own.

-- Each reset brings a new code to guess at, and fills someone's inbox. Gives the refusal, or null.
create function private.reset_obstacle(address text)
returns text
language sql
stable
set search_path = ''
as $$
  select case
    when count(*) >= 10 then 'That is all the reset e-mails for today. Use the latest, or ask again tomorrow.'
    when count(*) filter (where created_at > now() - interval '1 hour') >= 3
      then 'That is three reset e-mails in an hour. Use the latest, or ask again later.'
  end
  from private.messages
  where recipient = private.address_key(address)
    and kind = 'password-reset'
    and created_at > now() - interval '1 day';
$$;

-- On an error Auth keeps the earlier code.
create function private.send_auth_email(event jsonb)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  email jsonb := event -> 'email_data';
  obstacle text := private.reset_obstacle(event #>> '{user, email}');
begin
  if email ->> 'email_action_type' is distinct from 'recovery' then
    return '{"error": {"http_code": 422, "message": "Auth sends only password resets here."}}';
  elsif obstacle is not null then
    return jsonb_build_object('error', jsonb_build_object('http_code', 429, 'message', obstacle));
  end if;
  perform private.queue_email(
    'password-reset',
    event #>> '{user, email}',
    jsonb_build_object('code', email -> 'token', 'token_hash', email -> 'token_hash')
  );
  return '{}';
end;
$$;

do $$
begin
  if to_regrole('supabase_auth_admin') is not null then
    grant usage on schema private to supabase_auth_admin;
    grant execute on function private.send_auth_email to supabase_auth_admin;
  end if;
end;
$$;
