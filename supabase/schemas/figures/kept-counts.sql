-- How things stand now, so that no page counts every contact, door or voter as it opens. They are kept as the
-- report's tallies are, from the same marks and by the same job: see report/tallies.sql.
--
-- To keep another count, add it to countable.sql, and see that report/count-marks.sql marks whatever changes it.

-- What one subject, such as a contact or a door, adds to a figure. Each figure has its own keys and states.
create type private.count_row as (subject uuid, key text, precinct_id uuid, state text, amount integer);

-- Each subject's rows, as they were last folded.
create table private.counted (
  subject uuid not null,
  precinct_id uuid,
  amount integer not null,
  figure text collate "C" not null,
  key text collate "C" not null,
  state text collate "C" not null
);

create index on private.counted (subject);

alter table private.counted enable row level security;

-- Their sums.
create table private.counts (
  figure text collate "C" not null,
  key text collate "C" not null,
  precinct_id uuid not null,
  state text collate "C" not null,
  amount integer not null,

  primary key (figure, key, precinct_id, state)
) with (fillfactor = 85);

alter table private.counts enable row level security;

-- The rows that these subjects have stored, taken away, and the rows that they have now.
create function private.count_changes(of_figure text, subjects uuid[])
returns setof private.count_row
language plpgsql
stable
set search_path = ''
set enable_seqscan = off
set jit = off
as $$
begin
  return query
  select subject, key, precinct_id, state, -amount
  from private.counted
  where subject = any (subjects) and figure = of_figure;

  return query select * from private.count_afresh(of_figure, subjects);
end;
$$;

-- A figure as it is at this moment: its sums, with what the waiting marks would change. When too many wait, as during
-- an import, it is counted from plain rows, which is slower and as right.
create function private.counts_of(of_figure text, only_key text default null)
returns table (key text, precinct_id uuid, state text, amount integer)
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
set jit = off
as $$
#variable_conflict use_column
declare
  most constant integer := 10000;
  heeded constant text[] := (select kinds from private.kept_figures() where figure = of_figure);
  marks constant private.work_marks[] := array(
    select mark from private.work_marks as mark where kind = any (heeded) limit most + 1
  );
begin
  if cardinality(marks) > most or exists (select from private.work_marks where subject is null) then
    return query
    select key, precinct_id, state, sum(amount)::integer
    from private.count_afresh(of_figure, null, only_key)
    where only_key is null or key = only_key
    group by 1, 2, 3;
    return;
  end if;
  return query
  select key, precinct_id, state, sum(amount)::integer
  from (
    select key, nullif(precinct_id, private.no_id()) as precinct_id, state, amount
    from private.counts
    where figure = of_figure
    union all
    select key collate "C", precinct_id, state collate "C", amount
    from private.count_changes(of_figure, private.subjects_touched(of_figure, marks))
    where cardinality(marks) > 0
  ) as part
  where only_key is null or key = only_key
  group by 1, 2, 3
  having sum(amount) <> 0;
end;
$$;

create function private.fold_counts(marks private.work_marks[])
returns void
language plpgsql
set search_path = ''
set enable_seqscan = off
set jit = off
as $$
declare
  touched record;
  emptied tid[];
begin
  for touched in
    select figure, private.subjects_touched(figure, array_agg(mark)) as subjects
    from private.kept_figures()
    join unnest(marks) as mark on kind = any (kinds)
    group by figure
  loop
    continue when touched.subjects = '{}';
    with gone as (
      delete from private.counted
      where subject = any (touched.subjects) and figure = touched.figure
      returning key, precinct_id, state, -amount as amount
    ), fresh as (
      insert into private.counted (figure, subject, key, precinct_id, state, amount)
      select touched.figure, * from private.count_afresh(touched.figure, touched.subjects)
      returning key, precinct_id, state, amount
    ), summed as (
      insert into private.counts as kept
      select touched.figure, key, coalesce(precinct_id, private.no_id()), state, sum(amount)
      from (table gone union all table fresh) as change
      group by 2, 3, 4
      having sum(amount) <> 0
      on conflict (figure, key, precinct_id, state) do update set amount = kept.amount + excluded.amount
      returning ctid, amount
    )
    select array_agg(ctid) into emptied from summed where amount = 0;
    delete from private.counts where ctid = any (emptied);
  end loop;
end;
$$;

-- Part of private.rebuild_tallies, which holds the lock and clears the marks.
create function private.rebuild_counts()
returns void
language plpgsql
set search_path = ''
as $$
begin
  delete from private.counted where true;
  delete from private.counts where true;
  insert into private.counted (figure, subject, key, precinct_id, state, amount)
  select figure, fresh.* from private.kept_figures(), private.count_afresh(figure, null) as fresh order by subject;

  insert into private.counts
  select figure, key, coalesce(precinct_id, private.no_id()), state, sum(amount) from private.counted group by 1, 2, 3, 4
  order by 1, 2;
  analyze private.counted, private.counts;
end;
$$;
