-- The command center's figures. docs/command-center.md defines each. The functions are definers, so
-- that half a million contacts are not each put to the policies. Each keeps to the caller's ground: a contact by
-- their precinct, and an account by where its owner lives.

-- Null of nothing, since "0%" would say that something was tried.
create function private.percent(part numeric, whole numeric)
returns integer
language sql
immutable
parallel safe
return round(100 * part / nullif(whole, 0));

create view private.precinct_figures with (security_invoker) as
select
  precinct.id,
  precinct.pctid_txt,
  precinct.name,
  precinct.county,
  coalesce(people.activists, 0) as activists,
  coalesce(tally.contacts, 0) as contacts,
  coalesce(tally.pending, 0) as pending,
  coalesce(tally.joined, 0) as joined,
  private.percent(tally.added_lately, tally.contacts - tally.added_lately) as growth_rate,
  tally.last_activity,
  tally.added_lately
from public.precincts as precinct
left join private.precinct_activists as people on people.precinct_id = precinct.id
left join (
  select
    precinct_id,
    count(*) as contacts,
    count(*) filter (where status = 'invited') as pending,
    count(*) filter (where status = 'joined') as joined,
    count(*) filter (where created_at >= (select now() - interval '720 hours')) as added_lately,
    max(greatest(created_at, invited_at, last_reminded_at, last_outreach_at)) as last_activity
  from private.counted_contacts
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
    coalesce(private.percent(joined, contacts), 0), here.last_activity, managers.names,
    coalesce(managers.mentions, '[]')
  from private.precinct_figures as here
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
  return (select count(*) from private.precinct_activity() where status = 'active' and private.is_on_ground(id, ground));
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
  active_activists := (select count(*) from public.activists where is_active and private.lives_on(user_id, ground));
  total_precincts := (select count(*) from public.precincts where private.is_on_ground(id, ground));
  active_precincts := public.get_active_precincts_count();
  precinct_coverage := coalesce(private.percent(active_precincts, total_precincts), 0);

  select
    count(*) filter (where role = 'staff'),
    count(*) filter (where created_at >= now() - interval '168 hours')
  into staff_members, recent_signups
  from public.profiles
  where private.lives_on(user_id, ground);

  select count(*), count(*) filter (where status = 'invited'), count(*) filter (where status = 'joined')
  into total_contacts, pending_invites, conversions
  from private.counted_contacts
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
  from private.impact_scores
  join public.profiles as profile using (user_id)
  join public.activists using (user_id)
  where is_active
    and score > 0
    and private.lives_on(profile.user_id, ground)
  order by score desc, profile.user_id
  limit greatest(limit_count, 0);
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
  select
    id, here.name, here.county, contacts + (pending + joined) + joined as activity, here.growth_rate,
    here.added_lately, contacts - here.added_lately
  from private.precinct_figures as here
  where contacts > 0 and private.is_on_ground(id, ground)
  order by activity desc, id
  limit greatest(limit_count, 0);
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
    where private.lives_on(user_id, ground)
    group by 1
  ) as joined using (place)
  left join (
    select width_bucket(created_at, day_starts) as place, count(*)
    from private.counted_contacts
    where created_at >= day_starts[1] and private.is_on_ground(precinct_id, ground)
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
