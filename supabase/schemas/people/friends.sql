-- A supporter says which voter one of their own contacts is, and then where that friend stands.
-- They choose among the candidates of friend-search.sql.

create table private.friend_answers (
  contact_id uuid primary key references public.supporter_contacts on delete cascade,
  answered_by uuid not null references public.profiles on delete cascade,
  -- They took back a 'withdrawn' one themselves. An 'unlinked' one was undone by the campaign.
  answer text not null check (answer in ('confirmed', 'not_listed', 'withdrawn', 'unlinked')),
  voter_id uuid,
  -- The candidate as they were shown. A move or a new name is not passed on.
  name text,
  town text,
  age smallint,
  -- False if the campaign's own records stood in the way, which the supporter is not told.
  is_linked boolean not null default false,
  was_ever_confirmed boolean not null default false,
  support smallint check (support between 1 and 5),
  -- Whether the contact had that voter's number when they were confirmed: see friends-voting.sql.
  had_number boolean not null default false
);

create index on private.friend_answers (answered_by);
create index on private.friend_answers (voter_id);

alter table private.friend_answers enable row level security;
grant select (contact_id, answered_by, answer, name, town, age, support) on private.friend_answers to authenticated;

create policy "supporters read what they said of their own friends"
on private.friend_answers
for select to authenticated
using (answered_by = (select auth.uid()));

-- The row is taken before the links' lock, as a phone's sync takes them.
create function private.lock_friend(contact uuid)
returns public.supporter_contacts
language plpgsql
set search_path = ''
as $$
declare
  caller uuid := private.require_user();
  own public.supporter_contacts;
begin
  if private.is_deactivated(caller) then
    raise sqlstate 'PT403' using message = 'Your account has been deactivated.';
  elsif not exists (select from public.profiles where user_id = caller and email_verified) then
    raise sqlstate 'PT403' using message = 'Verify your e-mail address before you look for friends on the voter list.';
  end if;

  select *
  into own
  from public.supporter_contacts
  where id = contact and supporter_id = caller and archived_at is null
  for no key update;
  if not found then
    raise sqlstate 'PT404' using message = 'This contact has not been sent yet, was deleted, or is no longer yours.';
  end if;
  return own;
end;
$$;

-- Undoes the link that the caller's answer made, or the matcher's guess that it agreed with. What staff
-- or a door established stays, and so does a link that another supporter has confirmed too.
create function private.undo_friend_link(contact uuid)
returns void
language plpgsql
set search_path = ''
as $$
declare
  voter uuid := (select voter_id from private.friend_answers where (contact_id, answered_by) = (contact, auth.uid()));
  tie text;
  leaving uuid[];
begin
  perform private.lock_links();
  tie := (select how from private.ties_of(contact) where other_id = voter limit 1);
  if coalesce(tie, '') not in ('friend', 'same_home') then
    return;
  end if;

  leaving := private.untie(contact, voter);
  perform private.link(contact_id, voter, 'friend', answered_by)
  from private.friend_answers
  where contact_id = any (leaving) and contact_id <> contact and (voter_id, is_linked) = (voter, true);
  -- Or the matcher would guess the same again.
  if tie = 'same_home' and private.person_of(contact) <> voter then
    perform private.mark_different(array[contact], array[voter]);
  end if;
end;
$$;

-- With no voter, `given` says why. What they had recorded of the friend's support stays.
create function private.answer_for_friend(contact uuid, given text, voter uuid default null)
returns void
language plpgsql
set search_path = ''
as $$
declare
  said private.friend_answers;
begin
  perform private.undo_friend_link(contact);
  delete from private.friend_answers where contact_id = contact and answered_by <> auth.uid();
  insert into private.friend_answers (contact_id, answered_by, answer)
  values (contact, auth.uid(), given)
  on conflict do nothing;

  if voter is not null then
    select name, town, age into said.name, said.town, said.age from private.as_candidate(voter);
    perform private.link(contact, voter, 'friend', auth.uid());
  end if;

  update private.friend_answers
  set
    (answer, voter_id, name, town, age) = (given, voter, said.name, said.town, said.age),
    is_linked = private.person_of(contact) is not distinct from voter,
    was_ever_confirmed = was_ever_confirmed or voter is not null,
    had_number = exists (
      select
      from public.supporter_contacts, private.given_addresses(array[voter]) as listed
      where id = contact and private.is_phone(listed) and private.address_key(listed) = private.address_key(contact_phone_number)
    )
  where contact_id = contact;
  update public.supporter_contacts set sync_stamp = pg_current_xact_id() where id = contact;
