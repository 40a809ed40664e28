-- Auth's Send Email hook: see config.toml. A password reset then takes the outbox like any other
-- message, with the campaign's template and provider, and Auth needs no SMTP server of its own.

create function private.send_auth_email(event jsonb)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  email jsonb := event -> 'email_data';
begin
  if email ->> 'email_action_type' is distinct from 'recovery' then
    return '{"error": {"http_code": 422, "message": "Auth sends only password resets here."}}';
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
