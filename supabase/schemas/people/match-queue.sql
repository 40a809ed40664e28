-- Records wait here to be matched, so that no phone or visitor waits for it. The function `match-people`
-- claims them, finds their candidates (match-candidates.sql) and records its verdicts (match-verdicts.sql).

-- A record has a row for each change. Writers only add rows, so none waits for the job's locks.
create table private.match_queue (
  id bigint generated always as identity,
  -- What has just arrived is at 0, and goes before a pass over everyone, at 1. A claim adds 2, so that a
  -- batch that fails goes to the back.
  turn integer not null default 0,
  record_id uuid not null,
  -- What a correction changed.
  former_name text,
  has_new_email boolean not null default false,
  has_new_address boolean not null default false,
  -- The matcher itself asked for it, so it asks for no more in turn.
  is_second_look boolean not null default false,
  claimed_at timestamptz,
  primary key (turn, id)
);

alter table private.match_queue enable row level security;

create function private.queue_added_records()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  if tg_table_name = 'profiles' then
    insert into private.match_queue (record_id) select user_id from added;
  else
    insert into private.match_queue (record_id) select id from added;
  end if;
  return null;
end;
$$;

-- Its argument is the table's id column.
create function private.queue_changed_record()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  former jsonb := to_jsonb(old);
  changed text[] := array(
    select key from jsonb_each(to_jsonb(new)) where value is distinct from former -> key
  );
begin
  insert into private.match_queue (record_id, former_name, has_new_email, has_new_address)
  values (
    (former ->> tg_argv[0])::uuid,
    case when changed && '{name,contact_name,first_name,last_name}' then
      concat_ws(' ', former ->> 'name', former ->> 'contact_name', former ->> 'first_name', former ->> 'last_name')
    end,
    changed && '{email,contact_email}',
    changed && '{address,street_address,city,zip_code}'
  );
  return null;
end;
$$;

do $$
declare
  source record;
begin
  for source in
    select
      name, id_column,
      string_agg(attname, ', ' order by attname) as columns,
      string_agg(format('old.%1$I is distinct from new.%1$I', attname), ' or ' order by attname) as has_changed
    from (table private.record_tables union all values ('public.activists', 'user_id')) as tables
    join pg_attribute on attrelid = name::regclass
    where name <> 'private.voters'
      and attname in (
        'name', 'contact_name', 'first_name', 'last_name', 'email', 'contact_email', 'phone',
        'contact_phone_number', 'address', 'street_address', 'city', 'zip_code', 'email_verified',
        'contact_verification_status', 'supporter_id', 'converted_to_user_id', 'converted_user_id', 'archived_at'
      )
    group by name, id_column
  loop
    execute format(
      'create trigger queue_changed_record after update of %s on %s for each row
      when (%s) execute function private.queue_changed_record(%L)',
      source.columns, source.name, source.has_changed, source.id_column
    );
    continue when source.name = 'public.activists';
    execute format(
      'create trigger queue_added_records after insert on %s referencing new table as added
      for each statement execute function private.queue_added_records()',
      source.name
    );
  end loop;
end;
$$;

-- For when the voter list has changed, or a restore has written rows with no triggers.
create function private.match_everyone_again()
returns void
language sql
set search_path = ''
as $$
  delete from private.match_queue where turn = 1;
  insert into private.match_queue (turn, record_id)
  select 1, id from private.records where kind <> 'voter' order by created_at;
$$;

-- One batch is out at a time, so that a slow verdict never follows a newer one. A claim lapses after a
-- minute, in case its worker dies.
create function public.claim_records_to_match(batch_size integer)
returns jsonb
language plpgsql
security definer
set search_path = ''
set enable_seqscan = off
set max_parallel_workers_per_gather = 0
set plan_cache_mode = force_generic_plan
as $$
declare
  claimed private.match_queue[];
begin
  if not pg_try_advisory_xact_lock(hashtextextended('match queue', 0))
    or exists (select from private.match_queue where turn >= 2 and claimed_at > now() - interval '1 minute')
  then
    return null;
  end if;

  with taken as (
    update private.match_queue as entry
    set turn = turn + 2, claimed_at = now()
    where ctid = any (array(select ctid from private.match_queue order by turn, id limit least(batch_size, 1000)))
    returning entry
  )
  select array_agg(entry) into claimed from taken;
  if claimed is null then
    return null;
  end if;
  perform private.analyze_what_has_grown();

  return jsonb_build_object(
    'tickets', array(select id from unnest(claimed)),
    'records', array(
      select to_jsonb(described) || to_jsonb(history) || jsonb_build_object('ties', array(
        select to_jsonb(tie) from private.ties_of(described.id) as tie
      ))
      from (
        select
          record_id,
          (array_agg(former_name order by id) filter (where former_name is not null))[1] as former_name,
          bool_or(has_new_email) as has_new_email,
          bool_or(has_new_address) as has_new_address
        from unnest(claimed)
        group by record_id
      ) as history
      join private.records_to_match(array(select record_id from unnest(claimed))) as described
        on described.id = history.record_id
    )
  );
end;
$$;

grant execute on function public.claim_records_to_match to service_role;
