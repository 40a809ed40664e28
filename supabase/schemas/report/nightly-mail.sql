-- The nightly report goes through the outbox, which itself says who has had tonight's. Its `sender` is its reader.

-- 10 p.m., worked out on the wall clock, so daylight saving changes nothing.
create function private.night_begins(day date)
returns timestamptz
language plpgsql
stable
set search_path = ''
as $$
begin
  return (day + time '22:00') at time zone (select time_zone from private.mail_state);
end;
$$;

-- The day whose report may go at that moment, or null. One that missed its hour still goes until noon.
create function private.night_of(moment timestamptz)
returns date
language plpgsql
stable
set search_path = ''
as $$
declare
  clock constant timestamp := moment at time zone (select time_zone from private.mail_state);
  night constant date := (clock - interval '12 hours')::date;
begin
  -- The database that a restore replaced may have sent that night's, and left no trace.
  return case when private.night_begins(night) between (select began_at from private.sync_generation) and moment then night end;
end;
$$;

-- The counties whose figures they may read: null for the whole campaign, and empty for none.
create function private.counties_reported_to(reader uuid)
returns text[]
language plpgsql
stable
set search_path = ''
as $$
declare
  holders constant text[] := private.roles_with('figures.read');
begin
  return case when not public.user_can(reader, 'figures.read') then array(
    select distinct county
    from private.grants
    join public.precincts as precinct on precinct.id = precinct_id
    where user_id = reader and role = any (holders)
    order by county
  ) end;
end;
$$;

create function private.due_nightly_reports(moment timestamptz)
returns table (reader uuid, address text, day date)
language plpgsql
stable
set search_path = ''
as $$
declare
  night constant date := private.night_of(moment);
  began constant timestamptz := private.night_begins(night);
begin
  if night is null then
    return;
  end if;
  return query
  with waiting as materialized (
    select user_id, email
    from private.nightly_readers
    join public.profiles using (user_id)
    where is_wanted and chosen_at <= began and email_verified
      and not exists (select from private.messages where sender = user_id and kind = 'nightly-report' and created_at >= began)
  )
  select user_id, email, night from waiting where private.counties_reported_to(user_id) is distinct from '{}';
end;
$$;

-- Called at each claim.
create function private.queue_nightly_reports(moment timestamptz)
returns void
language plpgsql
set search_path = ''
as $$
begin
  if not exists (select from private.due_nightly_reports(moment)) then
    return;
  end if;
  -- The dispatchers' lock, so that two do not each queue the same.
  perform from private.mail_state for update;
  insert into private.messages (kind, recipient, data, sender, created_at)
  select 'nightly-report', private.know_address(address), jsonb_build_object('day', day), reader, moment
  from private.due_nightly_reports(moment);
end;
$$;

-- Why it must not go after all, or null.
create function private.nightly_report_obstacle(message private.messages)
returns text
language plpgsql
stable
set search_path = ''
as $$
declare
  counties constant text[] := private.counties_reported_to(message.sender);
begin
  return case
    when not exists (select from private.nightly_readers where user_id = message.sender and is_wanted) then 'report_stopped'
    when counties = '{}' then 'ground_changed'
    -- The provider may have the first wording, and knows a retry only if it is the same.
    when message.is_handed_over and message.data -> 'counties' <> coalesce(to_jsonb(counties), 'null') then 'ground_changed'
    when message.recipient <> (select private.address_key(email) from public.profiles where user_id = message.sender)
      then 'address_changed'
    when (message.data ->> 'day')::date is distinct from private.night_of(now()) then 'report_is_old'
  end;
end;
$$;

-- As src/domain/report/nightly-report.ts describes it.
create function private.nightly_report(reader uuid, day date)
returns jsonb
language plpgsql
stable
set search_path = ''
as $$
declare
  -- Its twin is PACE_DAYS in src/domain/report/pace.ts.
  pace_from constant date := day - 14;
  counties constant text[] := private.counties_reported_to(reader);
  ground constant uuid[] := case when counties is not null then array(
    select id from public.precincts where county = any (counties)
  ) end;
  so_far constant jsonb := jsonb_build_object('to', day);
  report constant jsonb := private.report_of(so_far, ground);
begin
  return report - '{today,week_start,totals}'::text[] || jsonb_build_object(
    'day', day,
    'counties', counties,
    'in_all', report #> '{totals,range}',
    'by_county', jsonb_build_object(
      'in_all', private.report_cut_of(so_far, 'county', ground) -> 'rows',
      'recent', private.report_cut_of(jsonb_build_object('from', pace_from, 'to', day - 1), 'county', ground) -> 'rows'
    ),
    'goals', private.goals_for(reader, counties) - '{today,organizers}'::text[]
  );
end;
$$;

-- The dispatcher asks just before it sends each, and outside its claim, which codes wait for. Null if it
-- must not go now: the next claim says why, or it is tried again.
create function public.write_nightly_report(message_id uuid)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  message private.messages;
begin
  select * into message from private.messages where (id, kind, status) = (message_id, 'nightly-report', 'waiting');
  if not found or private.message_obstacle(message) is not null then
    return null;
  end if;
  -- A retry keeps its words, unless the reader's counties have changed.
  if message.data -> 'counties' is distinct from coalesce(to_jsonb(private.counties_reported_to(message.sender)), 'null') then
    -- It cannot be corrected once sent, so it waits up to an hour for a recount to end.
    if message.created_at > now() - interval '1 hour' and private.waiting_marks() is null then
      return null;
    end if;
    message.data := private.nightly_report(message.sender, (message.data ->> 'day')::date);
    update private.messages set data = message.data where id = message_id and status = 'waiting';
  end if;
  return message.data;
end;
$$;

grant execute on function public.write_nightly_report to service_role;
