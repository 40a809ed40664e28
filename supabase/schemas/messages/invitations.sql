-- What a supporter has asked the campaign to e-mail a contact: an invitation, a reminder of one, or
-- an issue or a quiz to look at. The outbox delivers them: see messages/invitation-mail.sql.

create table public.invitations (
  id uuid primary key default gen_random_uuid(),
  contact_id uuid not null references public.supporter_contacts on delete cascade,
  invited_by uuid not null default auth.uid() references public.profiles on delete cascade,
  kind text not null default 'invitation' check (kind in ('invitation', 'reminder', 'issue', 'quiz')),
  -- The precinct page that it was asked from.
  precinct_id uuid references public.precincts on delete set null,
  -- Set when staff asked for it with many others: see messages/bulk-invitations.sql.
  bulk_send_id uuid references private.bulk_sends,
  campaign_id uuid references public.precinct_invite_campaigns on delete set null,
  message text not null,
  -- A shared issue. Its title is in src/campaign, where the dispatcher looks it up.
  issue_id text check (issue_id ~ '^[a-z0-9-]{1,40}$'),
  -- The issue's page that an invitation was asked from. Only the server sets a title.
  issue_title text,
  -- No foreign key: what was shared stays in the history when its quiz has gone.
  quiz_id uuid,
  quiz_title text,
  status text not null default 'queued'
    check (status in ('queued', 'sent', 'failed', 'opted_out', 'skipped')),
  -- Why it was not sent.
  problem text,
  created_at timestamptz not null default now(),
  sent_at timestamptz,

  constraint share_names_its_subject check (
    (kind = 'issue') = (issue_id is not null) and (kind = 'quiz') = (quiz_id is not null)
  ),
  constraint invitation_message_is_valid check (
    char_length(message) <= 2000 and not private.is_blank(message)
  )
);

create unique index one_queued_invitation
on public.invitations (contact_id, kind, coalesce(issue_id, quiz_id::text, ''))
where status = 'queued';

create index on public.invitations (contact_id);
create index on public.invitations (invited_by);
create index on public.invitations (precinct_id);
create index on public.invitations (bulk_send_id, status) where bulk_send_id is not null;
create index on public.invitations (campaign_id) where campaign_id is not null;

alter table public.invitations enable row level security;
grant all on public.invitations to service_role;
grant select on public.invitations to authenticated;

grant insert (contact_id, kind, precinct_id, message, issue_id, quiz_id)
on public.invitations to authenticated;

-- For the policy below. None for anyone but an organizer.
create function private.invited_in_own_counties()
returns setof uuid
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  ground constant uuid[] := private.granted_precincts('contacts.manage');
begin
  if ground <> '{}' then
    return query
    select id
    from public.supporter_contacts as contact
    where precinct_id = any (ground) and exists (select from public.invitations where contact_id = contact.id);
  end if;
end;
$$;

grant execute on function private.invited_in_own_counties to authenticated;

create policy "an invitation's words are for its sender and for staff"
on public.invitations
for select to authenticated
using (
  invited_by = (select auth.uid())
  or (select private.can('contacts.manage'))
  or contact_id in (select private.invited_in_own_counties())
);

-- Definer: whoever sees a contact may know that much, whoever asked for it. Few wait at a time, so one list
-- costs a page of contacts less than a question about each.
create function private.contacts_with_queued_invitations()
returns setof uuid
language sql
stable
security definer
set search_path = ''
as $$
  select contact_id from public.invitations where status = 'queued' and kind in ('invitation', 'reminder');
$$;

-- Empty for a contact who is known by nothing but their e-mail address.
create function private.first_name(contact_name text)
returns text
language sql
immutable
return case when contact_name like '%@%' then '' else split_part(btrim(contact_name), ' ', 1) end;

-- Why this kind of e-mail is not for this contact, or null.
create function private.contact_obstacle(contact public.supporter_contacts, kind text)
returns text
language sql
immutable
return case
  when contact.id is null or contact.archived_at is not null then 'contact_is_gone'
  when contact.contact_email is null then 'no_email'
  when contact.do_not_contact then 'do_not_contact'
  when kind in ('issue', 'quiz') then null
  when kind = 'reminder' and contact.status = 'invited' then null
  when contact.status <> 'imported' then 'already_' || contact.status
  when kind = 'reminder' then 'not_invited'
