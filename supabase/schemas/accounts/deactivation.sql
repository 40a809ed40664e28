-- What it means for `activists.is_active` to be false, however it came to be.

create function private.require_active(person uuid)
returns void
language plpgsql
stable
set search_path = ''
as $$
begin
  if private.is_deactivated(person) then
    raise sqlstate 'PT403' using message = 'This account has been deactivated.';
  end if;
end;
$$;

-- Rights are taken away and not suspended, so no check of a role or a captaincy need ask twice.
create function private.follow_deactivation()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  update public.profiles set role = 'activist' where user_id = new.user_id;
  delete from public.precinct_captains where user_id = new.user_id;
  delete from private.organizer_grants where user_id = new.user_id;

  update public.precinct_captain_applications
  set status = 'declined', decided_at = now()
  where user_id = new.user_id
    and status = 'pending';

  -- One that a dispatcher has tried may be on its way: message_obstacle stops its next try.
  perform private.settle_message(id, 'skipped', 'sender_deactivated')
  from (
    select id
    from private.messages
    where sender = new.user_id
      and status = 'waiting'
      and first_tried_at is null
      and not is_code
    for update skip locked
  ) as untried;

  perform private.poke('person:' || new.user_id);
  return null;
end;
$$;

create trigger follow_deactivation
after update of is_active on public.activists
for each row
when (old.is_active and not new.is_active)
execute function private.follow_deactivation();

create function private.refuse_deactivated_captain()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  -- Locked, so that a deactivation at the same moment either comes first or sees this appointment.
  if not (select is_active from public.activists where user_id = new.user_id for share) then
    raise sqlstate 'PT409' using message = 'Their account is deactivated. Reactivate it first.';
  end if;
  return new;
end;
$$;

create trigger refuse_deactivated_captain
before insert on public.precinct_captains
for each row execute function private.refuse_deactivated_captain();

-- Only sync_push takes late work, and it gives no row back.
create function private.is_shut_out()
returns boolean
language plpgsql
stable
set search_path = ''
as $$
begin
  return private.is_deactivated(auth.uid()) and not private.is_taking_late_work();
end;
$$;

grant execute on function private.is_shut_out to authenticated;

-- A contact's consent, history, interests and outreach are read only through the contact.
do $$
declare
  guarded regclass;
begin
  foreach guarded in array array[
    'public.supporter_contacts', 'public.invitations', 'public.events', 'public.referrals',
    'public.precinct_captain_applications', 'private.ticker'
  ] loop
    execute format($sql$
      create policy "the deactivated are shut out"
      on %s
      as restrictive
      for all to authenticated
      using (not (select private.is_shut_out()))
    $sql$, guarded);
  end loop;
end;
$$;
