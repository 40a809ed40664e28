-- An organizer puts someone on a shift, moves them or takes them off. With `over_capacity`, a full shift
-- gives them a place all the same.

-- The event of a shift that the caller may fill.
create function private.event_to_fill(shift uuid)
returns uuid
language plpgsql
set search_path = ''
as $$
declare
  event public.events := private.organized_event((select event_id from private.shifts where id = shift));
begin
  perform from private.shifts where event_id = event.id order by id for no key update;
  if not exists (select from private.open_shifts where id = shift) then
    raise sqlstate 'PT409' using message = 'Nobody can join a shift that is over, cancelled or still a draft.';
  end if;
  return event.id;
end;
$$;

-- `person` is {user_id}, or a guest's {name, email, phone}. Gives 'going' or 'waiting'.
create function public.add_to_shift(rsvp_id uuid, target_shift_id uuid, person jsonb, over_capacity boolean default false)
returns text
language plpgsql
security definer
set search_path = ''
as $$
declare
  event uuid := private.event_to_fill(target_shift_id);
  -- A retry: a guest with only a name would not be known again.
  who uuid := (select record_id from private.rsvps where (id, shift_id) = (rsvp_id, target_shift_id));
  former text;
  rsvp private.rsvps;
begin
  if who is null and (rsvp_id is null or exists (select from private.rsvps where id = rsvp_id)) then
    raise sqlstate 'PT400' using message = 'An RSVP needs an id of its own.';
  elsif who is null and person ? 'user_id' then
    select user_id into who from public.activists where user_id::text = person ->> 'user_id' and is_active;
    if not found or not private.may_enlist(who, (select precinct_id from public.events where id = event)) then
      raise sqlstate 'PT404' using message = 'There is no such account.';
    end if;
  elsif who is null then
    call private.check_text('The name', person ->> 'name', 120, true);
    if not private.is_line(person ->> 'name', 120) then
      raise sqlstate 'PT400' using message = 'The name must be on one line.';
    elsif not private.is_email(person ->> 'email') then
      raise sqlstate 'PT400' using message = 'That is not a whole e-mail address.';
    elsif not private.is_phone(person ->> 'phone') then
      raise sqlstate 'PT400' using message = 'That is not a whole phone number.';
    end if;
    who := private.guest_for(person ->> 'name', person ->> 'email', person ->> 'phone');
  end if;

  -- Each one may be written to.
  if public.count_use('add to shift', auth.uid()::text, 300, 86400) > 0 then
    raise sqlstate 'PT429' using message = 'You can add 300 people a day. Send the others the event’s link.';
  end if;
  former := (select status from private.rsvps where (shift_id, record_id) = (target_shift_id, who));
  rsvp := private.book(rsvp_id, target_shift_id, who, 'staff', coalesce(over_capacity, false));
  if rsvp.status is distinct from former then
    perform private.log_event('rsvp_added', event, jsonb_build_object('rsvp_id', rsvp.id));
  end if;
  return rsvp.status;
end;
$$;

-- To another shift of its event, or to its own for someone who waits. Nobody loses a place for a waiting list.
create function public.move_rsvp(rsvp_id uuid, target_shift_id uuid, over_capacity boolean default false)
returns text
language plpgsql
security definer
set search_path = ''
as $$
declare
  event uuid := private.event_to_fill(target_shift_id);
  former private.rsvps;
  rsvp private.rsvps;
begin
  select * into former
  from private.rsvps
  where id = rsvp_id and shift_id in (select id from private.shifts where event_id = event);
  select * into rsvp from private.rsvps where (shift_id, record_id) = (target_shift_id, former.record_id);
  if former.id is null then
    raise sqlstate 'PT404' using message = 'They are not signed up for this event.';
  elsif former.status = 'cancelled' and rsvp.status <> 'cancelled' or former.id = rsvp.id and rsvp.status = 'going' then
    return rsvp.status;
  elsif former.status = 'cancelled' then
    raise sqlstate 'PT409' using message = 'They have cancelled meanwhile.';
  elsif former.attendance = 'attended' then
    raise sqlstate 'PT409' using message = 'They came to this shift. Add them to the other one instead.';
  end if;

  rsvp := private.book(gen_random_uuid(), target_shift_id, former.record_id, 'staff', coalesce(over_capacity, false));
  if (former.status, rsvp.status) = ('going', 'waiting') then
    raise sqlstate 'PT409' using message = 'That shift is full, so they keep the place that they have.';
  elsif rsvp.id <> former.id then
    perform private.cancel_rsvp(former.id);
  end if;
  perform private.log_event('rsvp_moved', event, jsonb_build_object('rsvp_id', rsvp.id));
  return rsvp.status;
end;
$$;

create function public.remove_rsvp(rsvp_id uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  event public.events := private.organized_event((
    select event_id from private.shifts where id = (select shift_id from private.rsvps where id = rsvp_id)
  ));
begin
  if exists (select from private.rsvps where id = rsvp_id and attendance = 'attended') then
    raise sqlstate 'PT409' using message = 'They are checked in. Undo that on the roster first.';
  elsif exists (select from private.rsvps where id = rsvp_id and status <> 'cancelled') then
    perform private.cancel_rsvp(rsvp_id);
    perform private.log_event('rsvp_removed', event.id, jsonb_build_object('rsvp_id', rsvp_id));
  end if;
end;
$$;

grant execute on function public.add_to_shift, public.move_rsvp, public.remove_rsvp to authenticated;
