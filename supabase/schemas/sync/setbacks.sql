-- What becomes of a mutation that is not applied. The tries are counted here and not on the phone, so
-- that a phone of any version gets past a handler that keeps raising.

create table private.sync_setbacks (
  user_id uuid not null references auth.users on delete cascade,
  mutation_id uuid not null,
  -- For when it is sent again: see private.dated.
  made_at timestamptz,
  failures integer not null default 0,
  primary key (user_id, mutation_id)
);

alter table private.sync_setbacks enable row level security;

-- Null for what is no id.
create function private.mutation_id(mutation jsonb)
returns uuid
language sql
immutable
return case
  when translate(mutation ->> 'id', '123456789abcdefABCDEF', '000000000000000000000')
    = '00000000-0000-0000-0000-000000000000'
  then (mutation ->> 'id')::uuid
end;

-- Gives how often its handler has failed on it.
create function private.note_setback(mutation jsonb, has_failed boolean)
returns integer
language sql
security definer
set search_path = ''
as $$
  insert into private.sync_setbacks (user_id, mutation_id, made_at, failures)
  select auth.uid(), id, (mutation ->> 'made_at')::timestamptz, has_failed::integer
  from private.mutation_id(mutation) as id
  where id is not null
  on conflict (user_id, mutation_id) do update
  set failures = sync_setbacks.failures + 1
  where has_failed
  returning failures;
$$;

-- An error that says nothing of the mutation: a lost connection, a read-only or full database, a
-- deadlock, a lock or statement that timed out, a shutdown, an ended session or a limit on requests.
create function private.is_passing_trouble(error_code text)
returns boolean
language sql
immutable
return left(error_code, 2) in ('08', '25', '40', '53', '57', '58', '72')
  or error_code in ('55006', '55P03', 'PT401', 'PT429', 'PT503');

-- The answer to a mutation whose handler raised. A broken rule refuses it at once. Anything else is
-- our bug, which may be mended in a moment, so it gets three tries.
create function private.answer_to_error(mutation jsonb, error_code text, broken_rule text)
returns jsonb
language plpgsql
set search_path = ''
as $$
begin
  if error_code = '42501' then
    return jsonb_build_object('status', 'refused', 'reason', 'not_allowed');
  elsif left(error_code, 2) in ('22', '23') then
    return jsonb_build_object('status', 'refused', 'reason', coalesce(nullif(broken_rule, ''), 'malformed'));
  end if;

  -- Without the message, which may quote someone's details.
  raise warning '% failed with SQLSTATE %', private.mutation_handler(mutation), error_code;
  return jsonb_build_object(
    'status', case when private.note_setback(mutation, has_failed => true) < 3 then 'held' else 'refused' end,
    'reason', 'server_failed'
  );
end;
$$;

grant execute on function
  private.note_setback,
  private.is_passing_trouble,
  private.answer_to_error
to authenticated;
