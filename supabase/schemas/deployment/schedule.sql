-- On Supabase, pg_cron calls each background function while it has work. A call that pg_net loses in
-- a crash is made again at the next tick. The embedded backend has timers of its own.

-- `supabase db push` puts both secrets in the Vault: see config.toml.
create function private.call_function(name text)
returns void
language plpgsql
set search_path = ''
as $$
begin
  perform net.http_post(
    url => rtrim(project.decrypted_secret, '/') || '/functions/v1/' || call_function.name,
    headers => jsonb_build_object('content-type', 'application/json', 'apikey', key.decrypted_secret),
    timeout_milliseconds => 150000
  )
  from vault.decrypted_secrets as project, vault.decrypted_secrets as key
  where project.name = 'project_url'
    and key.name = 'secret_key';
end;
$$;

do $$
begin
  if to_regnamespace('vault') is null then
    return;
  end if;
  if to_regnamespace('cron') is null then
    create extension pg_cron with schema pg_catalog;
  end if;
  if to_regnamespace('net') is null then
    create extension pg_net with schema extensions;
  end if;

  -- Often, since people wait for their codes.
  perform cron.schedule('dispatch-messages', '5 seconds', $job$
    select private.call_function('dispatch-messages')
    where exists (select from private.released_messages where due_at <= now())
      or exists (select from private.due_shift_mail)
      or exists (select from private.rsvp_claims where held_until <= now())
      or exists (select from private.due_nightly_reports(now()))
  $job$);
  perform cron.schedule('match-people', '2 seconds', $job$
    select private.call_function('match-people')
    where exists (select from private.match_queue)
  $job$);
  perform cron.schedule('place-contacts', '* * * * *', $job$
    select private.call_function('place-contacts')
    where exists (select from private.contact_homes where due_at <= now())
      or exists (select from private.contacts_to_follow)
      or exists (select from private.door_sign_ups where due_at <= now())
  $job$);
  perform cron.schedule('place-doors', '*/3 * * * *', $job$
    select private.call_function('place-doors')
    where exists (select from private.doors where longitude is null)
  $job$);
  perform cron.schedule('refresh-phone-banks', '* * * * *', $job$
    select private.call_function('refresh-phone-banks')
    where exists (select from private.banks_to_refresh())
  $job$);
  perform cron.schedule('fold-tallies', '5 seconds', $job$
    select public.fold_tallies(4000) where exists (select from private.work_marks)
  $job$);
  -- As the service, because a restore keeps only the changes that were made in one of the API's roles.
  perform cron.schedule('continue-work', '2 seconds', $job$
    select public.continue_work() from set_config('role', 'service_role', true)
  $job$);
  -- pg_cron keeps a row for every run.
  perform cron.schedule('forget-job-runs', '17 8 * * *', $job$
    delete from cron.job_run_details where end_time < now() - interval '2 days'
  $job$);
end;
$$;
