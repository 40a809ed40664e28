-- An access token outlives its session by up to an hour, so each request asks whether the session
-- that it names is still there. Edge functions ask Auth: see functions/_shared/caller.ts.

create function private.current_session()
returns uuid
language sql
stable
return (auth.jwt() ->> 'session_id')::uuid;

create function private.has_session_ended()
returns boolean
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  named uuid := private.current_session();
begin
  return named is not null and not exists (select from auth.sessions where id = named);
end;
$$;

grant execute on function private.has_session_ended to authenticated;

-- The API runs this before every request for a table or an RPC, so no new one can be forgotten.
-- It runs as the caller, and a visitor cannot reach `private`.
create function public.check_session()
returns void
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  if private.has_session_ended() then
    raise sqlstate 'PT401' using message = 'Your session has ended. Sign in again.';
  end if;
end;
$$;

grant execute on function public.check_session to anon, authenticated, service_role;

create function private.api_checks_sessions()
returns boolean
language sql
stable
set search_path = ''
as $$
  select exists (
    select
    from pg_db_role_setting
    where setrole = to_regrole('authenticator')
      and 'pgrst.db_pre_request=public.check_session' = any (setconfig)
  );
$$;

-- Only on Supabase. The embedded backend makes the call in supabase/local/request-overhead.ts.
do $$
begin
  if to_regnamespace('vault') is not null and not private.api_checks_sessions() then
    alter role authenticator set pgrst.db_pre_request = 'public.check_session';
    notify pgrst, 'reload config';
  end if;
end;
$$;

-- Storage does not go through that API.
create policy "an ended session reaches no file"
on storage.objects
as restrictive
for all to authenticated
using (not (select private.has_session_ended()));
