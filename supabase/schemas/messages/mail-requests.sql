-- What the send-… functions ask for, once they know who is calling.

create function private.require_verified_sender(sender uuid)
returns public.profiles
language plpgsql
stable
set search_path = ''
as $$
declare
  person public.profiles;
begin
  perform private.require_active(sender);
  select * into person from public.profiles where user_id = sender and email_verified;
  if not found then
    raise sqlstate 'PT403' using message = 'Please verify your email address first.';
  end if;
  return person;
end;
$$;

-- Gives how many were queued: none if they have had theirs.
create function public.queue_welcome(sender uuid)
returns integer
language plpgsql
security definer
set search_path = ''
as $$
declare
  person public.profiles := private.require_verified_sender(sender);
begin
  perform private.queue_email(
    'welcome', person.email, jsonb_build_object('first_name', person.first_name), sender
  );
  return 1;
exception when unique_violation then
  return 0;
end;
$$;

-- What has become of the caller's own: a status of private.messages, or null.
create function public.get_welcome_status()
returns text
language sql
stable
security definer
set search_path = ''
as $$
  select status
  from private.messages
  where sender = (select private.require_user())
    and kind = 'welcome';
$$;

grant execute on function public.get_welcome_status to authenticated;

-- Queues it, and gives null; or gives why it cannot go. What others have done with an address is
-- not told to an unverified account.
create function private.try_invitation(
  sender public.profiles,
  contact public.supporter_contacts,
  wanted public.invitations
)
returns text
language plpgsql
set search_path = ''
as $$
declare
  obstacle text := coalesce(private.contact_obstacle(contact, wanted.kind), case
    when not sender.email_verified then null
    when private.standing(contact.contact_email, 'email') = 'opted_out' then 'opted_out'
    when wanted.kind in ('invitation', 'reminder') and private.needs_no_invitation(contact) then 'already_joined'
    when private.has_bounced(contact.contact_email) then 'bounced'
    else private.pace_obstacle(contact, wanted)
  end);
begin
  if obstacle = 'already_joined' then
    perform private.recognize_members(array[contact.id], true);
  end if;
  if obstacle is not null then
    return obstacle;
  end if;
  insert into public.invitations (contact_id, invited_by, kind, message, issue_title, quiz_id)
  values (contact.id, sender.user_id, wanted.kind, wanted.message, wanted.issue_title, wanted.quiz_id)
  on conflict do nothing;
  return case
    when found then null
    when wanted.kind = 'quiz' then 'already_shared'
    else 'already_invited'
  end;
end;
$$;

-- InviteReply in src/domain/messages/invitation.ts.
create function private.invite_reply(sender public.profiles, accepted integer, left_out jsonb)
returns jsonb
language sql
stable
return jsonb_build_object(
  'queued', case when sender.email_verified then accepted else 0 end,
  'waiting', case when sender.email_verified then 0 else accepted end,
  'leftOut', left_out
);

-- `people` lists {name, email}. One with no name must be a contact of the inviter's already; the
-- others are saved if they are not.
create function public.invite_people(
  inviter uuid,
  people jsonb,
  words text,
  issue text default null
)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  sender public.profiles;
  person record;
  contact public.supporter_contacts;
  wanted public.invitations;
  taken uuid[] := '{}';
  addresses text[] := '{}';
  obstacle text;
  accepted integer := 0;
  left_out jsonb := '[]';
