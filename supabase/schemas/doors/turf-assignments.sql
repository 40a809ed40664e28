-- Giving a turf to a volunteer, and taking it back.

-- False if they had it already.
create function private.lend_turf(turf uuid, person uuid, until timestamptz default null)
returns boolean
language plpgsql
set search_path = ''
as $$
begin
  -- Locked, so that a deactivation at the same moment either comes first or sees this assignment.
  if not (select is_active from public.activists where user_id = person for share) then
    raise sqlstate 'PT403' using message = 'This account has been deactivated.';
  end if;

  perform private.poke('person:' || person);
  perform private.end_lapsed_vouches(person);
  insert into private.turf_assignments (turf_id, user_id, vouched_until)
  values (turf, person, until)
  on conflict (turf_id, user_id) where ended_at is null
  do update set vouched_until = until where until is not null;
  return found;
end;
$$;

create function private.end_lapsed_vouches(person uuid)
returns void
language sql
begin atomic
  update private.turf_assignments
  set ended_at = vouched_until
  where user_id = person and ended_at is null and vouched_until <= now();
end;

-- For the caller's phone, which must drop the turf then, with or without signal.
create function private.vouched_until(turf uuid)
returns timestamptz
language sql
stable
security definer
set search_path = ''
return (select vouched_until from private.live_assignments where (turf_id, user_id) = (turf, auth.uid()));

grant execute on function private.vouched_until to authenticated;

-- Someone who verifies in time keeps the turf as anyone would. One that has lapsed does not come back.
create function private.outgrow_vouches()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.end_lapsed_vouches(new.user_id);
  update private.turfs
  set sync_stamp = pg_current_xact_id()
  where id in (select turf_id from private.live_assignments where user_id = new.user_id and vouched_until is not null);
  -- Its doors now come with their numbers.
  update private.turf_doors
  set sync_stamp = pg_current_xact_id()
  where turf_id in (
    select turf_id from private.live_assignments where user_id = new.user_id and vouched_until is not null
  );
  update private.turf_assignments
  set vouched_until = null
  where user_id = new.user_id and ended_at is null and vouched_until is not null;
  return null;
end;
$$;

create trigger outgrow_vouches
after update of email_verified on public.profiles
for each row
when (new.email_verified and not old.email_verified)
execute function private.outgrow_vouches();

-- Unlike name_of, it never falls back on their e-mail address.
create function private.name_of_volunteer(person public.profiles)
returns text
language sql
immutable
return coalesce(nullif(btrim(person.first_name || ' ' || person.last_name), ''), 'Someone with no name');

create function public.assign_turf(target_turf_id uuid, target_user_id uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  turf private.turfs := private.managed_turf(target_turf_id);
  is_verified boolean := (select email_verified from public.profiles where user_id = target_user_id);
begin
  if is_verified is null or not private.may_enlist(target_user_id, turf.precinct_id) then
    raise sqlstate 'PT404' using message = 'There is no such account.';
  elsif not is_verified then
    raise sqlstate 'PT409' using message = 'They must verify their e-mail address first.';
  end if;

  if private.lend_turf(turf.id, target_user_id) then
    insert into public.audit_log (action, details)
    values ('turf_assigned', private.turf_in_log(turf) || jsonb_build_object('user_id', target_user_id));
  end if;
end;
$$;

-- From their phone, and on paper, for which they may be a guest. Ending it twice changes nothing.
create function public.unassign_turf(target_turf_id uuid, target_user_id uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  turf private.turfs := private.managed_turf(target_turf_id);
begin
  update private.turf_assignments
  set ended_at = now()
  where turf_id = turf.id and user_id = target_user_id and ended_at is null;

  if found then
    perform private.poke('person:' || target_user_id);
    insert into public.audit_log (action, details)
    values ('turf_unassigned', private.turf_in_log(turf) || jsonb_build_object('user_id', target_user_id));
  end if;

  perform private.take_back_sheet(id)
  from private.sheets_out
  where turf_id = turf.id and target_user_id in (user_id, guest_id);
end;
$$;

grant execute on function public.assign_turf, public.unassign_turf to authenticated;
