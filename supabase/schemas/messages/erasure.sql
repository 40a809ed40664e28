-- The messages' part of an erasure: see people/erasure.sql.

create function private.messages_to(keys text[], contacts uuid[])
returns uuid[]
language sql
stable
set search_path = ''
as $$
  select array(
    select id
    from private.messages
    where recipient = any (keys)
    union
    select message.id
    from public.invitations as invitation
    join private.messages as message on message.invitation_id = invitation.id
    where contact_id = any (contacts)
  );
$$;

-- Gives how many there were.
create function private.erase_messages(keys text[], contacts uuid[])
returns integer
language plpgsql
set search_path = ''
as $$
declare
  doomed uuid[] := private.messages_to(keys, contacts);
  addresses text[] := keys || array(select recipient from private.messages where id = any (doomed));
begin
  perform private.revoke_invitation_codes(array(
    select id from private.open_invitation_codes where message_id = any (doomed)
  ));
  -- Or the invitation of someone who shares the address would be shown as waiting for ever.
  perform private.settle_message(id, 'failed', 'erased') from unnest(doomed) as id;
  delete from private.messages where id = any (doomed);
  delete from private.replies where number = any (keys);
  delete from private.announcement_backlog where address = any (keys);

  delete from private.addresses as known
  where address = any (addresses)
    and private.standing(address, private.channel_of(address)) <> 'opted_out'
    and not exists (select from private.messages where recipient = known.address);
  return cardinality(doomed);
end;
$$;
