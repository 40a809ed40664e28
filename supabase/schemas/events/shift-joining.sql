-- Joining, confirming and leaving a shift from a phone, which may have queued any of them days ago.

-- Books as `private.book` does. If they have a row already, the phone's id becomes another name for it.
create function private.book_as(rsvp_id uuid, shift uuid, person uuid, booked_from text)
returns private.rsvps
language plpgsql
set search_path = ''
as $$
declare
  rsvp private.rsvps := private.book(rsvp_id, shift, person, booked_from);
begin
  perform private.add_former_id(rsvp, rsvp_id);
  return rsvp;
end;
$$;

create function private.add_former_id(rsvp private.rsvps, named uuid)
returns void
language plpgsql
set search_path = ''
as $$
begin
  if named = any (rsvp.id || rsvp.former_ids) then
    return;
  -- The id is the client's word, and an erasure announces it: see private.announce_erasure.
  elsif private.is_id_taken(named) then
    perform private.refuse('rsvps_pkey');
  end if;
  update private.rsvps set former_ids = former_ids || named where id = rsvp.id;
end;
$$;

-- Takes the shift's lock. A place that was given before a restore is given again, though its shift is over.
create function private.require_open_shift(shift uuid, made_at timestamptz)
returns void
language plpgsql
set search_path = ''
as $$
declare
  ends constant timestamptz := (select ends_at from private.shifts where id = shift for no key update);
begin
  if ends is null then
    perform private.refuse('shift_is_gone');
  elsif not (
    exists (select from private.open_shifts where id = shift)
    or private.was_restored() and private.is_replaying() and made_at < ends
  ) then
    perform private.refuse('shift_is_closed');
  end if;
end;
$$;

-- Whether this is a replay that the caller's later word on this shift has replaced.
create function private.is_wish_overtaken(shift uuid, made_at timestamptz)
returns boolean
language plpgsql
set search_path = ''
as $$
begin
  if not private.was_restored() then
    return false;
  end if;
  return private.is_overtaken(shift, 'place of ' || auth.uid(), made_at)
    or private.is_replaying() and exists (
      select from private.rsvps
      where (shift_id, record_id) = (shift, auth.uid())
        and made_at < case when status = 'cancelled' then cancelled_at when source <> 'app' then asked_at end
    );
end;
$$;

-- Whoever has the id of a shift that is by link has had the link.
create function mutations.shift_join_v1(input jsonb, made_at timestamptz)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  named constant uuid not null := input ->> 'id';
  shift constant uuid not null := input ->> 'shift_id';
begin
  if not private.is_wish_overtaken(shift, made_at) then
    perform private.require_open_shift(shift, made_at);
    perform private.book_as(named, shift, auth.uid(), 'app');
  end if;
end;
$$;

-- If the shift has moved or the place has gone since, it does nothing, and their phone shows that.
create function mutations.shift_confirm_v1(input jsonb, made_at timestamptz)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  shift constant uuid not null := input ->> 'shift_id';
  seen constant timestamptz not null := input ->> 'starts_at';
begin
  perform (input ->> 'id')::uuid;
  perform from private.shifts where id = shift and date_trunc('milliseconds', starts_at) = seen for no key update;
  if found then
    update private.rsvps
    set confirmed_at = made_at
    where (shift_id, record_id, status) = (shift, auth.uid(), 'going') and confirmed_at is null;
  end if;
end;
$$;

-- Someone who was there stays on the roster.
create function mutations.shift_leave_v1(input jsonb, made_at timestamptz)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  shift constant uuid not null := input ->> 'shift_id';
begin
  perform (input ->> 'id')::uuid;
  if not private.is_wish_overtaken(shift, made_at) then
    perform private.cancel_rsvp(id, made_at)
    from private.rsvps
    where (shift_id, record_id) = (shift, auth.uid()) and attendance is distinct from 'attended';
  end if;
end;
$$;

grant execute on function mutations.shift_join_v1, mutations.shift_confirm_v1, mutations.shift_leave_v1 to authenticated;
