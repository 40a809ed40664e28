-- The phones that may hold work which the report lacks: they took turf or a call sheet, and have been silent for a
-- day. A sync is noted only once an hour, so one noted in the hour before may have been the one that took it.

create function private.quiet_phones(scope private.report_scope)
returns table (user_id uuid, device text, last_synced_at timestamptz)
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
as $$
#variable_conflict use_column
begin
  return query
  select user_id, device, last_synced_at
  from private.devices
  join private.live_assignments using (user_id)
  join private.turfs as turf on turf.id = turf_id
  join public.precincts as precinct on precinct.id = precinct_id
  where last_synced_at < now() - interval '24 hours' and last_synced_at >= assigned_at - interval '1 hour'
    and turf.ended_at is null
    and private.is_in_scope(scope, county, precinct_id, user_id, round_id, round_id)
  union
  select user_id, device, last_synced_at
  from (
    select user_id, device, last_synced_at, id, bank_id
    from private.devices
    join private.call_sheets as sheet using (user_id)
    where last_synced_at < now() - interval '24 hours' and last_synced_at >= taken_at - interval '1 hour'
      -- It ran out, and was never handed back. Staff cannot end it as they end turf, so it counts for two weeks.
      and last_synced_at < due_at and coalesce(returned_at, due_at) = due_at and due_at > now() - interval '14 days'
    -- Or the lines of every such sheet would be placed, whoever's phone is quiet.
    offset 0
  ) as sheet
  where exists (
    select
    from private.call_lines as line
    left join public.precincts as precinct on precinct.id = (select private.quick_home_precinct(record_ids[1]))
    where sheet_id = sheet.id
      and not exists (select from private.calls where line_id = line.id)
      and private.is_in_scope(
        scope, coalesce(county, ''), coalesce(precinct.id, private.no_id()), user_id, bank_id, bank_id
      )
    offset 0
  );
end;
$$;

create function private.count_quiet_phones(scope private.report_scope)
returns jsonb
language plpgsql
stable
set search_path = ''
as $$
begin
  return (
    select jsonb_build_object('count', count(*), 'since', private.iso_time(min(last_synced_at)))
    from private.quiet_phones(scope)
  );
end;
$$;

-- Whose they are, the longest silent first. An organizer gets those with work in their counties, as the report counts
-- them, but `has_page` only for someone who lives there too.
create function public.get_report_phones(scope jsonb default '{}', first_row integer default 0, row_count integer default 25)
returns table (user_id uuid, name text, has_page boolean, device text, kind text, last_synced_at timestamptz)
language plpgsql
stable
security definer
set search_path = ''
set jit = off
as $$
#variable_conflict use_column
declare
  ground constant uuid[] := private.require_ground('figures.read');
  asked constant private.report_scope := private.checked_scope(scope, ground);
begin
  perform private.check_page(first_row, row_count);
  return query
  select user_id, private.shown_name(person), private.lives_on(user_id, ground), device, kind, page.last_synced_at
  from (
    select * from private.quiet_phones(asked) order by last_synced_at, user_id, device offset first_row limit row_count
  ) as page
  join private.devices using (user_id, device)
  join public.profiles as person using (user_id)
  order by page.last_synced_at, user_id, device;
end;
$$;

grant execute on function public.get_report_phones to authenticated;