begin
  perform private.require_active(inviter);
  -- A double tap waits here, and then finds the first one's contacts.
  perform pg_advisory_xact_lock(hashtextextended('invite ' || inviter, 0));
  select * into sender from public.profiles where user_id = inviter;
  if issue is null then
    perform private.require_verified_sender(inviter);
  end if;
  select 'invitation', words, issue into wanted.kind, wanted.message, wanted.issue_title;

  for person in
    select name, email, private.address_key(email) as address
    from jsonb_to_recordset(people) as listed (name text, email text)
  loop
    -- A second name at one address in one list is a spouse, and gets a contact of their own.
    select *
    into contact
    from public.supporter_contacts
    where supporter_id = inviter
      and archived_at is null
      and private.address_key(contact_email) = person.address
      and (id <> all (taken) or lower(contact_name) = lower(person.name))
    order by lower(contact_name) = lower(person.name) desc, created_at
    limit 1;

    if not found and person.name is not null
      and person.address <> private.address_key(sender.email)
    then
      insert into public.supporter_contacts (supporter_id, contact_name, contact_email, source)
      values (inviter, person.name, person.email, left('Issue: ' || issue, 200))
      returning * into contact;
    end if;

    obstacle := case
      when person.address = private.address_key(sender.email) then 'own_address'
      when person.address = any (addresses) then 'same_address'
      when contact.id is null then 'not_a_contact'
      else private.try_invitation(sender, contact, wanted)
    end;
    taken := array_remove(taken || contact.id, null);
    addresses := addresses || person.address;

    if obstacle is null then
      accepted := accepted + 1;
    else
      left_out := left_out || jsonb_build_object(
        'name', coalesce(person.name, contact.contact_name, person.email),
        'email', person.email,
        'reason', obstacle
      );
    end if;
  end loop;

  return private.invite_reply(sender, accepted, left_out);
end;
$$;

-- An invitation, a reminder or a quiz, to contacts that the inviter may write to, as in private.may_write_to.
-- Of any other id it says only that it is not theirs.
create function public.invite_contacts(
  inviter uuid,
  contact_ids uuid[],
  kind text,
  words text,
  quiz uuid default null
)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  sender public.profiles;
  contact public.supporter_contacts;
  wanted public.invitations;
  listed uuid;
  addresses text[] := '{}';
  obstacle text;
  accepted integer := 0;
  left_out jsonb := '[]';
begin
  perform private.require_active(inviter);
  select * into sender from public.profiles where user_id = inviter;
  select kind, words, quiz into wanted.kind, wanted.message, wanted.quiz_id;

  for listed in select distinct unnest(contact_ids) loop
    select *
    into contact
    from public.supporter_contacts
    where id = listed
      and archived_at is null
      and (
        supporter_id = inviter
        or public.user_can(inviter, 'messages.send', precinct_id)
        or is_open_to_captain and public.user_can(inviter, 'contacts.invite_shared', precinct_id)
      );

    obstacle := case
      when contact.id is null then 'not_a_contact'
      when private.address_key(contact.contact_email) = any (addresses) then 'same_address'
      else private.try_invitation(sender, contact, wanted)
    end;

    if obstacle is null then
      accepted := accepted + 1;
      addresses := addresses || private.address_key(contact.contact_email);
    else
      left_out := left_out || jsonb_build_object(
        'name', coalesce(contact.contact_name, listed::text),
        'email', coalesce(contact.contact_email, ''),
        'reason', obstacle
      );
    end if;
  end loop;

  return private.invite_reply(sender, accepted, left_out);
end;
$$;

-- To the inviter's own contact at this address, by name if there are two.
create function public.share_quiz(inviter uuid, email text, name text, quiz uuid, words text)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  invitee uuid;
begin
  if not exists (select from public.quizzes where id = quiz and is_active) then
    raise sqlstate 'PT400' using message = 'There is no such quiz.';
  end if;

  select id
  into invitee
  from public.supporter_contacts
  where supporter_id = inviter
    and archived_at is null
    and private.address_key(contact_email) = private.address_key(email)
  order by lower(contact_name) = lower(name) desc, created_at
  limit 1;
  if not found then
    raise sqlstate 'PT403' using message = 'You can share a quiz only with your own contacts.';
  end if;

  return public.invite_contacts(inviter, array[invitee], 'quiz', words, quiz);
end;
$$;

-- Gives how many were queued. The rest never agreed, or have opted out.
create function public.queue_announcement(sender uuid, kind text, recipients text[], content jsonb)
returns integer
language plpgsql
security definer
set search_path = ''
as $$
begin
  if not public.user_can(sender, 'messages.send') then
    raise sqlstate 'PT403' using message = 'Only staff can write to the campaign''s list.';
  end if;
  perform private.require_verified_sender(sender);

  return (
    select count(private.queue_email(kind, address, content, sender))
    from (select distinct private.address_key(unnest(recipients)) as address) as listed
    where private.standing(address, private.channel_of(address)) = 'agreed'
      and not private.has_bounced(address)
  );
end;
$$;

grant execute on function
  public.queue_welcome,
  public.invite_people,
  public.invite_contacts,
  public.share_quiz,
  public.queue_announcement
to service_role;
