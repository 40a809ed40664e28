-- From marks to the rows of private.work that they may have changed.

-- What `all` stands for, some of it more than once.
create view private.work_subjects (kind, subject) with (security_invoker) as
select 'door', door_id from private.visits
union all
select 'call', coalesce(line_id, turf_door_id, id) from private.calls
union all
select 'person', record_id from private.stated_support where support <= 2
union all
select 'person', id from public.supporter_contacts where not is_personal
union all
select 'shift', shift_id from private.rsvps where attendance = 'attended'
union all
select kind, subject from private.work;

create function private.marked(marks private.work_marks[], wanted text)
returns uuid[]
language sql
immutable
return array(select distinct subject from unnest(marks) where kind = wanted);

-- For each subject that these marks touch, the rows that are stored, taken away, and the rows that it has now.
create function private.changes_for(marks private.work_marks[])
returns setof private.work
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_generic_plan
set enable_seqscan = off
set jit = off
as $$
declare
  homes constant uuid[] := private.marked(marks, 'home');
  doors constant uuid[] := private.marked(marks, 'door') || homes;
  records constant uuid[] := array(
    select record_id
    from private.with_linked(
      private.marked(marks, 'person') || array(select id from private.voters where door_id = any (homes))
    )
  );
  results constant uuid[] := private.marked(marks, 'call')
    || array(select call_id from private.called_people where record_id = any (records));
  calls constant uuid[] := private.marked(marks, 'call') || array(
    select coalesce(line_id, turf_door_id, id) from private.calls where id = any (results)
    union
    select id from private.turf_doors where door_id = any (homes)
    union
    select line.id
    from unnest(records) as record
    cross join lateral (select id from private.call_lines where record_ids @> array[record] offset 0) as line
  );
  events constant uuid[] := private.marked(marks, 'event');
  shifts constant uuid[] := private.marked(marks, 'shift') || array(
    select id from private.shifts where event_id = any (events)
    union
    select shift_id from private.rsvps where record_id = any (records)
  );
begin
  return query
  select kind, subject, measure, day, county, precinct_id, volunteer_id, source_id, script_id, people, -1
  from (values ('door', doors), ('call', calls), ('person', records), ('shift', shifts)) as touched (its_kind, subjects)
  cross join lateral (select * from private.work where subject = any (subjects) and kind = its_kind offset 0) as stored;

  return query select * from private.work_of(doors, calls, records, shifts);
end;
$$;
