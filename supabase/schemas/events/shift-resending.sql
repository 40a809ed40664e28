-- A shift travels with its event, and an RSVP with its person, so a change to either sends the row again.

create trigger record_departure
after update of ends_at or delete on private.shifts
for each row execute function private.record_departure();

create trigger record_departure
after update of user_id, shift_id or delete on private.rsvps
for each row execute function private.record_departure();

-- Its argument is the column that names the event.
create function private.resend_shifts()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  event constant uuid := to_jsonb(new) ->> tg_argv[0];
begin
  update private.shifts set sync_stamp = pg_current_xact_id() where event_id = event;
  if to_jsonb(old) ->> 'visibility' not in ('draft', to_jsonb(new) ->> 'visibility') then
    insert into private.sync_departures (table_name, row_id)
    select 'shifts', id from private.shifts where event_id = event;
  end if;
  return null;
end;
$$;

create trigger resend_shifts
after update of event_type, location, visibility, cancelled_at on public.events
for each row execute function private.resend_shifts('id');

create trigger resend_shifts
after insert or update on private.event_details
for each row execute function private.resend_shifts('event_id');

-- The shift may have filled or freed up, and the roster on which this place was booked shows its status.
create function private.resend_for_place()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  shift constant uuid := coalesce(new.shift_id, old.shift_id);
begin
  update private.shifts
  set sync_stamp = pg_current_xact_id()
  where id = shift and capacity is not null and sync_stamp <> pg_current_xact_id();

  update private.rsvps
  set sync_stamp = pg_current_xact_id()
  where record_id = new.record_id and next_shifts ? shift::text;
  return null;
end;
$$;

create trigger resend_for_place
after insert or update of status or delete on private.rsvps
for each row execute function private.resend_for_place();

-- Its argument is the column with the record's id.
create function private.resend_rsvps()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  update private.rsvps set sync_stamp = pg_current_xact_id() where record_id = (to_jsonb(new) ->> tg_argv[0])::uuid;
  return null;
end;
$$;

create trigger resend_rsvps
after update of name, phone on private.guests
for each row execute function private.resend_rsvps('id');

create trigger resend_rsvps
after update of first_name, last_name, email, phone on public.profiles
for each row execute function private.resend_rsvps('user_id');
