-- What the files have said of each voter's ballot. A day's file mostly repeats the last, so each thing said is one
-- row, with the files that said it. One row stands for each voter and election, and the others wait for a take-back.

create table private.ballots (
  voter_id uuid not null references private.voters on delete cascade,
  election_id integer not null references private.ballot_elections,
  standing text not null check (standing in ('requested', 'sent', 'returned', 'rejected', 'void')),
  requested_on date,
  sent_on date,
  returned_on date,
  -- By each file's number, the day as of which it counts. The latest day stands, and then the latest file.
  files jsonb not null,
  as_of date not null,
  does_stand boolean not null,
  noted_at timestamptz not null default now(),
  constraint ballots_said_once unique nulls not distinct
    (voter_id, election_id, standing, requested_on, sent_on, returned_on)
)
-- Room for tomorrow's file to add its number without touching the index.
with (fillfactor = 70);

alter table private.ballots enable row level security;

-- The day on which it came to stand so, if a file said. A rejected ballot's is the day that it was received.
create function private.day_of_standing(ballot private.ballots)
returns date
language sql
immutable
return case ballot.standing
  when 'requested' then ballot.requested_on
  when 'sent' then ballot.sent_on
  when 'void' then null
  else ballot.returned_on
end;

-- Gives how many it changed. The others are not written, or their doors would go to the phones again.
create function private.show_ballots(voter_ids uuid[])
returns integer
language plpgsql
set search_path = ''
set enable_seqscan = off
set jit = off
as $$
declare
  election constant integer := (private.current_election()).id;
  changed integer;
begin
  with due as materialized (
    select id, standing, day
    from unnest(voter_ids) as id
    left join lateral (
      select standing, private.day_of_standing(held) as day
      from private.ballots as held
      where (voter_id, election_id) = (id, election) and does_stand
      limit 1
    ) as stands on true
  )
  update private.voters as voter
  set ballot = due.standing, ballot_on = due.day
  from due
  where voter.id = due.id and voter.id = any (voter_ids) and (ballot, ballot_on) is distinct from (due.standing, due.day);
  get diagnostics changed = row_count;
  return changed;
end;
$$;

-- An empty name stands for a county that is not known.
create view private.voter_counties (voter_id, county) with (security_invoker) as
select voter.id, coalesce(precinct.county, label.county, '')
from private.voters as voter
join private.doors as door on door.id = door_id
left join public.precincts as precinct on precinct.id = door.precinct_id
left join private.precinct_labels as label on label.id = label_id;

-- The counties that a batch of a file is about. A few strays, who have moved since the list was made, count for none.
create function private.counties_of(voter_ids uuid[])
returns setof text
language plpgsql
stable
set search_path = ''
set jit = off
as $$
begin
  return query
  select county
  from private.voter_counties
  where voter_id = any (voter_ids)
  group by county
  having count(*) > least(cardinality(voter_ids) / 200, 10);
end;
$$;

-- Whether what a file says replaces what stands. Files are loaded in any order, so each is dated by the latest day
-- in it. A file of rejections alone brings no new day: it is believed, unless it repeats what was since outdated.
create function private.outdates(said private.ballots, stood private.ballots, is_repeat boolean)
returns boolean
language sql
immutable
return stood.voter_id is null or said.as_of is null or said.as_of > stood.as_of
  or coalesce(
    greatest(said.requested_on, said.sent_on, said.returned_on)
      > greatest(stood.requested_on, stood.sent_on, stood.returned_on),
    false
  )
  or coalesce(
    greatest(said.requested_on, said.sent_on, said.returned_on)
      = greatest(stood.requested_on, stood.sent_on, stood.returned_on),
    coalesce(stood.requested_on, stood.sent_on, stood.returned_on) is null
  ) and (said.as_of = stood.as_of or said.standing in ('rejected', 'void') and not is_repeat);

