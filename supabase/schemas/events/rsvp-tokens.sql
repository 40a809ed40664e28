-- What a token shows and changes. It is an RSVP's own, from a message, and speaks for that person at
-- that event; or it is a form's key, and speaks for that form's claims.

create type private.token_holder as (event_id uuid, record_id uuid, form_id uuid);

create function private.holder_of(given uuid)
returns private.token_holder
language sql
stable
set search_path = ''
as $$
  select shift.event_id, record_id, null::uuid
  from private.rsvps
  join private.shifts as shift on shift.id = shift_id
  where token = given
  union all
  select event_id, guest_id, id from private.rsvp_forms where id = private.id_of_key(given::text)
  limit 1;
$$;

create function private.sign_ups_of(holder private.token_holder)
returns table (rsvp_id uuid, shift_id uuid, status text, asked_at timestamptz, is_confirmed boolean)
language sql
stable
set search_path = ''
as $$
  select rsvp.id, shift_id, status, asked_at, confirmed_at is not null
  from private.rsvps as rsvp
  join private.shifts as shift on shift.id = shift_id
  where holder.form_id is null and (record_id, shift.event_id) = (holder.record_id, holder.event_id)
  union all
  select rsvp_id, shift_id, status, asked_at, is_confirmed from private.claims_as_shown where form_id = holder.form_id;
$$;

-- As rsvpSchema in src/domain/events/rsvp-view.ts, or null. It has nothing of the person, not even
-- how their name was first spelled.
create function public.get_rsvp_by_token(token uuid)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  holder private.token_holder := private.holder_of(token);
begin
  return (
    select jsonb_build_object(
      'event', private.event_in_public(event.id),
      'is_from_form', holder.form_id is not null,
      'is_correctable', exists (
        select from private.rsvp_forms where id = holder.form_id and private.is_correctable(created_at)
      ),
      'sign_ups', array(
        select jsonb_build_object(
          'id', own.rsvp_id,
          'shift_id', own.shift_id,
          'status', own.status,
          'is_confirmed', own.is_confirmed,
          'place_in_line', case when own.status = 'waiting' then (
            select count(*) + 1
            from private.rsvps as ahead
            where (ahead.shift_id, ahead.status) = (own.shift_id, 'waiting') and ahead.asked_at < own.asked_at
          ) end
        )
        from private.sign_ups_of(holder) as own
      ),
      'for_guests', case when exists (
        select
        from private.sign_ups_of(holder) as own
        join private.open_shifts as shift on shift.id = own.shift_id
        where own.status = 'going'
      ) then jsonb_build_object(
        'venue', private.venue_of(event, details),
        'details', private_details,
        'host_name', host_name,
        'host_phone', host_phone
      ) end
    )
    from public.events as event
    join private.event_details as details on details.event_id = event.id
    where event.id = holder.event_id and visibility in ('public', 'link')
  );
end;
$$;

create function private.holder_for_change(token uuid)
returns private.token_holder
language plpgsql
set search_path = ''
as $$
declare
  holder private.token_holder := private.holder_of(token);
begin
  if holder.event_id is null then
    raise sqlstate 'PT404' using message = 'This link no longer leads to a sign-up.';
  end if;
  call private.limit_visitor('rsvp');
  call private.limit_rsvps('rsvp change', token::text, 30);
  return holder;
end;
$$;

create function private.leave_shift(holder private.token_holder, shift uuid)
returns void
language plpgsql
set search_path = ''
as $$
begin
  if not exists (select from private.sign_ups_of(holder) where shift_id = shift) then
    raise sqlstate 'PT404' using message = 'You are not signed up for that shift.';
  elsif (select ends_at <= now() from private.shifts where id = shift) then
    raise sqlstate 'PT409' using message = 'That shift has ended.';
  elsif holder.form_id is not null then
    perform private.drop_claim(holder.form_id, shift);
  else
    perform private.cancel_rsvp(id) from private.rsvps where (shift_id, record_id) = (shift, holder.record_id);
  end if;
end;
$$;

create function public.cancel_by_token(token uuid, shift_id uuid)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  holder private.token_holder := private.holder_for_change(token);
begin
  perform private.lock_shifts_of(holder.event_id);
  perform private.leave_shift(holder, shift_id);
  return '{}';
end;
$$;

create function public.confirm_by_token(token uuid, shift_id uuid)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  holder private.token_holder := private.holder_for_change(token);
  shift uuid := shift_id;
begin
  perform private.lock_shifts_of(holder.event_id);
  if not exists (select from private.sign_ups_of(holder) as own where (own.shift_id, status) = (shift, 'going')) then
    raise sqlstate 'PT409' using message = 'You do not have a place on that shift.';
  elsif not exists (select from private.open_shifts where id = shift) then
    raise sqlstate 'PT409' using message = 'That shift has ended or been cancelled.';
  end if;

  update private.rsvp_claims as claim set is_confirmed = true where (form_id, claim.shift_id) = (holder.form_id, shift);
  update private.rsvps as rsvp
  set confirmed_at = now()
  where rsvp.shift_id = shift
    and confirmed_at is null
    and case
      when holder.form_id is null then record_id = holder.record_id
      else id in (select rsvp_id from private.rsvp_claims where (form_id, state) = (holder.form_id, 'first'))
    end;
  return '{}';
end;
$$;

-- Signs the same person up for any open shift, and gives the token for that shift's event. They leave
-- the shift that it is `instead_of` only if the new one has a place for them.
create function public.book_by_token(token uuid, shift_id uuid, instead_of uuid default null)
returns uuid
language plpgsql
security definer
set search_path = ''
as $$
declare
  holder private.token_holder := private.holder_for_change(token);
  shift uuid := shift_id;
  event uuid := private.event_to_join(array[shift]);
  next_token uuid := token;
  rsvp private.rsvps;
begin
  if instead_of is not null and (event <> holder.event_id or instead_of = shift) then
    raise sqlstate 'PT400' using message = 'You can move only to another shift of the same event.';
  elsif exists (select from public.activists where user_id = holder.record_id and not is_active) then
    raise sqlstate 'PT403' using message = 'This account has been deactivated.';
  end if;
  perform private.lock_shifts_of(event);

  if holder.form_id is null then
    rsvp := private.book(gen_random_uuid(), shift, holder.record_id, 'site');
    -- They have asked for it themselves, so no form can take it away.
    update private.rsvp_claims set state = 'repeat' where (rsvp_id, state) = (rsvp.id, 'first');
    next_token := case when event = holder.event_id then token else rsvp.token end;
  else
    if event <> holder.event_id then
      -- The same at each try, so that a retry stores once.
      next_token := private.id_of_key(token || ' at ' || event);
      insert into private.rsvp_forms (id, event_id, guest_id)
      values (private.id_of_key(next_token::text), event, holder.record_id)
      on conflict do nothing;
    end if;
    perform private.claim_shift(form, shift) from private.rsvp_forms as form where id = private.id_of_key(next_token::text);
  end if;

  if instead_of is not null
    and exists (select from private.sign_ups_of(holder) as own where (own.shift_id, status) = (shift, 'going'))
  then
    perform private.leave_shift(holder, instead_of);
  end if;
  return next_token;
end;
$$;

grant execute on function
  public.get_rsvp_by_token, public.cancel_by_token, public.confirm_by_token, public.book_by_token
to anon, authenticated;
