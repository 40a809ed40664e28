-- Applies a phone's queued mutations: once each, in order, as the caller.
--
-- The mutation `contact.add`, version 1, is handled by
-- `mutations.contact_add_v1(input jsonb, made_at timestamptz)`. A handler may have a twin,
-- `mutations.contact_add_v1_many(inputs jsonb[], made_at timestamptz[])`, for several in a row.

create table private.sync_receipts (
  user_id uuid not null references auth.users on delete cascade,
  mutation_id uuid not null,
  applied_at timestamptz not null default now(),
  -- Its place in one phone's work, and the time that it was given: see sync/order.sql.
  sender text,
  turn bigint,
  made_at timestamptz,
  primary key (user_id, mutation_id)
);

create index on private.sync_receipts (user_id, sender, turn) where sender is not null;

alter table private.sync_receipts enable row level security;
grant select, insert on private.sync_receipts to authenticated;

create policy "people read their own receipts"
on private.sync_receipts
for select to authenticated
using (user_id = (select auth.uid()));

create policy "people write their own receipts"
on private.sync_receipts
for insert to authenticated
with check (user_id = (select auth.uid()));

-- How a handler says no. The reason is a code that the app puts into words.
create function private.refuse(reason text)
returns void
language plpgsql
set search_path = ''
as $$
begin
  raise check_violation using constraint = reason, message = reason;
end;
$$;

create function private.mutation_handler(mutation jsonb, suffix text default '')
returns regproc
language sql
stable
return to_regproc(format(
  'mutations.%I',
  replace(mutation ->> 'name', '.', '_') || '_v' || (mutation ->> 'version') || suffix
));

-- Whether this push is a deactivated person's: see contacts/held-contacts.sql.
create function private.is_taking_late_work()
returns boolean
language sql
stable
return coalesce(current_setting('porchlight.late_work', true) = 'on', false);

-- Whether this mutation was applied once before, to a database that has been lost since.
create function private.is_replaying()
returns boolean
language sql
stable
return coalesce(current_setting('porchlight.replay', true) = 'true', false);

create function private.apply_mutation(mutation jsonb)
returns jsonb
language plpgsql
set search_path = ''
as $$
declare
  handler regproc := private.mutation_handler(mutation);
  made_at timestamptz := mutation ->> 'made_at';
  input jsonb;
begin
  if handler is null then
    return jsonb_build_object('status', 'unknown');
  end if;

  insert into private.sync_receipts (user_id, mutation_id, sender, turn, made_at)
  values (auth.uid(), (mutation ->> 'id')::uuid, mutation ->> 'sender', (mutation ->> 'turn')::bigint, made_at)
  on conflict do nothing;

  if found then
    if private.is_taking_late_work() then
      perform private.admit_late_mutation(mutation);
    end if;
    if mutation ? 'is_replay' or private.is_replaying() then
      perform set_config('porchlight.replay', coalesce(mutation ->> 'is_replay', ''), true);
    end if;
    -- After a restore, some of it may have to wait, or have been replaced: see restore/waiting-work.sql.
    input := private.input_to_apply(mutation, made_at);
    if input is not null then
      execute format('select %s($1, $2)', handler) using input, made_at;
    end if;
  end if;
  return jsonb_build_object('status', 'applied');
end;
$$;

-- Mutations of one kind, in a few statements instead of a few for each. False, with nothing done,
-- if they must go one by one.
create function private.apply_run(run jsonb[])
returns boolean
language plpgsql
set search_path = ''
as $$
declare
  handler regproc := private.mutation_handler(run[1], '_many');
  inputs jsonb[];
  times timestamptz[];
begin
  if handler is null or private.is_taking_late_work() then
    return false;
  end if;

  with sent as (
    select distinct on (1)
      (mutation ->> 'id')::uuid as mutation_id, mutation, place, (mutation ->> 'made_at')::timestamptz as made_at
    from unnest(run) with ordinality as listed (mutation, place)
    order by 1, place
  ),
  fresh as (
    insert into private.sync_receipts (user_id, mutation_id, sender, turn, made_at)
    select (select auth.uid()), mutation_id, mutation ->> 'sender', (mutation ->> 'turn')::bigint, made_at
    from sent
    on conflict do nothing
    returning mutation_id
  )
  select
    array_agg(mutation -> 'input' order by place),
    array_agg(made_at order by place)
  into inputs, times
  from sent
  join fresh using (mutation_id);

  perform set_config('porchlight.replay', coalesce(run[1] ->> 'is_replay', ''), true);
  execute format('select %s($1, $2)', handler) using inputs, times;
  return true;
end;
$$;

-- The batch in order, cut wherever the kind of mutation changes.
create function private.runs_of(batch jsonb)
returns setof jsonb[]
language plpgsql
immutable
set search_path = ''
as $$
declare
  mutation jsonb;
  run jsonb[];
