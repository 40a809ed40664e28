-- The command center's figures, most from kept-counts.sql. docs/command-center.md defines each. Each keeps to the
-- caller's ground: a contact by their precinct, and an account by where its owner lives.

-- Null of nothing, since "0%" would say that something was tried.
create function private.percent(part numeric, whole numeric)
returns integer
language sql
immutable
parallel safe
return round(100 * part / nullif(whole, 0));

-- For a precinct's last activity.
create index contacts_by_activity
on public.supporter_contacts (precinct_id, greatest(created_at, invited_at, last_reminded_at, last_outreach_at))
where archived_at is null and precinct_id is not null;

-- Whoever was added since then has had activity since then, which the index can tell.
create function private.contacts_added_since(since timestamptz, precincts uuid[])
returns table (added_at timestamptz)
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
as $$
begin
  return query
  select created_at
  from private.counted_contacts
  where precinct_id = any (precincts)
    and created_at >= since
    and greatest(created_at, invited_at, last_reminded_at, last_outreach_at) >= since;
end;
$$;

create view private.precinct_figures with (security_invoker) as
select
  precinct.id,
  precinct.pctid_txt,
  precinct.name,
  precinct.county,
  coalesce(people.activists, 0) as activists,
  coalesce(tally.contacts, 0) as contacts,
  coalesce(tally.pending, 0) as pending,
  coalesce(tally.joined, 0) as joined
from public.precincts as precinct
left join private.precinct_activists as people on people.precinct_id = precinct.id
left join (
  select
    precinct_id,
    sum(amount) as contacts,
    sum(amount) filter (where state = 'invited') as pending,
    sum(amount) filter (where state = 'joined') as joined
  from private.counts_of('contacts')
  group by precinct_id
) as tally on tally.precinct_id = precinct.id;

create function public.get_precinct_organizing_stats()
returns table (
  precinct_id uuid,
  pctid_txt text,
  precinct_name text,
  county_name text,
  activity_status text,
  total_activists bigint,
  total_contacts bigint,
  invites_sent bigint,
  pending_invites bigint,
  conversions bigint,
  conversion_rate integer,
  last_activity timestamptz,
  precinct_manager text,
  captains jsonb
)
language plpgsql
stable
security definer
set search_path = ''
set jit = off
set work_mem = '32MB'
as $$
declare
  ground uuid[] := private.require_ground('figures.read');
begin
  return query
  select
    here.id, here.pctid_txt, here.name, here.county, private.activity_status(activists, contacts),
    activists, contacts, pending + joined, pending, joined,
    coalesce(private.percent(joined, contacts), 0), latest.activity, managers.names,
    coalesce(managers.mentions, '[]')
  from private.precinct_figures as here
  left join lateral (
    select greatest(created_at, invited_at, last_reminded_at, last_outreach_at) as activity
    from private.counted_contacts as contact
    where contact.precinct_id = here.id
    order by 1 desc
    limit 1
  ) as latest on true
  left join (
    select
      captaincy.precinct_id,
      string_agg(distinct private.shown_name(profile), ', ') as names,
      jsonb_agg(distinct private.mention(profile.user_id, private.shown_name(profile)))
        filter (where private.lives_on(profile.user_id, ground)) as mentions
    from private.captaincies as captaincy
    join public.profiles as profile using (user_id)
    where private.is_on_ground(captaincy.precinct_id, ground)
    group by captaincy.precinct_id
  ) as managers on managers.precinct_id = here.id
  where private.is_on_ground(here.id, ground)
  order by here.county, here.name, here.id;
end;
$$;

create function public.get_contacts_by_precinct(target_precinct_ids uuid[])
returns table (
  contact_id uuid,
  precinct_id uuid,
  contact_name text,
  contact_email text,
  status text,
  last_contact timestamptz,
  met_at timestamptz
)
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  ground uuid[] := private.require_ground('contacts.manage');
begin
  return query
  select
    id, contact.precinct_id, contact.contact_name, contact.contact_email, contact.status,
    greatest(invited_at, last_reminded_at, last_outreach_at, met.met_at), met.met_at
  from private.counted_contacts as contact, private.last_met(id, is_personal, created_at) as met
  where contact.precinct_id = any (target_precinct_ids) and private.is_on_ground(contact.precinct_id, ground)
  order by created_at desc, id;
end;
$$;

create function public.get_active_precincts_count()
returns integer
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  ground uuid[] := private.require_ground('figures.read');
begin
  return (
    select count(*)
    from private.precinct_figures
    where private.activity_status(activists, contacts) = 'active' and private.is_on_ground(id, ground)
  );
end;
$$;

-- The caller's ground in one row. Staff's has the contacts who are in no precinct.
create function public.get_precinct_organizing_summary()
returns table (
  active_activists bigint,
  staff_members bigint,
  recent_signups bigint,
  total_precincts bigint,
  active_precincts integer,
  precinct_coverage integer,
  total_contacts bigint,
  invites_sent bigint,
  pending_invites bigint,
  conversions bigint,
  conversion_rate integer
)
language plpgsql
stable
security definer
set search_path = ''
set jit = off
set work_mem = '32MB'
as $$
declare
  ground uuid[] := private.require_ground('figures.read');
