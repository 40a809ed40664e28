-- Which volunteers are due a word, and why. src/domain/volunteers/groups.ts has each rule as a sentence.
-- For an organizer, only what was done or booked on their ground counts.

create index on private.calls (called_at) where result = 'texted';
create index on public.supporter_contacts (created_at) include (supporter_id, precinct_id) where is_personal;

-- Each day since `first` on which an account knocked, called, texted, signed someone up, added a friend or ran an errand.
-- A day can come more than once.
create function private.days_worked(first date, ground uuid[], changes private.work[])
returns table (user_id uuid, day date)
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
set jit = off
set work_mem = '32MB'
as $$
#variable_conflict use_column
declare
  zone constant text := (select time_zone from private.mail_state);
  since constant timestamptz := private.start_of(first);
  counties constant text[] := array(select distinct county from public.precincts where id = any (ground));
  tallied_by constant text := case when ground is null then 'volunteer anywhere' else 'volunteer' end;
begin
  return query
  with changed as materialized (
    select volunteer_id as key, day, sum(amount) + coalesce((
      select sum(amount)
      from private.tallies as tally
      where (dimension, span, tally.day, key) = (tallied_by, 'day', change.day, change.volunteer_id)
        and (ground is null or tally.county = any (counties))
    ), 0) as amount
    from unnest(changes) as change
    where day >= first and (ground is null or county = any (counties))
    group by volunteer_id, day
  )
  -- No tally is zero, so its index alone says who worked when.
  select key, day
  from (
    select distinct day, key
    from private.tallies
    where (dimension, span) = (tallied_by, 'day') and day >= first and (ground is null or county = any (counties))
  ) as tallied
  where (key, day) not in (select key, day from changed) and key <> private.no_id()
  union all
  select key, day from changed where amount > 0 and key <> private.no_id()
  union all
  select distinct called_by, (called_at at time zone zone)::date
  from private.calls as call
  where result = 'texted' and called_at >= since and called_by is not null and (ground is null or exists (
    select
    from private.called_people
    left join private.doors as door on door.id = door_id
    where call_id = call.id and coalesce(precinct_id, private.home_precinct(record_id)) = any (ground)
  ))
  union all
  select supporter_id, (created_at at time zone zone)::date
  from public.supporter_contacts
  where is_personal and created_at >= since and supporter_id is not null and private.is_on_ground(precinct_id, ground)
  union all
  select distinct made_by, (made_at at time zone zone)::date
  from private.errand_results
  join private.errands as errand on errand.id = errand_id
  left join private.doors as door on door.id = door_id
  where made_at >= since and made_by is not null
    and (ground is null or coalesce(precinct_id = any (ground), private.is_errand_on(errand_id, ground)));
end;
$$;

-- Places on shifts, with a guest's and their account's under one person. `standing` is 'attended', 'no_show',
-- 'booked' for one that is still to come, 'waiting' for its waiting list, or null where nobody took the roll.
create view private.shift_places with (security_invoker) as
select
  coalesce(person_id, record_id) as person_id, record_id, shift_id, event_id, precinct_id, starts_at,
  least(asked_at, starts_at) as asked_at,
  -- As the report dates it.
  least(starts_at, attendance_at) as came_at,
  case
    when attendance = 'attended' then 'attended'
    when status = 'waiting' then 'waiting'
    when ends_at > now() and (attendance is null or starts_at > now()) then 'booked'
    else attendance
  end as standing
from private.rsvps
join private.shifts as shift on shift.id = shift_id
join public.events as event on event.id = event_id
left join private.links using (record_id)
where attendance = 'attended' or status <> 'cancelled' and shift.cancelled_at is null and event.cancelled_at is null;

-- A row for each group that a person is in. `day` is when they joined, last helped or missed a shift, and the
-- highest `rank` is listed first. `record_id` is the account or the guest by which the caller knows them.
create function private.volunteer_groups(ground uuid[], changes private.work[])
returns table (name text, person_id uuid, record_id uuid, day date, days_helped integer, rank integer)
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
set jit = off
set work_mem = '32MB'
as $$
#variable_conflict use_column
declare
  zone constant text := (select time_zone from private.mail_state);
  today constant date := private.campaign_day(now());
  lately constant date := today - 13;
  this_month constant date := today - 29;
  remembered constant date := today - 59;
  days_to_lead constant integer := 5;
  -- Those who look after volunteers are not among them.
  readers constant text[] := private.roles_with('people.read');
begin
  return query
  with place as materialized (
    select person_id, record_id, standing, asked_at, starts_at, came_at
    from private.shift_places
    where private.is_on_ground(precinct_id, ground)
  ),
  account as materialized (
    select
      coalesce(person_id, user_id) as person_id, user_id, created_at,
      not is_active or user_id in (select user_id from private.grants where role = any (readers)) as is_left_out,
      user_id in (select user_id from public.precinct_captains) as is_captain,
      ground is null or user_id in (select private.accounts_on(ground) where ground is not null) as is_resident
    from public.profiles
    join public.activists using (user_id)
    left join lateral (select person_id from private.links where record_id = user_id offset 0) as link on true
  ),
  worked as (
    select user_id, array_agg(day) as days from private.days_worked(remembered, ground, changes) group by user_id
  ),
  helped as (
    select person_id, max(day) as helped_on, count(*) filter (where day >= this_month)::integer as days_helped
    from (
      select person_id, unnest(days) as day from worked join account using (user_id)
      union
      select person_id, (came_at at time zone zone)::date from place where standing = 'attended'
    ) as once
    group by person_id
  ),
  booking as (
    select
      person_id, min(record_id::text collate "C")::uuid as record_id, min(asked_at) as first_asked_at,
      bool_or(standing = 'booked' or standing = 'waiting' and starts_at > now()) as is_booked,
      (max(starts_at) filter (where standing = 'no_show') at time zone zone)::date as missed_on
    from place
    group by person_id
  ),
  member as (
    select
      person_id, min(user_id::text collate "C")::uuid as user_id, min(created_at) as created_at,
      bool_or(is_left_out) as is_left_out, bool_or(is_captain) as is_captain, bool_or(is_resident) as is_resident
    from account
    group by person_id
  ),
  volunteer as (
    select
      person_id, helped_on, days_helped, missed_on, is_booked, is_captain,
      case when is_resident then user_id else coalesce(record_id, user_id) end as record_id,
      -- When someone from elsewhere joined is not an organizer's to know.
      case when is_resident is not false then (least(created_at, first_asked_at) at time zone zone)::date end as joined_on
    from member
    full join booking using (person_id)
    left join helped using (person_id)
    where is_left_out is not true and person_id not in (select id from private.unreachable_people where is_deceased)
  )
  select name, person_id, record_id, day, coalesce(days_helped, 0), coalesce(rank, day - today)
  from volunteer
  cross join lateral (values
    ('new', joined_on, null, joined_on >= lately),
    ('lapsed', helped_on, null, helped_on >= remembered and helped_on < lately and is_booked is not true),
    ('no_show', missed_on, null, missed_on >= lately and missed_on > coalesce(helped_on, '-infinity')),
    ('ready', helped_on, days_helped, days_helped >= days_to_lead and helped_on >= lately and is_captain is not true)
  ) as rule (name, day, rank, holds)
  where holds;
end;
$$;
