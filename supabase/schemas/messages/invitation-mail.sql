-- How an invitation becomes a message, and what its fate does to the contact.

-- The words and the address of each are read when it is first tried, which may be days from now.
create function private.queue_invitations()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  with addressed as materialized (
    select
      added.*,
      (select private.address_key(contact_email) from public.supporter_contacts where id = contact_id) as address
    from added
  ),
  known as (
    insert into private.addresses (address)
    select address from addressed where address is not null
    on conflict do nothing
  )
  insert into private.messages (kind, recipient, data, sender, invitation_id, is_bulk_invitation)
  select kind, address, '{}', invited_by, id, bulk_send_id is not null
  from addressed
  where address is not null;
  return null;
end;
$$;

create trigger queue_invitations
after insert on public.invitations
referencing new table as added
for each statement execute function private.queue_invitations();

-- From anyone. One that is being retried or was not confirmed counts, since it may arrive.
create function private.mail_lately(address text, kinds text[], lately interval)
returns setof private.messages
language sql
stable
set search_path = ''
as $$
  select *
  from private.messages
  where recipient = private.address_key(address)
    and kind = any (kinds)
    and (
      (status = 'sent' or reason = 'unconfirmed') and settled_at > now() - lately
      or status = 'waiting' and first_tried_at is not null
    );
$$;

-- Why this person has had enough for now, or null. Nobody is to be pestered, by however many.
create function private.pace_obstacle(contact public.supporter_contacts, wanted public.invitations)
returns text
language plpgsql
stable
set search_path = ''
as $$
begin
  return case
    when wanted.kind = 'reminder'
      and greatest(contact.invited_at, contact.last_reminded_at) > now() - interval '3 days'
      then 'recently_invited'
    when wanted.kind in ('invitation', 'reminder') and private.was_invited_elsewhere(contact.id)
      then 'recently_invited'
    when wanted.kind in ('invitation', 'reminder') then (
      select 'recently_invited'
      from private.mail_lately(contact.contact_email, '{invitation, reminder}', '3 days')
      limit 1
    )
    when exists (
      select
      from private.mail_lately(contact.contact_email, '{issue, quiz}', '30 days') as message
      join public.invitations as earlier on earlier.id = message.invitation_id
      where earlier.issue_id = wanted.issue_id
        or earlier.quiz_id = wanted.quiz_id
    ) then 'already_shared'
    when (select count(*) from private.mail_lately(contact.contact_email, '{issue, quiz}', '7 days')) >= 3
      then 'shared_too_often'
  end;
end;
$$;

-- Why a supporter's e-mail must not go, or null.
create function private.invitation_obstacle(message private.messages)
returns text
language plpgsql
stable
set search_path = ''
as $$
declare
  invitation public.invitations;
  contact public.supporter_contacts;
begin
  select * into invitation from public.invitations where id = message.invitation_id;
  select * into contact from public.supporter_contacts where id = invitation.contact_id;

  return coalesce(private.contact_obstacle(contact, message.kind), case
    -- It is about to be held or deleted: see accounts/account-work.sql.
    when contact.is_personal and private.is_deactivated(contact.supporter_id) then 'contact_is_gone'
    when private.is_cancelled(invitation.bulk_send_id) then 'cancelled'
    when private.standing(contact.contact_email, 'email') = 'opted_out' then 'opted_out'
    when message.kind in ('invitation', 'reminder') and private.needs_no_invitation(contact) then 'already_joined'
    when message.is_bulk_invitation and private.has_refused_elsewhere(contact.id) then 'consent_withdrawn'
    when exists (
      select
      from private.withdrawals
      where (contact_id, address) = (contact.id, private.address_key(contact.contact_email))
    ) then 'consent_withdrawn'
    when message.first_tried_at is null then private.pace_obstacle(contact, invitation)
    when message.recipient <> private.address_key(contact.contact_email) then 'failed'
  end);
end;
$$;

-- Done once, so that every retry is the same e-mail. A contact keeps their token, so that the link
-- in an earlier e-mail goes on working. One who has joined has no use for it.
create function private.fill_in_invitation(queued private.messages)
returns void
language plpgsql
set search_path = ''
as $$
begin
  with invitee as (
    update public.supporter_contacts as contact
    set invitation_token = case
      when not private.needs_no_invitation(contact)
        then coalesce(contact.invitation_token, replace(gen_random_uuid()::text, '-', ''))
    end
    from public.invitations as invitation
    where invitation.id = queued.invitation_id
      and contact.id = invitation.contact_id
    returning
      contact.*, invitation.message as words, invitation.issue_id, invitation.issue_title,
      invitation.quiz_id, invitation.quiz_title
  )
  update private.messages as outgoing
  set
    recipient = private.know_address(invitee.contact_email),
    data = jsonb_build_object(
      'inviter_name', btrim(inviter.first_name || ' ' || inviter.last_name),
      'first_name', private.first_name(invitee.contact_name),
      'message', invitee.words,
      'issue_id', invitee.issue_id,
      'issue_title', invitee.issue_title,
      'quiz_id', invitee.quiz_id,
      'quiz_title', invitee.quiz_title,
      'is_bulk', outgoing.is_bulk_invitation,
      'token', invitee.invitation_token
    )
  from invitee, public.profiles as inviter
  where outgoing.id = queued.id
    and inviter.user_id = outgoing.sender;
