-- Two volunteers with no signal each create the same fair. Combining the two changes no contact, so
-- those that a phone sends later are counted too, and it can be undone.

create index on public.events (combined_into) where combined_into is not null;
create index on public.supporter_contacts (event_id, helper_name) where helper_name is not null;

-- An event is on the ground where it was held, with everyone who signed up there.
create function public.get_event_results()
returns table (
  event_id uuid,
  event_type text,
  location text,
  starts_on date,
  ends_on date,
  -- How many others were combined into it.
  combined bigint,
  total_contacts bigint,
  invites_sent bigint,
  conversions bigint,
  -- [{name, contacts}], the busiest first.
  helpers jsonb
)
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  ground uuid[] := private.require_ground('figures.read');
begin
  return query
  with held as not materialized (select * from public.events where private.is_on_ground(precinct_id, ground))
  select
    kept.id, kept.event_type, kept.location, min(part.starts_on), max(part.ends_on), count(*) - 1,
    coalesce(sum(contacts), 0)::bigint,
    coalesce(sum(invited), 0)::bigint,
    coalesce(sum(joined), 0)::bigint,
    to_jsonb(array(
      select jsonb_build_object('name', min(helper_name collate "C"), 'contacts', count(*))
      from private.counted_contacts as contact
      where helper_name is not null
        and contact.event_id in (select id from held where kept.id in (id, combined_into))
      group by lower(helper_name)
      order by count(*) desc, lower(helper_name)
    ))
  from held as part
  left join held as whole on whole.id = part.combined_into
  join public.events as kept on kept.id = coalesce(whole.id, part.id)
  left join (
    select
      key::uuid as event_id,
      sum(amount) as contacts,
      sum(amount) filter (where state <> 'imported') as invited,
      sum(amount) filter (where state = 'joined') as joined
    from private.counts_of('contacts by event')
    group by key
  ) as tally on tally.event_id = part.id
  group by kept.id
  -- A plan has no results until it has begun, and one that was called off has none at all.
  having sum(contacts) > 0 or count(*) > 1 or kept.visibility = 'team'
    or kept.visibility <> 'draft' and kept.cancelled_at is null and kept.starts_on <= private.campaign_day(now())
  order by min(part.starts_on) desc, kept.location, kept.id;
end;
$$;

create function public.combine_events(kept_event_id uuid, other_event_id uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  ground uuid[] := private.require_ground('events.manage');
begin
  -- One at a time, or two events could each be combined into the other.
  perform pg_advisory_xact_lock(hashtextextended('combine events', 0));
  if (
    select count(*)
    from public.events
    where id in (kept_event_id, other_event_id)
      and combined_into is null
      and visibility <> 'draft'
      and private.is_on_ground(precinct_id, ground)
  ) <> 2 then
    raise sqlstate 'PT409' using message = 'Choose two events that are still apart.';
  end if;

  update public.events set combined_into = kept_event_id where other_event_id in (id, combined_into);
  insert into public.audit_log (action, details)
  values ('events_combined', jsonb_build_object('kept', kept_event_id, 'other', other_event_id));
end;
$$;

create function public.separate_events(kept_event_id uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  ground uuid[] := private.require_ground('events.manage');
begin
  update public.events set combined_into = null
  where combined_into = (select id from public.events where id = kept_event_id and private.is_on_ground(precinct_id, ground))
    and private.is_on_ground(precinct_id, ground);
  if found then
    insert into public.audit_log (action, details)
    values ('events_separated', jsonb_build_object('kept', kept_event_id));
  end if;
end;
$$;

grant execute on function public.get_event_results, public.combine_events, public.separate_events
to authenticated;