begin
  for mutation in select jsonb_array_elements(batch) loop
    if run is not null
      and (mutation -> 'name', mutation -> 'version', mutation -> 'is_replay')
        is distinct from (run[1] -> 'name', run[1] -> 'version', run[1] -> 'is_replay')
    then
      return next run;
      run := null;
    end if;
    run := run || mutation;
  end loop;
  if run is not null then
    return next run;
  end if;
end;
$$;

-- Passing trouble fails the whole request, and the phone sends it again.
create function private.apply_or_refuse_mutation(mutation jsonb)
returns jsonb
language plpgsql
set search_path = ''
as $$
declare
  broken_rule text;
begin
  return private.apply_mutation(mutation);
exception
  when others or assert_failure then
    if private.is_passing_trouble(sqlstate) then
      raise;
    end if;
    get stacked diagnostics broken_rule = constraint_name;
    return private.answer_to_error(mutation, sqlstate, broken_rule);
end;
$$;

create function private.apply_batch(batch jsonb, isolate boolean)
returns jsonb
language plpgsql
set search_path = ''
as $$
declare
  run jsonb[];
  is_run_applied boolean;
  mutation jsonb;
  result jsonb;
  results jsonb[] := '{}';
  waiting text[] := private.waiting_for_code(batch);
  not_applied text[] := '{}';
begin
  for run in select private.runs_of(batch) loop
    is_run_applied := false;
    if cardinality(run) > 1 and not_applied || waiting = '{}' and not isolate then
      is_run_applied := private.apply_run(run);
    end if;

    foreach mutation in array run loop
      if is_run_applied then
        result := '{"status": "applied"}';
      -- `after` names the earlier mutations of this batch that this one depends on.
      elsif mutation -> 'after' ?| not_applied or mutation ->> 'id' = any (waiting) then
        result := '{"status": "held"}';
      elsif isolate then
        result := private.apply_or_refuse_mutation(mutation);
      else
        result := private.apply_mutation(mutation);
      end if;

      if result ->> 'status' <> 'applied' then
        not_applied := not_applied || (mutation ->> 'id');
        perform private.note_setback(mutation, has_failed => false) where not mutation ? 'seq';
      end if;
      results := results || (result || jsonb_build_object('id', mutation -> 'id'));
    end loop;
  end loop;
  return to_jsonb(results);
end;
$$;

-- Definer, since callers cannot read auth.users; it tells them only of themselves.
create function private.account_created_at()
returns timestamptz
language sql
stable
security definer
set search_path = ''
as $$
  select created_at
  from auth.users
  where id = auth.uid();
$$;

create function private.lock_pushes_of(person uuid)
returns void
language sql
set search_path = ''
as $$
  select pg_advisory_xact_lock(hashtextextended('sync_push ' || person, 0));
$$;

create function public.sync_push(
  mutations jsonb,
  generation text default null,
  shapes jsonb default null
)
returns jsonb
language plpgsql
set search_path = ''
as $$
declare
  caller uuid := private.require_user();
  results jsonb;
begin
  if shapes <> '[]' then
    mutations := private.unpack(mutations, shapes);
  end if;
  perform private.check_batch(mutations);
  -- These may build on what a restore has undone, which the phone must send again first.
  if generation <> private.generation() then
    return jsonb_build_object('generation', private.generation());
  end if;
  -- Without this, a deleted account's live token would see all its work refused.
  if private.account_created_at() is null then
    raise sqlstate 'PT401' using message = 'This account no longer exists.';
  end if;

  -- A retry waits for the slow request that it repeats, and one person's two phones
  -- cannot deadlock on the same contacts.
  perform private.lock_pushes_of(caller);
  perform private.forget_wiped_work(mutations);
  mutations := private.dated(mutations);
  perform private.apply_waiting_work();
  if private.is_deactivated(caller) then
    perform private.begin_late_work(mutations);
  else
    perform private.release_contacts_named_by(mutations);
  end if;

  -- More than 64 sub-transactions slow all of Postgres, so the batch is tried whole first.
  begin
    results := private.apply_batch(mutations, isolate => false);
  exception
    when others or assert_failure then
      if private.is_passing_trouble(sqlstate) then
        raise;
      end if;
      results := private.apply_batch(mutations, isolate => true);
  end;

  if private.is_taking_late_work() then
    perform private.end_late_work();
  end if;
  perform private.apply_waiting_work();
  -- Last, since it takes the links' lock, under which no contact's row may be waited for.
  perform private.link_sign_ups();
  return results;
end;
$$;

grant execute on function
  private.refuse,
  private.mutation_handler,
  private.is_taking_late_work,
  private.is_replaying,
  private.apply_mutation,
  private.apply_run,
  private.runs_of,
  private.apply_or_refuse_mutation,
  private.apply_batch,
  private.account_created_at,
  private.lock_pushes_of,
  public.sync_push
to authenticated;
