-- Who came. Each tap on a roster is a mark with an id of its own, and an undo names the marks that its phone
-- had seen. So the answer is the same in whatever order phones call, and depends on no clock.

-- Whoever saw them outranks whoever did not, and only someone with a place can fail to show.
create function private.attendance_from(marks jsonb, status text)
returns text
language sql
immutable
return case
  when marks @? '$.* ? (@ == "attended")' then 'attended'
  when status = 'going' and marks @? '$.* ? (@ == "no_show")' then 'no_show'
end;

create function private.undone(marks text[])
returns jsonb
language sql
immutable
return (select coalesce(jsonb_object_agg(mark, 'undone'::text), '{}') from unnest(marks) as mark);

-- `attendance` follows the marks. Written by itself, as by a launch, it becomes a mark, which a host can undo.
create function private.keep_attendance()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  if new.marks = coalesce(old.marks, '{}') and new.attendance is distinct from old.attendance then
    new.marks := private.undone(array(select jsonb_object_keys(new.marks)))
      || jsonb_strip_nulls(jsonb_build_object(gen_random_uuid(), new.attendance));
  else
    new.attendance := private.attendance_from(new.marks, new.status);
  end if;
  if new.attendance is null then
    new.attendance_at := null;
    new.attendance_by := null;
  end if;
  return new;
end;
$$;

create trigger keep_attendance
before insert or update of attendance, marks, status on private.rsvps
for each row execute function private.keep_attendance();

-- Under the shift's lock. Someone who is here has a place, full or not, and gives it back if that is undone.
create function private.add_marks(rsvp private.rsvps, added jsonb, made_at timestamptz)
returns void
language plpgsql
set search_path = ''
as $$
declare
  -- An undo holds even if it arrives before what it undid.
  merged constant jsonb := rsvp.marks || added
    || private.undone(array(select key from jsonb_each_text(rsvp.marks) where value = 'undone'));
  verdict constant text := private.attendance_from(merged, rsvp.status);
begin
  if verdict is distinct from rsvp.attendance then
    rsvp.attendance_at := made_at;
    rsvp.attendance_by := auth.uid();
  end if;
  if verdict = 'attended' and rsvp.status <> 'going' then
    rsvp.status_before_arrival := rsvp.status;
    rsvp.status := 'going';
  elsif verdict is distinct from 'attended' and rsvp.status_before_arrival is not null then
    rsvp.status := rsvp.status_before_arrival;
    rsvp.status_before_arrival := null;
  end if;

  update private.rsvps
  set (marks, status, status_before_arrival, attendance_at, attendance_by)
    = (merged, rsvp.status, rsvp.status_before_arrival, rsvp.attendance_at, rsvp.attendance_by)
  where id = rsvp.id;
end;
$$;

-- For two rows of one shift that turn out to be one person. What phones say of the one that goes reaches the other.
create function private.fold_rsvp(gone private.rsvps, kept uuid)
returns void
language plpgsql
set search_path = ''
as $$
declare
  rsvp private.rsvps;
begin
  if gone.id is null then
    return;
  end if;
  delete from private.rsvps where id = gone.id;
  update private.rsvps
  set (former_ids, next_shifts) = (former_ids || gone.id || gone.former_ids, gone.next_shifts || next_shifts)
  where id = kept
  returning * into rsvp;
  perform private.add_marks(rsvp, gone.marks, gone.attendance_at);
  -- It is no word of the caller's.
  update private.rsvps set attendance_by = gone.attendance_by where id = kept and attendance is distinct from rsvp.attendance;
end;
$$;

create function private.mark_roster(mutation text, input jsonb, added jsonb, made_at timestamptz)
returns void
language plpgsql
set search_path = ''
as $$
declare
  shift constant uuid not null := input ->> 'shift_id';
  listed constant uuid[] := array(select jsonb_array_elements_text(input -> 'rsvp_ids'));
  named uuid;
  rsvp private.rsvps;
begin
  if cardinality(listed) not between 1 and 500 or array_position(listed, null) is not null or added = '{}' then
    perform private.refuse('malformed');
  end if;
  perform private.require_roster(shift, listed);

  foreach named in array listed loop
    rsvp := private.rsvp_or_wait(named, mutation, input || jsonb_build_object('rsvp_ids', array[named]), made_at);
    continue when rsvp.id is null;
    perform private.add_marks(rsvp, added, made_at);
  end loop;
end;
$$;

create function mutations.roster_mark_v1(input jsonb, made_at timestamptz)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  mark constant uuid not null := input ->> 'mark_id';
  said constant text not null := input ->> 'attendance';
begin
  if said not in ('attended', 'no_show') then
    perform private.refuse('malformed');
  end if;
  perform private.mark_roster('roster.mark', input, jsonb_build_object(mark, said), made_at);
end;
$$;

create function mutations.roster_unmark_v1(input jsonb, made_at timestamptz)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  marks constant uuid[] := array(select jsonb_array_elements_text(input -> 'mark_ids'));
begin
  perform private.mark_roster('roster.unmark', input, private.undone(marks::text[]), made_at);
end;
$$;

grant execute on function mutations.roster_mark_v1, mutations.roster_unmark_v1 to authenticated;