-- `given` has at most one ballot for each voter and election. Gives how many voters' standings it `changed`, in
-- whichever election, how many ballots were `outdated` by a later file's, and the ids that are `unknown`.
create function private.store_ballots(marking private.markings, given jsonb)
returns jsonb
language plpgsql
set search_path = ''
-- A plan that was made while the table was small is kept as it grows.
set enable_seqscan = off
set jit = off
as $$
declare
  number constant text := marking.id;
  -- A file with no days is as new as the newest.
  newest constant date := (
    select coalesce(max(as_of), '-infinity')
    from private.markings
    where election_id = marking.election_id and taken_back_at is null
  );
  elections constant jsonb := (
    select jsonb_object_agg(day, private.election_on(day::date))
    from (select distinct jsonb_array_elements(given) ->> 'election' as day) as named
    where day is not null
  );
  outcome jsonb;
  named uuid[];
  covered uuid[];
  newly_named integer;
begin
  with line as materialized (
    select
      sent.*,
      (select id from private.voter_ids where (kind, key) = (marking.id_kind, private.id_key(sent.id))) as voter,
      coalesce((elections ->> election)::integer, marking.election_id) as its_election
    from jsonb_to_recordset(given)
      as sent (id text, election text, standing text, requested_on date, sent_on date, returned_on date)
  ),
  said as (
    select distinct on (voter, its_election)
      row(
        voter, its_election, line.standing, coalesce(line.requested_on, dated.requested_on),
        coalesce(line.sent_on, dated.sent_on), coalesce(line.returned_on, dated.returned_on), null, marking.as_of, null, null
      )::private.ballots as ballot
    from line
    -- A bare id only repeats that the ballot is back, and must not hide its days.
    left join lateral (
      select *
      from private.ballots as held
      where line.standing = 'returned' and coalesce(line.requested_on, line.sent_on, line.returned_on) is null
        and (held.voter_id, held.election_id, held.standing) = (voter, its_election, 'returned') and does_stand
      limit 1
    ) as dated on true
    where voter is not null
  ),
  weighed as materialized (
    select
      (ballot).*, known.stood_at, (known.stood).standing as stood_as, (known.stood).as_of as stood_as_of,
      coalesce(known.is_in_file, false) as is_in_file, coalesce(known.is_same, false) as is_same,
      coalesce(known.is_same or private.outdates(ballot, known.stood, known.is_repeat), true) as does_win
    from said
    cross join lateral (
      select
        (array_agg(held) filter (where does_stand))[1] as stood,
        min(held.ctid) filter (where does_stand) as stood_at,
        bool_or(is_alike) as is_repeat,
        bool_or(is_alike and does_stand) as is_same,
        bool_or(files ? number) as is_in_file
      from private.ballots as held,
        lateral (
          select (standing, requested_on, sent_on, returned_on) is not distinct from
            ((ballot).standing, (ballot).requested_on, (ballot).sent_on, (ballot).returned_on)
        ) as compared (is_alike)
      where (voter_id, election_id) = ((ballot).voter_id, (ballot).election_id)
    ) as known
  ),
  fallen as (
    update private.ballots
    set does_stand = false
    where ctid = any (array(select stood_at from weighed where does_win and not is_same))
  ),
  stored as (
    insert into private.ballots as held (
      voter_id, election_id, standing, requested_on, sent_on, returned_on, files, as_of, does_stand
    )
    select
      voter_id, election_id, standing, requested_on, sent_on, returned_on, jsonb_build_object(number, day), day, does_win
    from weighed,
      lateral (
        select case when does_win then greatest(coalesce(as_of, newest), stood_as_of) else least(as_of, stood_as_of - 1) end
      ) as counted (day)
    on conflict on constraint ballots_said_once do update
    set files = held.files || excluded.files, as_of = greatest(held.as_of, excluded.as_of), does_stand = excluded.does_stand
  )
  select
    jsonb_build_object(
      'changed', count(*) filter (where does_win and standing is distinct from stood_as),
      'outdated', count(*) filter (where not does_win and standing <> stood_as),
      'unknown', array(select id from line where voter is null)
    ),
    array_agg(distinct voter_id) filter (where does_win),
    -- A list of rejections alone does not tell who has voted.
    array_agg(voter_id) filter (where election_id = marking.election_id and standing not in ('rejected', 'void')),
    count(*) filter (where not is_in_file)
  into outcome, named, covered, newly_named
  from weighed;

  update private.markings
  set
    voters = voters + newly_named,
    counties = array(select unnest(counties) union select private.counties_of(covered) order by 1)
  where id = marking.id;
  perform private.show_ballots(named);
  return outcome;
