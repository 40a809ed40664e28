-- Compiling one of our queries takes PostgreSQL longer than running it. PostgREST gives each request
-- the settings of its role. The embedded backend has supabase/local/request-overhead.ts.

do $$
begin
  if to_regrole('authenticator') is null then
    return;
  end if;
  alter role anon set jit = off;
  alter role authenticated set jit = off;
  alter role service_role set jit = off;
  notify pgrst, 'reload config';
exception when insufficient_privilege then
  raise warning 'JIT stays as it is: %', sqlerrm;
end;
$$;