begin
  total_precincts := (select count(*) from public.precincts where private.is_on_ground(id, ground));
  active_precincts := public.get_active_precincts_count();
  precinct_coverage := coalesce(private.percent(active_precincts, total_precincts), 0);

  select
    count(*) filter (where is_active),
    count(*) filter (where role = 'staff'),
    count(*) filter (where created_at >= now() - interval '168 hours')
  into active_activists, staff_members, recent_signups
  from public.profiles
  left join public.activists using (user_id)
  where ground is null or user_id in (select private.accounts_on(ground));

  select
    coalesce(sum(amount), 0),
    coalesce(sum(amount) filter (where state = 'invited'), 0),
    coalesce(sum(amount) filter (where state = 'joined'), 0)
  into total_contacts, pending_invites, conversions
  from private.counts_of('contacts')
  where private.is_on_ground(precinct_id, ground);

  invites_sent := pending_invites + conversions;
  conversion_rate := coalesce(private.percent(conversions, total_contacts), 0);
  return next;
end;
$$;

create function public.get_precinct_performance_metrics()
returns table (metric_name text, metric_value bigint)
language sql
stable
set search_path = ''
as $$
  select metric.*
  from public.get_precinct_organizing_summary(), lateral (
    values
      ('active_precincts', active_precincts),
      ('total_contacts', total_contacts),
      ('pending_invites', pending_invites),
      ('successful_conversions', conversions)
  ) as metric;
$$;

create function public.get_top_activists_performance(limit_count integer default 5)
returns table (user_id uuid, name text, contacts_added integer, points integer)
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  ground uuid[] := private.require_ground('figures.read');
begin
  return query
  select profile.user_id, private.name_of(profile), case when ground is null then contacts else (
    select count(*)::integer
    from public.supporter_contacts as contact
    where supporter_id = profile.user_id and archived_at is null and contact.precinct_id = any (ground)
  ) end, score
  from (
    select scored.user_id, contacts, score
    from private.kept_scores as scored
    join public.activists using (user_id)
    where is_active
      and score > 0
      and (ground is null or scored.user_id in (select private.accounts_on(ground)))
    order by score desc, scored.user_id
    limit greatest(limit_count, 0)
  ) as best
  join public.profiles as profile using (user_id)
  order by score desc, profile.user_id;
end;
$$;

create function public.get_top_precincts_performance(limit_count integer default 5)
returns table (
  precinct_id uuid,
  name text,
  county text,
  total_activity bigint,
  growth_rate integer,
  added_lately bigint,
  there_before bigint
)
language plpgsql
stable
security definer
set search_path = ''
set jit = off
set work_mem = '32MB'
as $$
declare
  ground uuid[] := private.require_ground('figures.read');
begin
  return query
  select id, best.name, best.county, activity, private.percent(added, contacts - added), added, contacts - added
  from (
    select *, contacts + (pending + joined) + joined as activity
    from private.precinct_figures
    where contacts > 0 and private.is_on_ground(id, ground)
    order by activity desc, id
    limit greatest(limit_count, 0)
  ) as best
  cross join lateral (
    select count(*) as added from private.contacts_added_since(now() - interval '720 hours', array[id])
  ) as lately
  order by activity desc, id;
end;
$$;

-- `day_starts` are the caller's own midnights, in order, so that a day is their day.
create function public.get_signups_by_day(day_starts timestamptz[])
returns table (day_start timestamptz, members bigint, contacts bigint)
language plpgsql
stable
security definer
set search_path = ''
set jit = off
set work_mem = '32MB'
as $$
declare
  ground uuid[] := private.require_ground('figures.read');
  -- The count is the whole campaign's, and every U.S. midnight is on the hour.
  is_kept constant boolean := ground is null
    and not exists (select from unnest(day_starts) as start where start <> date_trunc('hour', start, 'utc'));
begin
  if cardinality(day_starts) > 366 or array_position(day_starts, null) is not null then
    raise sqlstate 'PT400' using message = 'Give the starts of at most 366 days.';
  end if;
  return query
  select days.start, coalesce(joined.count, 0), coalesce(added.count, 0)
  from unnest(day_starts) with ordinality as days (start, place)
  left join (
    select width_bucket(created_at, day_starts) as place, count(*)
    from public.profiles
    where created_at >= day_starts[1] and (ground is null or user_id in (select private.accounts_on(ground)))
    group by 1
  ) as joined using (place)
  left join (
    select width_bucket(added_at, day_starts) as place, sum(amount) as count
    from (
      select to_timestamp(key::bigint * 3600), amount from private.counts_of('contacts by hour') where is_kept
      union all
      select created_at, 1 from private.counted_contacts where not is_kept and ground is null and created_at >= day_starts[1]
      union all
      select added_at, 1 from private.contacts_added_since(day_starts[1], ground) where ground is not null
    ) as counted (added_at, amount)
    group by 1
  ) as added using (place)
  order by days.place;
end;
$$;

grant execute on function
  public.get_precinct_organizing_stats,
  public.get_contacts_by_precinct,
  public.get_active_precincts_count,
  public.get_precinct_organizing_summary,
  public.get_precinct_performance_metrics,
  public.get_top_activists_performance,
  public.get_top_precincts_performance,
  public.get_signups_by_day
to authenticated;
