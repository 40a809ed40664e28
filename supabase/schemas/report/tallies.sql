-- Sums of private.work, so that a report reads about as many rows as it shows. A job folds the marks into both
-- tables every few seconds. Until it has, a reader adds what the marks would change, and so is never behind.

create table private.tallies (
  dimension text collate "C" not null,
  span text collate "C" not null,
  -- The span's first.
  day date not null,
  key uuid not null,
  county text collate "C" not null,
  measure text collate "C" not null,
  amount integer not null,

  primary key (dimension, span, day, key, county, measure)
) with (fillfactor = 85);

create index on private.tallies (key, dimension, span);

alter table private.tallies enable row level security;

create function private.monday_of(day date)
returns date
language sql
immutable
parallel safe
return date_trunc('week', day::timestamp)::date;

-- The tallies that a row counts in. Most are kept by county, which is what an organizer's ground is made of.
create function private.grains_of(work private.work)
returns table (dimension text, span text, day date, key uuid, county text)
language sql
immutable
begin atomic
  select dimension, span, first_day, key, within
  from (values
    ('campaign', private.no_id(), ''),
    ('county', private.no_id(), work.county),
    ('precinct', work.precinct_id, work.county),
    ('volunteer', work.volunteer_id, work.county),
    -- One caller reaches every county in an evening.
    ('volunteer anywhere', work.volunteer_id, ''),
    ('source', work.source_id, work.county),
    ('script', work.script_id, work.county)
  ) as dimensions (dimension, key, within)
  cross join (values ('day', work.day), ('week', private.monday_of(work.day)), ('all', '-infinity')) as spans (span, first_day);
end;

-- The marks that wait. Null when there are more than a reader has the time to work through.
create function private.waiting_marks()
returns private.work_marks[]
language plpgsql
stable
set search_path = ''
as $$
declare
  most constant integer := 10000;
  marks private.work_marks[] := array(
    select mark from private.work_marks as mark where kind in ('door', 'call', 'person', 'home', 'shift', 'event') limit most + 1
  );
begin
  if exists (select from private.work_marks where kind = 'all') then
    marks := array(select (kind, subject)::private.work_marks from private.work_subjects limit most + 1);
  end if;
  return case when cardinality(marks) <= most then marks end;
end;
$$;

-- What private.work and the tallies lack.
create function private.waiting_changes()
returns private.work[]
language plpgsql
stable
set search_path = ''
as $$
declare
  marks constant private.work_marks[] := private.waiting_marks();
begin
  if marks is null or cardinality(marks) = 0 then
    return '{}';
  end if;
  return array(select change from private.changes_for(marks) as change);
end;
$$;

create function private.apply_changes(changes private.work[])
returns void
language plpgsql
set search_path = ''
set plan_cache_mode = force_generic_plan
set enable_seqscan = off
set jit = off
as $$
declare
  emptied tid[];
begin
  delete from private.work
  where ctid = any (array(
    select stored.ctid
    from unnest(changes) as change
    cross join lateral (select ctid from private.work where (subject, kind) = (change.subject, change.kind) offset 0) as stored
    where change.amount < 0
  ));
  insert into private.work select * from unnest(changes) where amount > 0;

  with summed as (
    insert into private.tallies as tally
    select dimension, span, grain.day, key, grain.county, measure, sum(amount)
    from unnest(changes) as change, private.grains_of(change) as grain
    group by 1, 2, 3, 4, 5, 6
    having sum(amount) <> 0
    on conflict (dimension, span, day, key, county, measure) do update set amount = tally.amount + excluded.amount
    returning ctid, amount
  )
  select array_agg(ctid) into emptied from summed where amount = 0;
  delete from private.tallies where ctid = any (emptied);
end;
$$;

-- Folds marks for about `for_ms`, and says whether any are left. Whatever commits meanwhile leaves its own.
create function public.fold_tallies(for_ms integer default 0)
returns boolean
language plpgsql
security definer
set search_path = ''
set work_mem = '32MB'
as $$
declare
  until constant timestamptz := clock_timestamp() + for_ms * interval '1 millisecond';
  marks private.work_marks[];
begin
  if not exists (select from private.work_marks) or not pg_try_advisory_xact_lock(hashtextextended('tallies', 0)) then
    return false;
  end if;

  with taken as (delete from private.work_marks where kind = 'all' returning kind)
  insert into private.work_marks
  select distinct kind, subject from private.work_subjects where exists (table taken)
  union all
  select 'all counts', null where exists (table taken);

  loop
    with taken as (
      delete from private.work_marks as mark
      where ctid = any (array(select ctid from private.work_marks where subject is not null limit 1000))
      returning mark
    )
    select array_agg(mark) into marks from taken;
    if marks is null then
      -- Last and apart, so that no one step takes long.
      delete from private.work_marks where kind = 'all counts';
      exit when not found;
      insert into private.work_marks table private.count_subjects;
      continue;
    end if;
    perform private.apply_changes(array(select change from private.changes_for(marks) as change));
    perform private.fold_counts(marks);
    perform private.fold_census(marks);
    exit when clock_timestamp() >= until;
  end loop;
  return exists (select from private.work_marks);
end;
$$;

grant execute on function public.fold_tallies to service_role;

-- All at once and from nothing, for a restore. It takes minutes in a large campaign, so a migration marks `all` instead.
create function private.rebuild_tallies()
returns void
language plpgsql
set search_path = ''
set work_mem = '64MB'
set jit = off
as $$
declare
  batch record;
begin
  perform pg_advisory_xact_lock(hashtextextended('tallies', 0));
  -- Not `truncate`, which waits for readers, and can deadlock with one.
  delete from private.work_marks where true;
  delete from private.work where true;
  delete from private.tallies where true;
  for batch in
    select
      array_agg(subject) filter (where kind = 'door') as doors,
      array_agg(subject) filter (where kind = 'call') as calls,
      array_agg(subject) filter (where kind = 'person') as people,
      array_agg(subject) filter (where kind = 'shift') as shifts
    from (
      select kind, coalesce(person_id, subject) as subject, row_number() over (order by coalesce(person_id, subject)) as place
      from private.work_subjects
      left join private.links on kind = 'person' and record_id = subject
      group by 1, 2
    ) as subjects
    group by place / 4000
  loop
    insert into private.work select * from private.work_of(batch.doors, batch.calls, batch.people, batch.shifts);
  end loop;

  insert into private.tallies
  select dimension, span, grain.day, key, grain.county, measure, sum(amount)
  from private.work, private.grains_of(work) as grain
  group by 1, 2, 3, 4, 5, 6
  order by 1, 2, 3;
  analyze private.work, private.tallies;
  perform private.rebuild_counts();
  perform private.rebuild_census();
end;
$$;