end;
$$;

-- `ballots` lists {id, election, standing, requested_on, sent_on, returned_on}. With no `election` it is the file's.
create function public.store_ballots(marking_id integer, ballots jsonb)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  marking private.markings := private.lock_open_marking(marking_id);
begin
  if marking.tag is not null then
    raise sqlstate 'PT409' using message = 'This file gives a tag, and holds no ballots.';
  elsif jsonb_typeof(ballots) is distinct from 'array' or jsonb_array_length(ballots) > 5000 then
    raise sqlstate 'PT413' using message = 'Send a list of at most 5,000 ballots at a time.';
  end if;
  return private.store_ballots(marking, ballots);
exception when check_violation or not_null_violation or data_exception then
  raise sqlstate 'PT400' using message = 'A ballot is requested, sent, returned, rejected or void, with days as YYYY-MM-DD.';
end;
$$;

-- Takes back a batch of what a file said. Gives how many voters that changed, or null when nothing was left.
create function private.take_back_ballots(marking private.markings)
returns integer
language plpgsql
set search_path = ''
set plan_cache_mode = force_custom_plan
set jit = off
as $$
declare
  number constant text := marking.id;
  released constant uuid[] := array(select voter_id from private.ballots where files ? number limit 5000);
begin
  if released = '{}' then
    return null;
  end if;

  delete from private.ballots where voter_id = any (released) and files ? number and files - number = '{}';
  update private.ballots
  set files = files - number, as_of = (select max(value::date) from jsonb_each_text(files - number))
  where voter_id = any (released) and files ? number;

  with ranked as (
    select ctid as place, row_number() over (
      partition by voter_id, election_id
      order by as_of desc, (select max(key::integer) from jsonb_each_text(files) where value::date = as_of) desc nulls last
    ) = 1 as is_first
    from private.ballots
    where voter_id = any (released)
  )
  update private.ballots
  set does_stand = is_first
  from ranked
  where ctid = place and voter_id = any (released) and does_stand <> is_first;
  return private.show_ballots(released);
end;
$$;

-- After the current election has changed, brings a batch of voters into step with it. Gives how many.
create function private.settle_some_ballots()
returns integer
language plpgsql
set search_path = ''
set jit = off
as $$
declare
  election integer;
  changed integer;
begin
  perform private.lock_voter_list();
  election := (private.current_election()).id;
  changed := private.show_ballots(array(
    select coalesce(shown.id, due.voter_id)
    from (select id, ballot, ballot_on from private.voters where ballot is not null) as shown
    full join (
      select voter_id, standing, private.day_of_standing(held) as day
      from private.ballots as held
      where election_id = election and does_stand
    ) as due on due.voter_id = shown.id
    where (shown.ballot, shown.ballot_on) is distinct from (due.standing, due.day)
    limit 5000
  ));
  update private.ballot_elections set settle_after = null where changed = 0 and settle_after is not null;
  return changed;
end;
$$;

-- Call it until it gives 0. If the calls stop before then, `continue_work` does the rest.
create function public.settle_ballots()
returns integer
language plpgsql
security definer
set search_path = ''
as $$
declare
  changed integer;
begin
  perform private.require_list_keeper();
  changed := private.settle_some_ballots();
  perform private.leave_ballots_to_settle() where changed > 0;
  return changed;
end;
$$;

grant execute on function public.store_ballots, public.settle_ballots to authenticated, service_role;
