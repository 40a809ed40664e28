-- A supporter learns whether a friend whom they confirmed has voted, and nothing else of the ballot.
-- Anyone can sign up and type a name, so it takes more: the friend's number, or the campaign's trust. The number is
-- compared only at a confirmation, which costs a look. Otherwise edits could guess it.

-- The campaign has let them see voters' ballots already.
create function private.was_given_voters(person uuid)
returns boolean
language plpgsql
stable
set search_path = ''
as $$
begin
  return exists (select from private.turf_assignments where user_id = person)
    or exists (select from private.bank_callers where user_id = person and removed_at is null)
    or exists (select from private.grants where user_id = person);
end;
$$;

-- To be merged into the contact's `friend`. It is empty unless a file of this election covers the friend's county:
-- only then does a voter's absence from the files mean that they have yet to vote. `has_voted` is null for someone who
-- may not know.
create function private.friend_vote(contact uuid)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  -- For an election with no day: longer than ballots are ever out.
  longest_season constant integer := 75;
  election constant private.ballot_elections := private.current_election();
begin
  return coalesce((
    select jsonb_build_object('vote', jsonb_build_object(
      'has_voted', case when had_number or private.was_given_voters(answered_by) then ballot is not distinct from 'returned' end,
      'until', coalesce(election.day, first_loaded::date + longest_season)
    ))
    from private.friend_answers
    join private.voters as voter on voter.id = friend_answers.voter_id
    join private.voter_counties as home on home.voter_id = voter.id
    cross join lateral (
      select min(marked_at)
      from private.markings
      where election_id = election.id and taken_back_at is null and county = any (counties)
    ) as files (first_loaded)
    where (contact_id, answered_by, answer) = (contact, auth.uid(), 'confirmed')
      and left_at is null
      and first_loaded is not null
  ), '{}');
end;
$$;

grant execute on function private.friend_vote to authenticated;

-- With no voters, every confirmed friend.
create function private.resend_friends(voter_ids uuid[] default null)
returns void
language plpgsql
set search_path = ''
as $$
begin
  update public.supporter_contacts
  set sync_stamp = pg_current_xact_id()
  where id = any (array(
    select contact_id
    from private.friend_answers
    where answer = 'confirmed'
      -- That a row came again would itself tell someone who may not know.
      and (voter_ids is null or voter_id = any (voter_ids) and (had_number or private.was_given_voters(answered_by)))
  ));
end;
$$;

create function private.resend_friends_who_voted()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.resend_friends(array(
    select id
    from (
      select id, ballot is not distinct from 'returned', left_at
      from changed
      where id in (select voter_id from private.friend_answers)
      except
      select id, ballot is not distinct from 'returned', left_at
      from earlier
      where id in (select voter_id from private.friend_answers)
    ) as shown
  ));
  return null;
end;
$$;

create trigger resend_friends
after update on private.voters
referencing old table as earlier new table as changed
for each statement execute function private.resend_friends_who_voted();

-- A day's file that covers no new county leaves the other friends as they were.
create function private.resend_friends_of_file()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  if new.taken_back_at is not null or not new.counties <@ (old.counties || array(
    select unnest(counties)
    from private.markings
    where election_id = new.election_id and id <> new.id and taken_back_at is null
  )) then
    perform private.resend_friends();
  end if;
  return null;
end;
$$;

create trigger resend_friends
after update of counties, taken_back_at on private.markings
for each row
when (new.tag is null)
execute function private.resend_friends_of_file();

create function private.resend_friends_of_election()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  if new is distinct from old then
    perform private.resend_friends();
  end if;
  return null;
end;
$$;

create trigger resend_friends
after update or delete on private.ballot_elections
for each row execute function private.resend_friends_of_election();

create function private.resend_friends_of_volunteer()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  update public.supporter_contacts
  set sync_stamp = pg_current_xact_id()
  where id = any (array(
    select contact_id from private.friend_answers where (answered_by, answer, had_number) = (new.user_id, 'confirmed', false)
  ));
  return null;
end;
$$;

create trigger resend_friends
after insert on private.turf_assignments
for each row execute function private.resend_friends_of_volunteer();

create trigger resend_friends
after insert or update of removed_at on private.bank_callers
for each row execute function private.resend_friends_of_volunteer();
