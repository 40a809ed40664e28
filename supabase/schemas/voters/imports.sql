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
  finished_at timestamptz,
  -- Rows that show a current voter as cancelled.
  cancelled integer not null default 0,
  -- Those of `updated` who had left, or were about to, and are back.
  returned integer not null default 0,
  -- When the first of the files that make one list with this one was started. Null before sightings were kept.
  list_began_at timestamptz,
  -- How many of its voters those earlier files had too.
  met_again integer not null default 0
);

-- A cause never quotes its row.
create table private.import_problems (
  import_id uuid references private.voter_imports on delete cascade,
  line integer,
  is_skipped boolean not null,
  cause text not null,
  primary key (import_id, line)
);

-- When a file last had each voter: to find someone who comes twice in one, or is missing from a newer one.
-- Every import rewrites it, so it is narrow, has no foreign key, and leaves room in each page.
create table private.sightings (
  voter_id uuid primary key,
  seen_at timestamptz not null default now(),
  -- Of the last row that could be used.
  import_id uuid,
  line integer,
  is_cancelled boolean not null default false
) with (fillfactor = 80);

alter table private.voter_imports enable row level security;
alter table private.import_problems enable row level security;
alter table private.sightings enable row level security;

create function private.describe_import(run private.voter_imports)
returns jsonb
language sql
stable
return to_jsonb(run) - array['fingerprint', 'headers', 'mapping', 'list_began_at', 'met_again'];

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
    insert into private.voter_imports (file_name, fingerprint, headers, mapping, list_began_at)
    values (file_name, fingerprint, headers, mapping, coalesce(
      (select max(earlier.list_began_at) from private.voter_imports as earlier where earlier.finished_at is not null),
      now()
    ))
    returning * into run;
    perform private.log_list_change('voter_import_started', jsonb_build_object('file_name', file_name));
  end if;
  return private.describe_import(run);
end;
$$;

create function private.parsed_rows(written text)
returns jsonb
language plpgsql
immutable
set search_path = ''
as $$
begin
  return written::jsonb;
exception when data_exception then
  raise sqlstate 'PT400' using message = 'Send the rows as a list.';
end;
$$;

create function private.require_batch(variadic lists jsonb[])
returns void
language plpgsql
set search_path = ''
as $$
declare
  list jsonb;
  row_count integer := 0;
begin
  foreach list in array lists loop
    if jsonb_typeof(list) is distinct from 'array' then
      raise sqlstate 'PT400' using message = 'Send the rows as a list.';
    end if;
    row_count := row_count + jsonb_array_length(list);
  end loop;
  if row_count > 5000 then
    raise sqlstate 'PT413' using message = 'Send at most 5,000 rows at a time.';
  end if;
end;
$$;

create function private.store_elections(elections jsonb)
returns void
language plpgsql
set search_path = ''
as $$
begin
  perform private.require_batch(elections);
  insert into private.elections (kind, day)
  select kind, to_date(day, 'YYYY-MM-DD')
  from jsonb_to_recordset(elections) as given (kind text, day text)
  on conflict do nothing;
exception when data_exception or integrity_constraint_violation then
  raise sqlstate 'PT400' using message = 'An election needs a known kind and a day.';
end;
$$;

-- `voters` lists `private.listed_row`, and may be that list's JSON as a string. `problems` lists
-- {line, is_skipped, cause, regn_num, van_id}, and `elections` {kind, day}.
-- A batch that has overtaken the one that ends at `after_line` is not stored.
--
-- The tables grow far faster than their statistics, and a plan that scans them would be quadratic.
create function public.import_voters(
  import_id uuid, through_line integer, voters jsonb, problems jsonb, elections jsonb default '[]',
  after_line integer default 0
)
returns jsonb
language plpgsql
security definer
set search_path = ''
set enable_seqscan = off
set enable_hashjoin = off
set enable_mergejoin = off
set enable_memoize = off
set jit = off
as $$
declare
  run private.voter_imports := private.lock_import(import_id);
begin
  if jsonb_typeof(voters) = 'string' then
    voters := private.parsed_rows(voters #>> '{}');
  end if;
  if through_line <= run.last_line or after_line > run.last_line or run.finished_at is not null then
    return private.describe_import(run);
  end if;
  perform private.require_batch(voters, problems);

  perform private.match_batch(run, voters);
  perform private.compare_voters(run);
  perform private.label_batch(is_for_new_doors => true);
  perform private.store_batch(run, problems);
  perform private.store_elections(elections);

  insert into private.import_problems
  select run.id, line, is_skipped, left(cause, 500)
  from jsonb_to_recordset(problems) as problem (line integer, is_skipped boolean, cause text)
  where line > run.last_line;

  insert into private.import_problems as problem
  select run.id, line, outcome = 'skipped', cause
  from pg_temp.batch
  where cause is not null
  on conflict on constraint import_problems_pkey do update
  set
    is_skipped = excluded.is_skipped,
    cause = case when excluded.is_skipped then excluded.cause else problem.cause || ' ' || excluded.cause end;

  update private.voter_imports as stored
  set
    last_line = through_line,
    (added, updated, unchanged, cancelled, returned, met_again) = (
      select
        run.added + count(*) filter (where outcome = 'added'),
        run.updated + count(*) filter (where outcome in ('returned', 'moved', 'renamed', 'updated', 'door')),
        run.unchanged + count(*) filter (where outcome = 'unchanged'),
        run.cancelled + count(*) filter (where outcome = 'cancelled'),
        run.returned + count(*) filter (where outcome = 'returned'),
        run.met_again + count(*) filter (where outcome <> 'skipped' and (seen).seen_at >= run.list_began_at)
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
    update private.voter_imports
    set
      finished_at = now(),
      -- The parts of one list share next to nobody. A file that repeats them begins a newer list.
      list_began_at = case
        when 10 * met_again > added + updated + unchanged + cancelled then started_at
        else list_began_at
      end
    where id = run.id
    returning * into run;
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
