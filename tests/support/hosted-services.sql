-- Stand-ins for what only Supabase has, with the documented signatures. They record, and do nothing.

alter table auth.users add instance_id uuid;

create schema vault;
create table vault.decrypted_secrets (name text primary key, decrypted_secret text);

create schema cron;
create table cron.job (jobname text primary key, schedule text, command text, active boolean default true);
create table cron.job_run_details (status text, end_time timestamptz);
create function cron.schedule(job_name text, schedule text, command text)
returns bigint
language sql
as $$
  insert into cron.job values (job_name, schedule, command)
  on conflict (jobname) do update set schedule = excluded.schedule, command = excluded.command
  returning 1;
$$;

create schema net;
create table net.requests (url text, body jsonb, headers jsonb);
create function net.http_post(
  url text,
  body jsonb default '{}',
  params jsonb default '{}',
  headers jsonb default '{"Content-Type": "application/json"}',
  timeout_milliseconds integer default 5000
)
returns bigint
language sql
as $$
  insert into net.requests values (url, body, headers) returning 1;
$$;

create schema realtime;
create table realtime.messages (topic text, extension text, payload jsonb, event text, private boolean);
alter table realtime.messages enable row level security;
create function realtime.topic() returns text return current_setting('realtime.topic', true);
create function realtime.send(payload jsonb, event text, topic text, private boolean default true)
returns void
language sql
as $$
  insert into realtime.messages values (topic, 'broadcast', payload, event, private);
$$;

grant usage on schema vault, cron, net, realtime to project_owner;
grant all on all tables in schema vault, cron, net, realtime to project_owner;
grant usage on schema realtime to anon, authenticated;
grant select, insert on realtime.messages to anon, authenticated;
