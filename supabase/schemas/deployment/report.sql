-- What `porchlight doctor` asks of the database.

create function public.get_schema_versions()
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  return to_jsonb(array(select version from supabase_migrations.schema_migrations order by version));
end;
$$;

-- Null where there is no pg_cron. The Vault's secrets leave it only as digests.
create function private.schedule_report()
returns jsonb
language plpgsql
stable
set search_path = ''
as $$
begin
  if to_regclass('cron.job') is null then
    return null;
  end if;
  return jsonb_build_object(
    'active_jobs', array(select jobname from cron.job where active),
    'has_run_lately', exists (
      select
      from cron.job_run_details
      where status = 'succeeded'
        and end_time > now() - interval '5 minutes'
    ),
    'secret_digests', (
      select coalesce(jsonb_object_agg(name, encode(private.hash_secret(rtrim(decrypted_secret, '/')), 'hex')), '{}')
      from vault.decrypted_secrets
      where name in ('project_url', 'secret_key')
    )
  );
end;
$$;

create function public.get_deployment_report()
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  return jsonb_build_object(
    'tables_without_rls', array(
      select oid::regclass::text
      from pg_class
      where relnamespace in ('public'::regnamespace, 'private'::regnamespace)
        and relkind in ('r', 'p')
        and not relrowsecurity
      order by 1
    ),
    'checks_sessions', private.api_checks_sessions(),
    'staff', (select count(*) from public.profiles where role = 'staff'),
    'quizzes', (select count(*) from public.quizzes),
    'demo_accounts', (select count(*) from auth.users where raw_app_meta_data ->> 'demo' = 'true'),
    'sample_rows',
      (select count(*) from public.events where location like '% (sample)')
      + (select count(*) from public.news_articles where publication_name like '% (sample)')
      + (select count(*) from public.supporter_contacts where source like '% (sample)')
      + (select count(*) from private.voters where regn_num like 'SAMPLE-%'),
    'mail', (
      select jsonb_build_object(
        'is_stopped', is_off or held_since is not null,
        'overdue_codes', (
          select count(*)
          from private.messages
          where status = 'waiting'
            and is_code
            and created_at < now() - interval '5 minutes'
        ),
        'last_failure', (
          select reason
          from private.messages
          where status = 'waiting'
            and reason is not null
          order by created_at desc
          limit 1
        )
      )
      from private.mail_state
    ),
    'schedule', private.schedule_report()
  );
end;
$$;

grant execute on function public.get_schema_versions, public.get_deployment_report to service_role;