end;

-- An organizer reads every contact in their counties, and writes to those of others only with that right.
create function private.may_write_to(contact public.supporter_contacts)
returns boolean
language sql
stable
return coalesce(contact.supporter_id = auth.uid(), false)
  or private.can('messages.send', contact.precinct_id)
  or contact.is_open_to_captain and private.can('contacts.invite_shared', contact.precinct_id);

grant execute on function private.contacts_with_queued_invitations, private.contact_obstacle, private.may_write_to
to authenticated;

create policy "people e-mail the contacts they can reach, as befits each"
on public.invitations
for insert to authenticated
with check (
  invited_by = (select auth.uid())
  and exists (
    select
    from public.supporter_contacts as contact
    where contact.id = contact_id
      and private.contact_obstacle(contact, kind) is null
      and private.may_write_to(contact)
  )
);

create function private.name_shared_quiz()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  select quiz_title into new.quiz_title from public.quizzes where id = new.quiz_id and is_active;
  if not found then
    perform private.refuse('shared_quiz_is_gone');
  end if;
  return new;
end;
$$;

create trigger name_shared_quiz
before insert on public.invitations
for each row
when (new.quiz_id is not null)
execute function private.name_shared_quiz();

create trigger restamp_contact
after insert or update or delete on public.invitations
for each row execute function private.restamp_contact();

-- Someone who was deleted or invited meanwhile is passed over, so as not to hold up the rest. So is
-- the sender.
create function private.invite_listed(input jsonb, wanted text)
returns void
language plpgsql
set search_path = ''
as $$
declare
  contact_ids uuid[] := private.listed_contacts(input);
  precinct uuid := private.current_precinct((input ->> 'precinct_id')::uuid);
begin
  if exists (
    select from public.supporter_contacts as contact where id = any (contact_ids) and not private.may_write_to(contact)
  ) then
    perform private.refuse('no_right_to_write');
  end if;

  insert into public.invitations (contact_id, kind, precinct_id, message)
  select id, wanted, precinct, input ->> 'message'
  from public.supporter_contacts as contact
  where id = any (contact_ids)
    and private.contact_obstacle(contact, wanted) is null
    and private.address_key(contact_email) is distinct from (
      select private.address_key(email) from public.profiles where user_id = auth.uid()
    )
  on conflict do nothing;
end;
$$;

create function mutations.invite_send_v1(input jsonb, made_at timestamptz)
returns void
language sql
set search_path = ''
as $$
  select private.invite_listed(input, 'invitation');
$$;

-- Whether it is too soon is decided when its turn comes, and the contact then says so.
create function mutations.invite_remind_v1(input jsonb, made_at timestamptz)
returns void
language sql
set search_path = ''
as $$
  select private.invite_listed(input, 'reminder');
$$;

create function mutations.invite_share_v1(input jsonb, made_at timestamptz)
returns void
language plpgsql
set search_path = ''
as $$
declare
  shared text := case when input ->> 'quiz_id' is null then 'issue' else 'quiz' end;
  target uuid := private.current_contact((input ->> 'contact_id')::uuid);
  contact public.supporter_contacts;
begin
  select * into contact from public.supporter_contacts where id = target;
  if private.was_erased(target) then
    return;
  elsif private.contact_obstacle(contact, shared) = 'contact_is_gone' then
    perform private.refuse('contact_is_gone');
  elsif not private.may_write_to(contact) then
    perform private.refuse('no_right_to_write');
  elsif private.contact_obstacle(contact, shared) is not null then
    perform private.refuse('contact_takes_no_email');
  end if;

  insert into public.invitations (contact_id, kind, issue_id, quiz_id, message)
  values (contact.id, shared, input ->> 'issue_id', (input ->> 'quiz_id')::uuid, input ->> 'message')
  on conflict do nothing;
end;
$$;

grant execute on function
  private.invite_listed,
  mutations.invite_send_v1,
  mutations.invite_remind_v1,
  mutations.invite_share_v1
to authenticated;
