-- A supporter's offer to host, from /get-involved, becomes an event when staff approve it.

create function private.event_from_offer(offer uuid)
returns uuid
language sql
stable
return (
  select id from public.events join private.event_details on event_id = id where offer_id = offer order by starts_on, id limit 1
);

-- What the form starts from. `account` is the verified one at the offer's address, if there is one.
create function public.get_host_offer(offer_id uuid)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  ground uuid[] := private.require_ground('events.manage');
  offer public.volunteer_requests;
begin
  select * into offer
  from public.volunteer_requests
  where id = offer_id and interest = 'event' and private.is_item_on('volunteer_requests', id, ground);
  if not found then
    raise sqlstate 'PT404' using message = 'This offer has been withdrawn or erased.';
  end if;
  return jsonb_build_object(
    'id', offer.id, 'name', offer.first_name || ' ' || offer.last_name, 'phone', offer.phone,
    'address', offer.address, 'message', offer.message, 'event_id', private.event_from_offer(offer.id),
    'account', (
      select private.mention(user_id, private.name_of_volunteer(person))
      from public.profiles as person
      join public.activists using (user_id)
      where lower(person.email) = lower(offer.email) and email_verified and is_active and private.lives_on(user_id, ground)
      limit 1
    )
  );
end;
$$;

grant execute on function public.get_host_offer to authenticated;

create function private.approve_offer(offer uuid, target uuid)
returns void
language plpgsql
set search_path = ''
as $$
declare
  ground uuid[] := private.require_ground('events.manage');
begin
  update public.volunteer_requests set status = 'done'
  where id = offer and interest = 'event' and private.is_item_on('volunteer_requests', id, ground);
  if not found then
    raise sqlstate 'PT404' using message = 'This offer has been withdrawn or erased.';
  elsif private.event_from_offer(offer) is not null then
    raise sqlstate 'PT409' using message = 'This offer is an event already.';
  end if;
  update private.event_details set offer_id = offer where event_id = target;
end;
$$;
