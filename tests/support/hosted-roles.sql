-- The roles of a hosted Supabase project, from its documentation. project_owner stands for its
-- `postgres`, which runs the migrations and is no superuser.

do $$
begin
  if to_regrole('project_owner') is null then
    create role project_owner login password 'project-owner' bypassrls createrole
      in role anon, authenticated, service_role;
    create role supabase_auth_admin;
    create role authenticator;
    grant authenticator to project_owner with admin option;
    grant set on parameter "pgrst.db_pre_request" to project_owner;
    grant set on parameter session_replication_role to project_owner;
  end if;
  execute format('grant create on database %I to project_owner', current_database());
end;
$$;

alter schema public owner to project_owner;
grant usage on schema auth, storage, extensions, supabase_migrations to project_owner;
grant all on all tables in schema auth, storage, supabase_migrations to project_owner;
grant usage on schema auth to supabase_auth_admin;
grant all on all tables in schema auth to supabase_auth_admin;

-- As in older projects, where all that is new starts open. Newer ones grant nothing.
alter default privileges for role project_owner in schema public
  grant all on tables to anon, authenticated, service_role;
alter default privileges for role project_owner in schema public
  grant all on functions to anon, authenticated, service_role;
alter default privileges for role project_owner in schema public
  grant all on sequences to anon, authenticated, service_role;
