-- What the work is measured against. The election's day is the current election's, in voters/ballot-elections.sql.

-- Its twin is MAX_GOAL in src/domain/report/goals.ts.
create function private.is_goal(value jsonb)
returns boolean
language sql
immutable
return jsonb_typeof(value) = 'number' and value::text ~ '^([0-9]{1,7}|10000000)$';

-- Not tied to an election, so that correcting the day does not lose it.
create table private.win_number (
  is_only_row boolean primary key default true check (is_only_row),
  votes integer not null check (votes > 0),
  -- The demo's, until there is a real one. It is no election's, so /vote and the ballot files never go by it.
  sample_day date
);

-- They need not add up to the win number: the page shows what is left.
create table private.county_shares (
  county text primary key,
  share integer not null check (share >= 0)
);

-- A row holds from its Monday until its owner's next row, so a change leaves past weeks as they were.
create table private.weekly_goals (
  id uuid primary key default gen_random_uuid(),
  -- Null for the campaign's.
  organizer_id uuid references public.profiles on delete cascade,
  from_week date not null check (extract(isodow from from_week) = 1),
  -- By measure. One with no goal is left out.
  goals jsonb not null,

  unique nulls not distinct (organizer_id, from_week)
);

alter table private.win_number enable row level security;
alter table private.county_shares enable row level security;
alter table private.weekly_goals enable row level security;

create function private.weekly_goals_of(organizer uuid)
returns jsonb
language sql
stable
set search_path = ''
as $$
  select coalesce(jsonb_agg(jsonb_build_object('from_week', from_week, 'goals', goals) order by from_week), '[]')
  from private.weekly_goals
  where organizer_id is not distinct from organizer;
$$;

-- As src/domain/report/goals.ts describes it. `own_counties` is null for staff.
create function private.goals_for(reader uuid, own_counties text[])
returns jsonb
language plpgsql
stable
set search_path = ''
as $$
declare
  is_staff constant boolean := own_counties is null;
begin
  return jsonb_build_object(
    'today', private.campaign_day(now()),
    'election_day', coalesce((private.current_election()).day, (select sample_day from private.win_number)),
    'win_number', case
      when is_staff then (select votes from private.win_number)
      else (select sum(share) from private.county_shares where county = any (own_counties))
    end,
    'shares', array(
      select to_jsonb(shared)
      from private.county_shares as shared
      where is_staff or county = any (own_counties)
      order by county
    ),
    'weekly', private.weekly_goals_of(case when not is_staff then reader end),
    'organizers', array(
      select jsonb_build_object(
        'user_id', user_id, 'name', private.name_of(person), 'counties', counties,
        'weekly', private.weekly_goals_of(user_id)
      )
      from private.organizers
      join public.profiles as person using (user_id)
      where is_staff or user_id = reader
      order by private.name_of(person), user_id
    )
  );
end;
$$;

create function public.get_goals()
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  return private.goals_for(auth.uid(), private.require_counties('figures.read'));
end;
$$;

grant execute on function public.get_goals to authenticated;
