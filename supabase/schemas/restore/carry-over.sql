-- What a restore must not undo is read from the database that it replaces, and applied to the
-- restored one. It only ever takes away, so it is safe to apply twice.

-- In the order in which they must be applied. The part `x` is applied by private.carry_x.
create function public.get_carry_over()
returns table (part text, items jsonb)
language sql
stable
security definer
set search_path = ''
as $$
  select part, items
  from (values
    ('removals', to_jsonb(array(select removal from private.removals as removal))),
    ('deactivations', to_jsonb(array(select user_id from public.activists where not is_active))),
    ('ended_assignments', to_jsonb(array(
      select jsonb_build_object('id', id, 'ended_at', ended_at)
      from private.turf_assignments
      where ended_at is not null
    ))),
    ('ended_turfs', to_jsonb(array(
      select jsonb_build_object('id', id, 'ended_at', ended_at) from private.turfs where ended_at is not null
    ))),
    ('spent_codes', to_jsonb(array(
      select jsonb_build_object('id', id, 'used_at', used_at, 'revoked_at', revoked_at)
      from private.invitation_codes
      where coalesce(used_at, revoked_at) is not null
    ))),
    ('launch_codes', to_jsonb(array(
      select jsonb_build_object('event_id', event_id, 'code_hash', private.hash_secret(code), 'is_closed', is_closed)
      from private.launches
    ))),
    ('erased_ids', to_jsonb(array(
      select jsonb_build_object('id', row_id, 'is_contact', private.was_erased(row_id))
      from private.sync_departures
      where table_name = 'erased'
      group by row_id
    ))),
    ('erased_voters', to_jsonb(array(
      select to_jsonb(erased) || jsonb_build_object('door', door)
      from private.erased_voters as erased
      join private.doors as door on door.id = door_id
    ))),
    ('erased_addresses', to_jsonb(array(select erased from private.erased_addresses as erased))),
    ('addresses', to_jsonb(array(select known from private.addresses as known))),
    ('consent', to_jsonb(array(select said from private.consent_to_carry as said order by id))),
    ('do_not_contact', to_jsonb(array(select id from public.supporter_contacts where do_not_contact))),
    ('do_not_walk', to_jsonb(array(
      select jsonb_build_object('door', door, 'voter_id', voter_id, 'asked_at', asked_at)
      from private.do_not_walk
      join private.doors as door on door.id = door_id
    ))),
    ('messages', to_jsonb(array(
      select item
      from (
        select
          id, kind, is_bulk_invitation, recipient, sender, announcement_id, attempts, first_tried_at, created_at,
          settled_at, delivered_at, rsvp_id,
          -- A text that was handed over may have arrived, and is never tried again.
          case status when 'waiting' then 'failed' else status end as status,
          case status when 'waiting' then 'unconfirmed' else reason end as reason
        from private.messages
        where status <> 'waiting' or is_handed_over
      ) as item
    ))),
    ('announcements', to_jsonb(array(
      select jsonb_build_object(
        'id', id, 'sent', sent, 'stopped_at', stopped_at,
        'is_over', stopped_at is not null or id not in (
          select announcement_id from private.announcement_backlog
          union
          select announcement_id from private.messages where status = 'waiting' and announcement_id is not null
        )
      )
      from private.announcements
    ))),
    ('cancelled_sends', to_jsonb(array(
      select jsonb_build_object('id', id, 'cancelled_at', cancelled_at)
      from private.bulk_sends
      where cancelled_at is not null
    ))),
    ('pause', to_jsonb(array(select true from private.mail_state where is_supporter_mail_paused)))
  ) as carried (part, items);
$$;

-- `items` is a part's list, or any stretch of it.
create function public.carry_over(part text, items jsonb)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  handler regproc := to_regprocedure(format('private.%I(jsonb)', 'carry_' || part));
begin
  if handler is null then
    raise sqlstate 'PT400' using message = format('This database cannot carry over “%s”.', part);
  end if;
  execute format('select %s($1)', handler) using items;
end;
$$;

grant execute on function public.get_carry_over, public.carry_over to service_role;
