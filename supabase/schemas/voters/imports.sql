-- An import is a file sent in batches. Each batch commits with the line that it reaches, so an
-- interrupted import goes on from there, and a batch that is sent twice is stored once.

create table private.voter_imports (
  id uuid primary key default gen_random_uuid(),
  file_name text not null,
  -- Tells the file from another of the same name.
  fingerprint text not null,
  -- Kept for the later parts of a split list, which have no header.
  headers text[] not null,
  mapping jsonb not null,
  last_line integer not null default 0,
  added integer not null default 0,
  updated integer not null default 0,
  unchanged integer not null default 0,
  skipped integer not null default 0,
  warned integer not null default 0,
  started_at timestamptz not null default now(),
  finished_at timestamptz
);

-- A cause never quotes its row.
create table private.import_problems (
  import_id uuid references private.voter_imports on delete cascade,
  line integer,
  is_skipped boolean not null,
  cause text not null,
  primary key (import_id, line)
);

-- Whom an unfinished import has met, to find someone who comes twice. A crash may empty it: a
-- repeated row then updates its voter instead of being reported.
create unlogged table private.imported_voters (
  voter_id uuid,
  import_id uuid,
  line integer not null,
  primary key (voter_id, import_id)
);

alter table private.voter_imports enable row level security;
alter table private.import_problems enable row level security;
alter table private.imported_voters enable row level security;

create function private.describe_import(run private.voter_imports)
returns jsonb
language sql
stable
return to_jsonb(run) - array['fingerprint', 'headers', 'mapping'];

create function private.lock_import(named uuid)
returns private.voter_imports
language plpgsql
set search_path = ''
as $$
declare
  run private.voter_imports;
begin
  perform private.require_list_keeper();
  perform private.lock_voter_list();
  select * into run from private.voter_imports where id = named;
  if not found then
    raise sqlstate 'PT404' using message = 'There is no such import. Choose the file again.';
  end if;
  return run;
end;
$$;

-- Gives the unfinished import of this file with these columns, or else a new one.
create function public.start_voter_import(file_name text, fingerprint text, headers text[], mapping jsonb)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
#variable_conflict use_variable
declare
  run private.voter_imports;
begin
  perform private.require_list_keeper();
  perform private.require_file_name(file_name);
  perform private.lock_voter_list();
  select * into run
  from private.voter_imports as earlier
  where (earlier.file_name, earlier.fingerprint, earlier.mapping) = (file_name, fingerprint, mapping)
    and earlier.finished_at is null;

  if not found then
    insert into private.voter_imports (file_name, fingerprint, headers, mapping)
    values (file_name, fingerprint, headers, mapping)
    returning * into run;
    perform private.log_list_change('voter_import_started', jsonb_build_object('file_name', file_name));
  end if;
  return private.describe_import(run);
end;
$$;

-- `voters` is as `stage_batch` takes it, and `problems` lists {line, is_skipped, cause}.
--
-- The tables grow far faster than their statistics, and a plan that scans them would be quadratic.
create function public.import_voters(import_id uuid, through_line integer, voters jsonb, problems jsonb)
returns jsonb
language plpgsql
security definer
set search_path = ''
set enable_seqscan = off
set enable_hashjoin = off
set enable_mergejoin = off
set jit = off
as $$
declare
  run private.voter_imports := private.lock_import(import_id);
begin
  if through_line <= run.last_line or run.finished_at is not null then
    return private.describe_import(run);
  end if;
  if jsonb_array_length(voters) + jsonb_array_length(problems) > 5000 then
    raise sqlstate 'PT413' using message = 'Send at most 5,000 rows at a time.';
  end if;

  insert into private.import_problems
  select run.id, line, is_skipped, left(cause, 500)
  from jsonb_to_recordset(problems) as problem (line integer, is_skipped boolean, cause text)
  where line > run.last_line;

  perform private.stage_batch(run, voters);
  perform private.match_by_name(run);
  perform private.skip_repeated_rows(run);
  perform private.label_batch();
  perform private.store_doors(run);
  perform private.store_voters(run);

  update private.voter_imports as stored
  set
    last_line = through_line,
    (added, updated, unchanged) = (
      select
        run.added + count(*) filter (where outcome = 'added'),
        run.updated + count(*) filter (where outcome = 'updated'),
        run.unchanged + count(*) filter (where outcome = 'unchanged')
      from pg_temp.batch
    ),
    (skipped, warned) = (
      select run.skipped + count(*) filter (where is_skipped), run.warned + count(*) filter (where not is_skipped)
      from private.import_problems as problem
      where problem.import_id = run.id
        and line > run.last_line
    )
  where id = run.id
  returning stored.* into run;
  return private.describe_import(run);
end;
$$;

create function public.finish_voter_import(import_id uuid)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  run private.voter_imports := private.lock_import(import_id);
begin
  if run.finished_at is null then
    update private.voter_imports set finished_at = now() where id = run.id returning * into run;
    delete from private.imported_voters as met where met.import_id = run.id;
    perform private.log_list_change('voters_imported', private.describe_import(run));
    perform private.match_everyone_again() where run.added + run.updated > 0;
    -- Turf is cut next, and the embedded database never does this by itself.
    analyze private.doors (precinct_id, label_id, longitude), private.voters (door_id, party, ballot, left_at);
  end if;
  return private.describe_import(run);
end;
$$;

-- The latest import of each set of columns, the newest first.
create function public.get_voter_list_layouts()
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  perform private.require_list_keeper();
  return (
    select coalesce(jsonb_agg(latest order by started_at desc), '[]')
    from (
      select distinct on (headers) file_name, headers, mapping, started_at
      from private.voter_imports
      order by headers, started_at desc
    ) as latest
  );
end;
$$;

create function public.get_import_problems(import_id uuid, after_line integer)
returns table (line integer, is_skipped boolean, cause text)
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  perform private.require_list_keeper();
  return query
  select problem.line, problem.is_skipped, problem.cause
  from private.import_problems as problem
  where problem.import_id = get_import_problems.import_id
    and problem.line > after_line
  order by problem.line
  limit 1000;
end;
$$;

grant execute on function
  public.start_voter_import,
  public.import_voters,
  public.finish_voter_import,
  public.get_voter_list_layouts,
  public.get_import_problems
to authenticated, service_role;