end;
$$;

-- Nobody is shown as invited before the provider has accepted their e-mail.
create function private.settle_invitation()
returns trigger
language plpgsql
set search_path = ''
as $$
declare
  why text := case new.status when 'sent' then null when 'skipped' then new.reason else new.status end;
  invitee uuid;
begin
  update public.invitations
  set status = new.status, problem = why, sent_at = case when why is null then now() end
  where id = new.invitation_id
    -- A restore brings it forward settled, with a contact that may have changed since.
    and status <> new.status
  returning contact_id into invitee;

  if why is null and new.kind = 'invitation' then
    update public.supporter_contacts
    set status = 'invited', invited_at = now(), invitation_problem = null
    where id = invitee
      and status = 'imported';
  elsif why is null and new.kind = 'reminder' then
    update public.supporter_contacts
    set last_reminded_at = now(), invitation_problem = null
    where id = invitee;
  elsif why = 'opted_out' or new.kind in ('invitation', 'reminder') and not new.is_bulk_invitation then
    update public.supporter_contacts set invitation_problem = why where id = invitee;
  end if;
  if why = 'already_joined' then
    perform private.recognize_members(array[invitee], true);
  end if;
  return null;
end;
$$;

create trigger settle_invitation
after update of status on private.messages
for each row
when (new.invitation_id is not null and old.status <> new.status)
execute function private.settle_invitation();

-- A provider can report a failure after it has accepted an e-mail, which then reached nobody.
create function private.take_back_invitation()
returns trigger
language plpgsql
set search_path = ''
as $$
begin
  update public.supporter_contacts
  set status = case status when 'invited' then 'imported' else status end, invited_at = null
  where id = old.contact_id
    and old.kind = 'invitation'
    and invited_at = old.sent_at;

  update public.supporter_contacts
  set last_reminded_at = (
    select max(sent_at) from public.invitations where (contact_id, kind) = (old.contact_id, 'reminder')
  )
  where id = old.contact_id
    and old.kind = 'reminder'
    and last_reminded_at = old.sent_at;
  return null;
end;
$$;

create trigger take_back_invitation
after update of status on public.invitations
for each row
when (old.status = 'sent' and new.status <> 'sent')
execute function private.take_back_invitation();

-- For those who have written to an address: why their e-mail stopped, which is all that 0.1.0's phones show.
create function private.show_opt_out()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  is_opted_out boolean;
begin
  -- Most addresses have never said no.
  if not exists (select from private.consent_ledger where (address, answer) = (new.address, 'no')) then
    return null;
  end if;

  is_opted_out := private.standing(new.address, 'email') = 'opted_out';
  update public.supporter_contacts
  set invitation_problem = case when is_opted_out then 'opted_out' end
  where private.address_key(contact_email) = new.address
    and (invitation_problem is not distinct from 'opted_out') <> is_opted_out
    and id in (select contact_id from public.invitations where status in ('sent', 'opted_out'));
  return null;
end;
$$;

create trigger show_opt_out
after insert on private.consent_ledger
for each row
when (new.channel = 'email' and new.said_by not in ('volunteer', 'import'))
execute function private.show_opt_out();

-- A link that went to a mistyped address must not show a stranger the right one, and the right one
-- has not been invited.
create function private.forget_former_address()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  new.invitation_problem := null;
  if exists (select from public.invitations where contact_id = old.id) then
    new.invitation_token := null;
  end if;
  if new.status = 'invited' and exists (
    select from public.invitations where (contact_id, kind, status) = (old.id, 'invitation', 'sent')
  ) then
    new.status := 'imported';
    new.invited_at := null;
    new.last_reminded_at := null;
  end if;
  return new;
end;
$$;

create trigger forget_former_address
before update of contact_email on public.supporter_contacts
for each row
when (private.address_key(old.contact_email) is distinct from private.address_key(new.contact_email))
execute function private.forget_former_address();

-- Anyone can sign up under a stranger's address. When its real owner takes the account over by a
-- reset, their verification must not send what the other person wrote. Each contact then says why
-- nothing went, and can be invited again.
create function private.drop_unverified_invitations()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.settle_message(message.id, 'skipped', 'password_reset')
  from private.messages as message
  join public.profiles as sender on sender.user_id = message.sender
  where sender.user_id = new.id
    and not sender.email_verified
    and message.is_from_supporter
    and message.status = 'waiting';
  return null;
end;
$$;

-- Auth clears the token alone when a reset's code is used. When it goes with the password, someone
-- who was signed in has changed it.
create trigger drop_unverified_invitations
after update of recovery_token on auth.users
for each row
when (
  old.recovery_token <> ''
  and coalesce(new.recovery_token, '') = ''
  and old.encrypted_password is not distinct from new.encrypted_password
)
execute function private.drop_unverified_invitations();
