-- A host books someone's next shift, or takes that back. Of two hosts' words, the one said later stands.

-- Takes the shift's lock.
create function private.book_from_roster(booking uuid, shift uuid, person uuid, made_at timestamptz)
returns void
language plpgsql
set search_path = ''
as $$
begin
  perform private.require_open_shift(shift, made_at);
  -- They have cancelled since the host asked them.
  if exists (
    select from private.rsvps where (shift_id, record_id, status) = (shift, person, 'cancelled') and cancelled_at > made_at
  ) then
    return;
  -- Each one may be written to.
  elsif not private.is_replaying() and public.count_use('book from roster', auth.uid()::text, 500, 86400) > 0 then
    perform private.refuse('too_many_bookings');
  end if;
  perform private.book_as(booking, shift, person, 'roster');
end;
$$;

create function mutations.roster_book_v1(input jsonb, made_at timestamptz)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  named constant uuid not null := input ->> 'id';
  booking constant uuid not null := input ->> 'booking_id';
  shift constant uuid not null := input ->> 'shift_id';
  next_shift constant uuid not null := input ->> 'next_shift_id';
  is_booked constant boolean not null := input -> 'is_booked';
  rsvp private.rsvps;
  event public.events;
  booked private.rsvps;
begin
  perform private.require_roster(shift, array[named]);
  -- Before it can be left to wait for the RSVP, since nobody would tell the host later.
  if is_booked and exists (select from private.shifts where id = next_shift) then
    perform private.require_open_shift(next_shift, made_at);
  end if;
  rsvp := private.rsvp_or_wait(named, 'roster.book', input, made_at);
  if rsvp.id is null then
    return;
  end if;
  select * into event from public.events where id = (select event_id from private.shifts where id = next_shift);
  if event.id is null or next_shift = shift then
    perform private.refuse('shift_is_gone');
  elsif is_booked and event.visibility <> 'public' and not private.may_run(event) then
    perform private.refuse('not_host');
  end if;

  if made_at >= coalesce((rsvp.next_shifts #>> array[next_shift::text, 'at'])::timestamptz, made_at) then
    if is_booked then
      perform private.book_from_roster(booking, next_shift, rsvp.record_id, made_at);
    else
      -- Only what was booked from here: a place that they took themselves is theirs to give up.
      perform private.cancel_rsvp(id, made_at)
      from private.rsvps
      where (shift_id, record_id, source) = (next_shift, rsvp.record_id, 'roster')
        and rsvp.next_shifts ? next_shift::text
        and attendance is distinct from 'attended';
    end if;
    update private.rsvps
    set next_shifts = next_shifts
      || jsonb_build_object(next_shift, jsonb_build_object('is_booked', is_booked, 'at', made_at))
    where id = rsvp.id;
  end if;

  -- After a restore, the next shift's roster may know the place by this id.
  select * into booked from private.rsvps where (shift_id, record_id) = (next_shift, rsvp.record_id);
  if is_booked and booked.id is not null then
    perform private.add_former_id(booked, booking);
  end if;
end;
$$;

grant execute on function mutations.roster_book_v1 to authenticated;
