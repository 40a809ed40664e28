-- Staff change the goals. Each change comes with what its editor had `seen`, and is refused if that is no longer
-- so. Saving what is already stored succeeds, so a request whose reply was lost can be sent again.

create function private.begin_goal_change()
returns void
language plpgsql
set search_path = ''
as $$
begin
  perform private.require_permission('goals.edit');
  perform pg_advisory_xact_lock(hashtextextended('goals', 0));
end;
$$;

create procedure private.check_goals(label text, goals jsonb)
language plpgsql
set search_path = ''
as $$
begin
  if jsonb_typeof(goals) is distinct from 'object' then
    raise sqlstate 'PT400' using message = format('%s must be given by name.', label);
  elsif exists (select from jsonb_each(goals) where not private.is_goal(value)) then
    raise sqlstate 'PT400' using message = format('%s must be whole numbers from 0 to 10,000,000.', label);
  end if;
end;
$$;

-- `plan` and `seen` are {win_number, shares}, with the shares by county.
create function public.save_win_number(plan jsonb, seen jsonb)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  wanted constant jsonb := coalesce(plan -> 'win_number', 'null');
  shares constant jsonb := plan -> 'shares';
  stored jsonb;
begin
  perform private.begin_goal_change();
  call private.check_goals('The counties'' shares', shares);
  if wanted = 'null' and shares <> '{}' then
    raise sqlstate 'PT400' using message = 'Give the win number that the counties share.';
  elsif wanted <> 'null' and (not private.is_goal(wanted) or wanted = '0') then
    raise sqlstate 'PT400' using message = 'The win number must be a whole number from 1 to 10,000,000.';
  end if;
  -- A county that a new map has dropped keeps its share until staff move it.
  perform private.known_counties(array(select jsonb_object_keys(shares) except select county from private.county_shares));

  plan := jsonb_build_object('win_number', wanted, 'shares', shares);
  stored := jsonb_build_object(
    'win_number', (select votes from private.win_number),
    'shares', (select coalesce(jsonb_object_agg(county, share), '{}') from private.county_shares)
  );
  if stored = plan then
    return;
  elsif stored is distinct from seen then
    raise sqlstate 'PT409' using message = 'Someone else has changed the win number or its shares since you began.';
  end if;

  delete from private.win_number where wanted = 'null';
  insert into private.win_number (votes) select wanted::integer where wanted <> 'null'
  on conflict (is_only_row) do update set votes = excluded.votes;
  delete from private.county_shares where county is not null;
  insert into private.county_shares select key, value::integer from jsonb_each(shares);
  insert into public.audit_log (action, details) values ('win_number_set', plan || jsonb_build_object('was', stored));
end;
$$;

-- `from_week` is this week's Monday or the next. With no `organizer_id` they are the campaign's.
create function public.save_weekly_goals(from_week date, goals jsonb, seen jsonb, organizer_id uuid default null)
returns void
language plpgsql
security definer
set search_path = ''
as $$
#variable_conflict use_column
declare
  whose constant uuid := organizer_id;
  monday constant date := from_week;
  wanted constant jsonb := goals;
  this_week constant date := date_trunc('week', private.campaign_day(now())::timestamp);
  stored jsonb;
begin
  perform private.begin_goal_change();
  call private.check_goals('The goals', wanted);
  if wanted - '{doors,calls,conversations,supporters,sign_ups,shifts}'::text[] <> '{}' then
    raise sqlstate 'PT400' using message = 'Goals are for doors, calls, conversations, supporters, sign_ups and shifts.';
  elsif monday < this_week then
    raise sqlstate 'PT409' using message = 'That week is over, and its goals stay as they were.';
  elsif (monday in (this_week, this_week + 7)) is not true then
    raise sqlstate 'PT400' using message = 'Goals begin on this week''s Monday or the next.';
  elsif whose is not null and not exists (select from private.organizers where user_id = whose) then
    raise sqlstate 'PT404' using message = 'They are not an organizer.';
  end if;

  stored := coalesce((
    select goals
    from private.weekly_goals
    where organizer_id is not distinct from whose and from_week <= monday
    order by from_week desc
    limit 1
  ), '{}');
  if stored = wanted then
    return;
  elsif stored is distinct from seen then
    raise sqlstate 'PT409' using message = 'Someone else has changed these goals since you began.';
  end if;

  insert into private.weekly_goals (organizer_id, from_week, goals)
  values (whose, monday, wanted)
  on conflict (organizer_id, from_week) do update set goals = excluded.goals;
  insert into public.audit_log (action, details)
  values ('weekly_goals_set', jsonb_strip_nulls(
    jsonb_build_object('user_id', whose, 'from_week', monday, 'goals', wanted, 'was', stored)
  ));
end;
$$;

grant execute on function public.save_win_number, public.save_weekly_goals to authenticated;
