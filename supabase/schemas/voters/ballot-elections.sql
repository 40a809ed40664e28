-- The elections that ballots are for. One is current, and `voters.ballot` is each voter's standing in it.

create table private.ballot_elections (
  id integer generated always as identity primary key,
  -- A county's file does not say, so the first election may have no day until another file does.
  day date unique,
  began_undated boolean not null default false,
  -- Staff made it current. One that only files brought goes when they are taken back.
  is_chosen boolean not null default false,
  -- The election with the highest is the current one.
  turn integer unique,
  -- While the voters may not be in step with it: when the server takes that over from whoever began it.
  settle_after timestamptz
);

alter table private.ballot_elections enable row level security;

-- All null until there is one.
create function private.current_election()
returns private.ballot_elections
language sql
stable
return (select election from private.ballot_elections as election where turn is not null order by turn desc limit 1);

create function private.election_on(named date)
returns integer
language plpgsql
set search_path = ''
as $$
begin
  if named not between '2000-01-01' and current_date + interval '5 years' then
    raise sqlstate 'PT400' using message = 'An election''s day is from 2000 on, and at most five years from now.';
  end if;
  insert into private.ballot_elections (day, began_undated)
  select named, named is null
  where not exists (select from private.ballot_elections where day = named);
  return (select max(id) from private.ballot_elections where day is not distinct from named);
end;
$$;

-- On every election, since any of them may be current again once a file is taken back.
create function private.leave_ballots_to_settle()
returns void
language sql
set search_path = ''
as $$
  update private.ballot_elections set settle_after = now() + interval '15 seconds' where turn is not null;
$$;

create function private.make_current(election integer)
returns void
language sql
set search_path = ''
as $$
  update private.ballot_elections
  set turn = coalesce((private.current_election()).turn, 0) + 1
  where id = election;
  select private.leave_ballots_to_settle();
$$;

-- The latest day in the files of the current election.
create function private.latest_ballot_day()
returns date
language plpgsql
stable
set search_path = ''
as $$
begin
  return (
    select max(as_of) from private.markings where election_id = (private.current_election()).id and taken_back_at is null
  );
end;
$$;

-- What a file's election is to the campaign: the 'current' one, the 'next', to which the file moves it on, or an
-- 'other', whose ballots take nobody off a list.
create function private.place_of_election(named date)
returns text
language plpgsql
stable
set search_path = ''
as $$
declare
  -- The files that follow the count come for some weeks after the day.
  days_of_counting constant integer := 45;
  -- The first ballots go overseas 45 days ahead.
  days_of_voting constant integer := 60;
  ours private.ballot_elections := private.current_election();
  today date := private.campaign_day(now());
begin
  if named is null or named = ours.day then
    return 'current';
  elsif named < today and named <= (select max(day) from private.elections) then
    return 'other';
  elsif ours.day is not null then
    return case when ours.day < least(named, today) then 'next' else 'other' end;
  elsif private.latest_ballot_day() > named + days_of_counting then
    return 'other';
  end if;

  -- Undated ballots that came back too early for this election were for the one before.
  return case
    when exists (select from private.ballot_elections where day = named) or (
      select avg((coalesce(returned_on, noted_at::date) < named - days_of_voting)::integer) > 0.5
      from private.ballots
      where (election_id, standing) = (ours.id, 'returned')
    ) then 'next'
    else 'current'
  end;
end;
$$;

-- The election of a file that is being stored.
create function private.take_up_election(named date)
returns integer
language plpgsql
set search_path = ''
as $$
declare
  place text := private.place_of_election(named);
  election integer := (private.current_election()).id;
begin
  if place = 'current' and election is not null then
    update private.ballot_elections set day = named where id = election and day is null;
    return election;
  end if;

  election := private.election_on(named);
  if place <> 'other' then
    perform private.make_current(election);
  end if;
  return election;
end;
$$;

-- A county's file names no election, and the primary's must not pass for the general's.
create function private.require_days_to_fit(named date, as_of date)
returns void
language plpgsql
stable
set search_path = ''
as $$
declare
  election constant private.ballot_elections := private.current_election();
  ours constant date := election.day;
  latest constant date := private.latest_ballot_day();
begin
  if named is not null then
    return;
  elsif ours is null and (
    as_of < latest - 120
    -- No ballot comes back so long before the last file of its election.
    or as_of > latest + 75 and exists (select from private.ballots where (election_id, standing) = (election.id, 'returned'))
  ) then
    raise sqlstate 'PT400' using message = format(
      'The latest day in the file is %s, and in the files before it %s. Give the day of the file''s election.',
      to_char(as_of, 'Mon DD, YYYY'), to_char(latest, 'Mon DD, YYYY')
    );
  elsif as_of not between ours - 120 and ours + 45 then
    raise sqlstate 'PT400' using message = format(
      'The latest day in the file is %s, and the current election is on %s. Give the day of the file''s election.',
      to_char(as_of, 'Mon DD, YYYY'), to_char(ours, 'Mon DD, YYYY')
    );
  end if;
end;
$$;

-- Undoes what the files that were taken back did to the elections.
create function private.forget_unused_elections()
returns void
language plpgsql
set search_path = ''
as $$
begin
  update private.ballot_elections as election
  set day = null
  where began_undated and not is_chosen and day is not null
    and not exists (select from private.markings where election_day = day and taken_back_at is null);

  delete from private.ballot_elections as election
  where not is_chosen
    and not exists (select from private.markings where election_id = election.id and taken_back_at is null)
    and not exists (select from private.ballots where election_id = election.id);
end;
$$;

-- Its `day`, whether it `is_settling`, and the `place` that a file for `file_day` would have.
create function public.get_current_election(file_day date default null)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  perform private.require_list_keeper();
  return jsonb_build_object(
    'day', (private.current_election()).day,
    'is_settling', (private.current_election()).settle_after is not null,
    'place', private.place_of_election(file_day)
  );
end;
$$;

-- How many voters have each standing in the current election.
create function public.count_ballots()
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  perform private.require_list_keeper();
  return (
    select coalesce(jsonb_object_agg(ballot, voters), '{}')
    from (
      select ballot, count(*) as voters from private.voters where ballot is not null and left_at is null group by ballot
    ) as counted
  );
end;
$$;

-- The voters follow a batch at a time, by `settle_ballots` or else by the server's own job.
create function public.choose_election(day date)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  election integer;
begin
  perform private.require_list_keeper();
  if day is null then
    raise sqlstate 'PT400' using message = 'Give the election''s day.';
  end if;
  perform private.lock_voter_list();
  election := private.election_on(day);
  update private.ballot_elections set is_chosen = true where id = election;
  perform private.make_current(election);
  perform private.log_list_change('election_chosen', jsonb_build_object('day', day));
end;
$$;

grant execute on function public.get_current_election, public.count_ballots, public.choose_election
to authenticated, service_role;
