-- Staff invite a list to an event with an announcement whose link leads to it.

-- The list's subscribers, less those who have signed up. With no event, all of them.
create function private.audience_to_invite(list_id uuid, target_event_id uuid, counties text[])
returns setof private.subscribers
language plpgsql
stable
set search_path = ''
as $$
declare
  signed_up text[];
begin
  if target_event_id is not null and not exists (
    select
    from private.open_shifts
    join public.events as event on event.id = event_id
    where event_id = target_event_id and visibility in ('public', 'link')
      and private.is_on_ground(event.precinct_id, private.precincts_in(counties))
  ) then
    raise sqlstate 'PT409' using message =
      'Nobody can sign up for this event: it is a draft, cancelled or over.';
  end if;

  signed_up := private.keys_of(private.whole_persons(array(
    select record_id
    from private.rsvps
    join private.open_shifts as shift on shift.id = shift_id
    where event_id = target_event_id and status <> 'cancelled'
  )));
  return query select * from private.audience_of(list_id, counties) where address <> all (signed_up);
end;
$$;
