-- Staff invite someone to the team: an invitation code, sent by e-mail or by text.

create function private.revoke_invitation_codes(ids uuid[])
returns void
language sql
set search_path = ''
as $$
  with revoked as (
    update private.open_invitation_codes
    set revoked_at = now()
    where id = any (ids)
    returning message_id
  )
  select private.settle_message(message_id, 'skipped', 'revoked')
  from revoked;
$$;

-- Why this address or number cannot be invited, in words for staff, or null.
create function private.team_invitation_obstacle(address text)
returns text
language sql
stable
set search_path = ''
return case
  when exists (select from public.profiles where private.address_key(email) = address)
    then 'That address already has an account. You can change its role under Accounts.'
  when private.has_bounced(address) then 'E-mail to that address has bounced. Please check its spelling.'
  when private.standing(address, private.channel_of(address)) <> 'opted_out' then null
  when address like '%@%' then 'That address has unsubscribed from the campaign''s e-mail.'
  else 'That number has opted out of texts. It can be texted again once it sends START.'
end;

-- Gives how many were queued: none while the same invitation is open and has not failed. Any other
-- that is open for the address is replaced.
create function public.invite_to_team(inviter uuid, address text, invited_role text)
returns integer
language plpgsql
security definer
set search_path = ''
as $$
declare
  invitee text := private.address_key(address);
  sender public.profiles := private.require_verified_sender(inviter);
  obstacle text := private.team_invitation_obstacle(invitee);
  earlier record;
  new_code text;
  invitation_id uuid;
  queued uuid;
begin
  if obstacle is not null then
    raise sqlstate 'PT409' using message = obstacle;
  end if;
  -- A double click waits here, and then finds the first one's invitation.
  perform pg_advisory_xact_lock(hashtextextended('team ' || invitee, 0));

  select code.id, code.role = invited_role and message.status in ('waiting', 'sent') as will_do
  into earlier
  from private.open_invitation_codes as code
  join private.messages as message on message.id = code.message_id
  where message.recipient = invitee;
  if earlier.will_do then
    return 0;
  end if;
  perform private.revoke_invitation_codes(array[earlier.id]);

  select code into new_code from public.create_invitation_code(invited_role);
  queued := private.queue_email('team-invitation', invitee, jsonb_build_object(
    'inviter_name', btrim(sender.first_name || ' ' || sender.last_name),
    'role', invited_role,
    'code', new_code
  ), inviter);
  update private.invitation_codes
  set invited_by = inviter, message_id = queued
  where code_hash = private.hash_invitation_code(new_code)
  returning id into invitation_id;

  insert into public.audit_log (action, details, done_by)
  values (
    'team_invitation_sent',
    jsonb_build_object('invitation_id', invitation_id, 'role', invited_role),
    inviter
  );
  return 1;
end;
$$;

grant execute on function public.invite_to_team to service_role;

-- The data for a message that came back undelivered. Its code was forgotten when it went, and so is
-- replaced.
create function private.renew_team_link(returned uuid)
returns jsonb
language plpgsql
set search_path = ''
as $$
declare
  code text := private.new_invitation_code();
  invitation private.invitation_codes;
begin
  update private.invitation_codes
  set code_hash = private.hash_invitation_code(code)
  where message_id = returned
  returning * into invitation;
  return jsonb_build_object(
    'inviter_name', (select private.name_of(inviter) from public.profiles as inviter where user_id = invitation.invited_by),
    'role', invitation.role,
    'code', code
  );
end;
$$;

-- While its message is held a link can end, or its reader make an account without it.
create function private.team_link_obstacle(message private.messages)
returns text
language sql
stable
set search_path = ''
return (
  select case
    when revoked_at is not null then 'revoked'
    when expires_at <= now() then 'expired'
    when exists (select from public.profiles where private.address_key(email) = message.recipient)
      then 'already_joined'
  end
  from private.invitation_codes
  where message_id = message.id
);

-- Those of the last 30 days, which is as long as their messages are kept.
create function public.list_team_invitations(first_row integer, row_count integer)
returns table (
  id uuid,
  recipient text,
  role text,
  state text,
  message_state text,
  reason text,
  inviter_name text,
  created_at timestamptz,
  expires_at timestamptz,
  inviter_id uuid,
  member_id uuid
)
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  perform private.require_permission('accounts.manage');
  return query
  select
    code.id,
    message.recipient,
    code.role,
    case
      when code.used_at is not null then 'accepted'
      when code.revoked_at is not null then 'revoked'
      when code.expires_at <= now() then 'expired'
      else 'open'
    end,
    private.message_state(message.status, message.delivered_at),
    coalesce(private.why_text_waits(message), message.reason),
    private.name_of(inviter),
    code.created_at,
    code.expires_at,
    code.invited_by,
    code.used_by
  from private.invitation_codes as code
  left join private.messages as message on message.id = code.message_id
  left join public.profiles as inviter on inviter.user_id = code.invited_by
  where code.created_at > now() - interval '30 days'
  order by code.created_at desc, code.id
  offset greatest(first_row, 0)
  limit least(greatest(row_count, 0), 1000);
end;
$$;

-- Revoking twice changes nothing.
create function public.revoke_team_invitation(invitation_id uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.require_permission('accounts.manage');
  perform from private.open_invitation_codes where id = invitation_id for update;
  if found then
    perform private.revoke_invitation_codes(array[invitation_id]);
    insert into public.audit_log (action, details)
    values ('team_invitation_revoked', jsonb_build_object('invitation_id', invitation_id));
  elsif exists (select from private.invitation_codes where id = invitation_id and used_at is not null) then
    raise sqlstate 'PT409' using message =
      'This invitation has been accepted already. You can change their role under Accounts.';
  end if;
end;
$$;

grant execute on function public.list_team_invitations, public.revoke_team_invitation to authenticated;

-- Or whoever leaves the staff could come back by an invitation that they had sent themselves.
create function private.revoke_invitations_of_leaver()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.revoke_invitation_codes(array(
    select id from private.open_invitation_codes where invited_by = old.user_id
  ));
  return coalesce(new, old);
end;
$$;

create trigger revoke_invitations_on_demotion
after update of role on public.profiles
for each row
when (old.role = 'staff' and new.role <> 'staff')
execute function private.revoke_invitations_of_leaver();

create trigger revoke_invitations_on_leaving
before delete on public.profiles
for each row
when (old.role = 'staff')
execute function private.revoke_invitations_of_leaver();
