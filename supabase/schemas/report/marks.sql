-- What has changed since the report's tallies were last brought up to date. A writer only appends here, and reads
-- nothing, so no two wait for each other. What else a change touches is worked out later: see marked-work.sql.

create table private.work_marks (
  -- A `home` is a door whose precinct changed, and `all` has no subject. count-marks.sql has more kinds.
  kind text not null,
  subject uuid
);

create index on private.work_marks (kind) where kind = 'all';

alter table private.work_marks enable row level security;

-- Its arguments are pairs: a kind, and the column that names the subject.
create function private.mark_work()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  was constant jsonb := to_jsonb(old);
  becomes constant jsonb := to_jsonb(new);
begin
  insert into private.work_marks
  select tg_argv[place], subject::uuid
  from generate_series(0, tg_nargs - 1, 2) as place
  cross join unnest(array[
    becomes ->> tg_argv[place + 1], nullif(was ->> tg_argv[place + 1], becomes ->> tg_argv[place + 1])
  ]) as subject
  where subject is not null;
  return null;
end;
$$;

-- For a row that is its own subject. It is several times quicker, and these tables change in bulk.
create function private.mark_own_work()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  insert into private.work_marks values (tg_argv[0], coalesce(new.id, old.id));
  return null;
end;
$$;

-- Once for a statement, since a push adds up to a thousand. A personal contact is no sign-up, and only the counts heed it.
create function private.mark_new_contacts()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  insert into private.work_marks select case when is_personal then 'contact' else 'person' end, id from added;
  return null;
end;
$$;

create function private.mark_all_work()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  insert into private.work_marks (kind) values ('all');
  return null;
end;
$$;

create trigger mark_work
after insert or delete
  or update of turf_id, door_id, voter_id, result, support, script_id, visited_by, visited_at, is_unlisted, amends,
    turf_door_id, received_at, answers
on private.visits
for each row execute function private.mark_work('door', 'door_id', 'person', 'voter_id', 'volunteer', 'visited_by');

create trigger mark_work
after insert or delete
  or update of line_id, bank_id, turf_door_id, record_id, result, support, script_id, called_by, called_at, number, received_at,
    answers
on private.calls
for each row execute function private.mark_work(
  'call', 'id', 'call', 'line_id', 'call', 'turf_door_id', 'person', 'record_id', 'volunteer', 'called_by'
);

create trigger mark_work
after insert or update or delete on private.called_people
for each row execute function private.mark_work('call', 'call_id', 'person', 'record_id');

create trigger mark_work
after update of record_ids on private.call_lines
for each row execute function private.mark_own_work('call');

create trigger mark_work
after update of door_id on private.turf_doors
for each row when (old.door_id <> new.door_id)
execute function private.mark_own_work('call');

create trigger mark_work
after insert or update or delete on private.support_reports
for each row execute function private.mark_work('person', 'record_id');

create trigger mark_work
after insert or update or delete on private.links
for each row execute function private.mark_work('person', 'record_id', 'person', 'person_id');

create trigger mark_new_work
after insert on public.supporter_contacts
referencing new table as added
for each statement execute function private.mark_new_contacts();

create trigger mark_work
after update on public.supporter_contacts
for each row
when (
  old.supporter_id is distinct from new.supporter_id
  or old.is_personal <> new.is_personal
  or old.precinct_id is distinct from new.precinct_id
  or old.created_at <> new.created_at
  or old.archived_at is distinct from new.archived_at
)
execute function private.mark_own_work('person');

create trigger mark_lost_work
after delete on public.supporter_contacts
for each row execute function private.mark_own_work('person');

create trigger mark_new_work
after insert on private.imported_people
for each row when (new.support is not null)
execute function private.mark_own_work('person');

create trigger mark_work
after delete or update of support, is_deceased, name, email, phone on private.imported_people
for each row execute function private.mark_own_work('person');

-- A call outlives the form or the guest that it was made to, and the supporter does not.
do $$
declare
  source text;
begin
  for source in
    select name
    from private.record_tables
    where name not in ('private.voters', 'public.profiles', 'public.supporter_contacts', 'private.imported_people')
  loop
    execute format(
      'create trigger mark_lost_work after delete on %s for each row execute function private.mark_own_work(%L)',
      source, 'person'
    );
  end loop;
end;
$$;

-- Another trigger sets the precinct from the town and ZIP code.
create trigger mark_work
after delete or update of precinct_id, city, zip_code on public.activists
for each row execute function private.mark_work('person', 'user_id');

create trigger mark_work
after update of door_id, left_at on private.voters
for each row when (old.door_id <> new.door_id or old.left_at is distinct from new.left_at)
execute function private.mark_own_work('person');

create trigger mark_lost_work
after delete on private.voters
for each row execute function private.mark_own_work('person');

-- `update of` would miss the precinct that another trigger sets from a position.
create trigger mark_work
after update on private.doors
for each row when (old.precinct_id is distinct from new.precinct_id)
execute function private.mark_own_work('home');

create trigger mark_work
after insert or delete or update of shift_id, guest_id, user_id, status, marks, attendance, attendance_at on private.rsvps
for each row execute function private.mark_work('shift', 'shift_id');

create trigger mark_work
after update of event_id, starts_at on private.shifts
for each row execute function private.mark_own_work('shift');

create trigger mark_work
after update of precinct_id on public.events
for each row when (old.precinct_id is distinct from new.precinct_id)
execute function private.mark_own_work('event');

create trigger mark_all_work
after update of county on public.precincts
for each row when (old.county <> new.county)
execute function private.mark_all_work();

create trigger mark_all_work
after update of time_zone on private.mail_state
for each row when (old.time_zone <> new.time_zone)
execute function private.mark_all_work();
