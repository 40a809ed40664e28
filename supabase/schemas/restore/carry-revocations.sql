-- Rights that were taken away after the backup. Each function takes one part of get_carry_over.

create function private.carry_removals(items jsonb)
returns void
language plpgsql
set search_path = ''
as $$
begin
  insert into private.removals
  select * from jsonb_populate_recordset(null::private.removals, items)
  on conflict do nothing;

  perform private.delete_account(person)
  from public.profiles as person
  where private.was_removed('account', user_id);

  update public.profiles
  set role = 'activist'
  where role = 'staff'
    and private.was_removed('staff_role', user_id);

  delete from public.precinct_captains where private.was_removed('captaincy', id);
  delete from private.organizer_grants where private.was_removed('organizer_grant', id);
  delete from private.imported_people where private.was_removed('imported', id);
  -- First, so that they do not count as erased: a corrected form removes a guest too. Erasures come in their own parts.
  delete from private.rsvps where guest_id is not null and private.was_removed('form', guest_id);
  delete from private.guests where private.was_removed('form', id);
end;
$$;

-- Their contacts are held for staff, since whoever was given them may be unknown here.
create function private.carry_deactivations(items jsonb)
returns void
language plpgsql
set search_path = ''
as $$
declare
  person uuid;
begin
  for person in select jsonb_array_elements_text(items) loop
    update public.activists set is_active = false where user_id = person and is_active;
    if found then
      perform private.hold_contacts_of(person);
    end if;
  end loop;
end;
$$;

create function private.carry_ended_assignments(items jsonb)
returns void
language sql
set search_path = ''
as $$
  update private.turf_assignments as assignment
  set ended_at = item.ended_at
  from jsonb_to_recordset(items) as item (id uuid, ended_at timestamptz)
  where assignment.id = item.id
    and assignment.ended_at is null;
$$;

create function private.carry_ended_turfs(items jsonb)
returns void
language sql
set search_path = ''
as $$
  update private.turfs as turf
  set ended_at = item.ended_at
  from jsonb_to_recordset(items) as item (id uuid, ended_at timestamptz)
  where turf.id = item.id
    and turf.ended_at is null;
$$;

create function private.carry_spent_codes(items jsonb)
returns void
language sql
set search_path = ''
as $$
  update private.open_invitation_codes as code
  set used_at = item.used_at, revoked_at = item.revoked_at
  from jsonb_to_recordset(items) as item (id uuid, used_at timestamptz, revoked_at timestamptz)
  where code.id = item.id;
$$;

-- Where the two codes differ, either may be the one that got out, so neither stays.
create function private.carry_launch_codes(items jsonb)
returns void
language plpgsql
set search_path = ''
as $$
begin
  update private.launches as launch
  set
    code = case when item.value -> 'code_hash' = to_jsonb(private.hash_secret(code)) then code else private.new_code() end,
    is_closed = is_closed or item.value -> 'is_closed' = 'true'
  from jsonb_array_elements(items) as item
  where launch.event_id = (item.value ->> 'event_id')::uuid;
end;
$$;