end;
$$;

-- "Not them after all".
create function public.withdraw_friend(target_contact_id uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  own public.supporter_contacts := private.lock_friend(target_contact_id);
begin
  delete from private.friend_looks where contact_id = own.id;
  perform private.answer_for_friend(own.id, 'withdrawn');
end;
$$;

-- Each supporter has one word on their friend: a new one replaces it, and null takes it back. It is put
-- on the contact, so it stays true of the friend if their link is undone before it arrives.
create function mutations.contact_support_v1(input jsonb, made_at timestamptz)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  own public.supporter_contacts := private.lock_own_contact((input ->> 'id')::uuid);
  level smallint := input ->> 'support';
begin
  if own.id is null then
    return;
  elsif level not between 1 and 5 then
    perform private.refuse('reported_support_is_valid');
  elsif not private.has_confirmed(own.id) then
    if not private.was_restored() then
      perform private.refuse('friend_is_not_confirmed');
    end if;
    insert into private.waiting_work (user_id, name, input, made_at, is_replay, lacks, about)
    values (auth.uid(), 'contact.support', input, made_at, private.is_replaying(), 'confirmation', own.id);
    return;
  end if;

  delete from private.support_reports where (record_id, source, reported_by) = (own.id, 'friend', auth.uid());
  insert into private.support_reports (id, record_id, support, source, reported_by, reported_at)
  select gen_random_uuid(), own.id, level, 'friend', auth.uid(), made_at
  where level is not null;
  update private.friend_answers set support = level where contact_id = own.id;
  update public.supporter_contacts set sync_stamp = pg_current_xact_id() where id = own.id;
end;
$$;

-- Without this, an address book could set the support of every voter that the matcher found in it.
create function private.has_confirmed(contact uuid)
returns boolean
language sql
stable
set search_path = ''
return exists (
  select from private.friend_answers where (contact_id, answered_by, was_ever_confirmed) = (contact, auth.uid(), true)
);

-- In a merge, a confirmation outranks any other answer, and keeps its tie so that it can still be withdrawn.
create function private.move_friend_answer(kept uuid, merged uuid)
returns void
language plpgsql
set search_path = ''
as $$
begin
  if exists (select from private.friend_answers where (contact_id, answer) = (merged, 'confirmed')) then
    delete from private.friend_answers where contact_id = kept and answer <> 'confirmed';
  end if;
  update private.friend_answers
  set contact_id = kept
  where contact_id = merged and not exists (select from private.friend_answers where contact_id = kept);

  insert into private.ties select kept, other_id, how from private.ties where (record_id, how) = (merged, 'friend')
  on conflict do nothing;
  delete from private.ties where (record_id, other_id) = (merged, kept) and exists (
    select from private.ties where (record_id, how) = (kept, 'friend')
  );
end;
$$;

-- Follows staff's unlinking, their undoing of that, and an erasure. Gives the contacts whose answer changed.
create function private.review_friends(contact_ids uuid[])
returns setof uuid
language sql
set search_path = ''
as $$
  with erased as (
    update private.friend_answers
    set (answer, voter_id, name, town, age, is_linked) = ('unlinked', null, null, null, null, false)
    where contact_id = any (contact_ids) and private.was_voter_erased(voter_id)
    returning contact_id
  ),
  reviewed as (
    update private.friend_answers
    set answer = case answer when 'confirmed' then 'unlinked' else 'confirmed' end
    where contact_id = any (contact_ids)
      and is_linked
      and exists (select from private.voters where id = voter_id)
      and (answer = 'confirmed') <> (private.person_of(contact_id) = voter_id)
    returning contact_id
  )
  table erased union all table reviewed;
$$;

grant execute on function public.withdraw_friend, mutations.contact_support_v1 to authenticated;
