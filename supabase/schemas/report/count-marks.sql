-- The marks that only figures/kept-counts.sql heeds. They share marks.sql's table, its other marks and its job.
-- A `household` is a door, with who lives there and the turfs that have it.

-- For a table with a `door_id`.
create function private.mark_household()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  insert into private.work_marks values ('household', coalesce(new.door_id, old.door_id));
  if new.door_id <> old.door_id then
    insert into private.work_marks values ('household', old.door_id);
  end if;
  return null;
end;
$$;

-- Once for a statement, since imports and cuts add thousands.
create function private.mark_new_households()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  if tg_table_name = 'doors' then
    insert into private.work_marks select 'household', id from added;
  else
    insert into private.work_marks select distinct 'household', door_id from added;
  end if;
  return null;
end;
$$;

create trigger mark_count
after update of status, joined_by, event_id, contact_email on public.supporter_contacts
for each row execute function private.mark_own_work('contact');

create trigger mark_new_count
after insert on private.voters
referencing new table as added
for each statement execute function private.mark_new_households();

create trigger mark_count
after update of door_id, left_at, ballot on private.voters
for each row
when (
  old.door_id <> new.door_id
  or old.left_at is distinct from new.left_at
  or (old.ballot is distinct from 'returned') <> (new.ballot is distinct from 'returned')
)
execute function private.mark_household();

create trigger mark_lost_count
after delete on private.voters
for each row execute function private.mark_household();

create trigger mark_new_count
after insert on private.doors
referencing new table as added
for each statement execute function private.mark_new_households();

create trigger mark_lost_count
after delete on private.doors
for each row execute function private.mark_own_work('household');

create trigger mark_count
after update of located_by, label_id on private.doors
for each row when (old.located_by is distinct from new.located_by or old.label_id is distinct from new.label_id)
execute function private.mark_own_work('household');

create trigger mark_count
after insert or delete or update of is_not_found on private.door_lookups
for each row execute function private.mark_household();

create trigger mark_new_count
after insert on private.turf_doors
referencing new table as added
for each statement execute function private.mark_new_households();

create trigger mark_lost_count
after delete on private.turf_doors
for each row execute function private.mark_household();

create trigger mark_count
after update of turf_id, door_id, position, cut_in on private.turf_doors
for each row
when (
  old.turf_id is distinct from new.turf_id
  or old.door_id <> new.door_id
  or old.is_added <> new.is_added
  or old.cut_in is distinct from new.cut_in
)
execute function private.mark_household();

create trigger mark_points
after insert or delete or update of turf_id, user_id, assigned_at on private.turf_assignments
for each row execute function private.mark_work('volunteer', 'user_id');

create trigger mark_points
after update of user_id, taken_at on private.call_sheets
for each row execute function private.mark_work('volunteer', 'user_id');

create trigger mark_points
after insert or delete or update of user_id, points_earned on public.user_actions
for each row execute function private.mark_work('volunteer', 'user_id');

-- What `all counts` stands for. It follows `all`, whose subjects it leaves out.
create view private.count_subjects (kind, subject) with (security_invoker) as
select 'contact', id from public.supporter_contacts
union all
select 'household', id from private.doors
union all
select 'volunteer', user_id from public.profiles
union all
select 'call', id from private.calls where script_id is not null
union all
select 'entry', id from private.records where kind not in ('voter', 'contact');
