-- What the outbox did after the backup, so that nothing goes twice. Each function takes one part of
-- get_carry_over.

-- One that the backup lacks is added, since the pace for each address goes by what was sent lately.
create function private.carry_messages(items jsonb)
returns void
language sql
set search_path = ''
as $$
  select private.settle_message(id, status, reason)
  from jsonb_populate_recordset(null::private.messages, items);

  delete from private.announcement_backlog as backlog
  using jsonb_populate_recordset(null::private.messages, items) as item
  where (backlog.announcement_id, backlog.address) = (item.announcement_id, item.recipient);

  insert into private.messages (
    id, kind, is_bulk_invitation, recipient, data, sender, announcement_id, status, reason, attempts,
    first_tried_at, created_at, settled_at, delivered_at, rsvp_id
  )
  select
    id, kind, is_bulk_invitation, private.know_address(recipient), '{}',
    (select user_id from public.profiles where user_id = sender), announcement_id, status, reason, attempts,
    first_tried_at, created_at, coalesce(settled_at, now()), delivered_at, rsvp_id
  from jsonb_populate_recordset(null::private.messages, items)
  on conflict do nothing;
$$;

-- One that is over sends no more, even when its messages have been forgotten.
create function private.carry_announcements(items jsonb)
returns void
language plpgsql
set search_path = ''
as $$
declare
  item record;
begin
  for item in
    select *
    from jsonb_to_recordset(items) as given (id uuid, sent integer, stopped_at timestamptz, is_over boolean)
  loop
    update private.announcements
    set sent = greatest(sent, item.sent), stopped_at = coalesce(stopped_at, item.stopped_at)
    where id = item.id;

    continue when not item.is_over;
    delete from private.announcement_backlog where announcement_id = item.id;
    perform private.settle_message(id, 'skipped', 'stopped')
    from private.messages
    where announcement_id = item.id
      and status = 'waiting';
  end loop;
end;
$$;

create function private.carry_cancelled_sends(items jsonb)
returns void
language sql
set search_path = ''
as $$
  update private.bulk_sends as send
  set cancelled_at = item.cancelled_at
  from jsonb_to_recordset(items) as item (id uuid, cancelled_at timestamptz)
  where send.id = item.id
    and send.cancelled_at is null;
$$;

create function private.carry_pause(items jsonb)
returns void
language sql
set search_path = ''
as $$
  update private.mail_state set is_supporter_mail_paused = true where items = '[true]';
$$;
