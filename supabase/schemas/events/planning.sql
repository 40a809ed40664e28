-- Making, changing, cancelling and deleting events.

-- Planning is rare, so one lock orders all of it. No event is placed while the boundaries change.
create function private.lock_planning()
returns void
language sql
set search_path = ''
as $$
  select pg_advisory_xact_lock_shared(hashtextextended('geography', 0));
  select pg_advisory_xact_lock(hashtextextended('planning', 0));
$$;

create function private.require_organizer()
returns void
language plpgsql
stable
set search_path = ''
as $$
begin
  perform private.require_permission('events.organize', (private.granted_precincts('events.organize'))[1]);
end;
$$;

-- No title, since that may name a host. The log's page looks it up.
create function private.log_event(action text, target uuid, more jsonb default '{}')
returns void
language sql
set search_path = ''
as $$
  insert into public.audit_log (action, details)
  select action, jsonb_build_object('event_id', id, 'event_type', event_type, 'day', starts_on) || more
  from public.events
  where id = target;
$$;

create procedure private.check_new_hosts(plan jsonb)
language plpgsql
set search_path = ''
as $$
begin
  if exists (
    select jsonb_array_elements_text(plan -> 'host_ids')::uuid
    except
    select user_id from private.event_hosts where event_id = (plan ->> 'id')::uuid
    except
    select user_id
    from public.profiles
    join public.activists using (user_id)
    where user_id in (select jsonb_array_elements_text(plan -> 'host_ids')::uuid)
      and is_active
      and (email_verified or user_id = auth.uid())
      and private.may_enlist(user_id, (plan ->> 'precinct_id')::uuid)
  ) then
    raise sqlstate 'PT409' using message = 'Only an active account with a verified e-mail address can run an event.';
  end if;
end;
$$;

-- Makes the event `plan.id`, or changes it if `based_on` is the version that it still has. A plan may also
-- hold `weekly_until` and, for a new event, `offer_id`. Gives the event's id.
create function public.save_event(plan jsonb, based_on text default null, with_later boolean default false)
returns uuid
language plpgsql
security definer
set search_path = ''
as $$
declare
  digest text := md5(concat_ws(' ', auth.uid(), plan, based_on, with_later));
  target uuid;
  before jsonb;
  after jsonb;
  later uuid[] := '{}';
  week uuid;
  others integer := 0;
begin
  perform private.require_organizer();
  plan := private.checked_plan(plan);
  target := plan ->> 'id';
  perform private.lock_planning();
  before := private.plan_of(target);

  if before is not null or based_on is not null then
    if before is null and private.organizer_ground() is null then
      raise sqlstate 'PT404' using message = 'This event has been deleted.';
    elsif (private.organized_event(target)).cancelled_at is not null then
      raise sqlstate 'PT409' using message = 'This event has been cancelled. Copy it to plan it again.';
    elsif private.version_of(before) is distinct from based_on then
      if exists (select from private.event_details where (event_id, last_save) = (target, digest)) then
        return target;
      end if;
      raise sqlstate 'PT409' using message = 'This event has been changed since you opened it.';
    elsif with_later then
      later := private.later_events(target);
    end if;
  end if;

  call private.check_new_hosts(plan);
  perform private.write_plan(plan);
  after := private.plan_of(target);
  update private.event_details set last_save = digest where event_id = target and before is distinct from after;
  if before is null and plan ? 'offer_id' then
    perform private.approve_offer((plan ->> 'offer_id')::uuid, target);
  end if;

  foreach week in array later loop
    perform private.carry_changes(week, before, after);
  end loop;
  others := cardinality(later);
  if plan ? 'weekly_until' then
    others := private.repeat_weekly(target, (plan ->> 'weekly_until')::date);
  end if;

  if before is distinct from after or plan ? 'weekly_until' then
    perform private.log_event(
      case
        when before is null then 'event_created'
        when before ->> 'visibility' = 'draft' and after ->> 'visibility' <> 'draft' then 'event_published'
        else 'event_changed'
      end,
      target,
      jsonb_build_object('later', others, 'changed', array(
        select jsonb_object_keys(private.changes_between(coalesce(before, after), after))
      ))
    );
  end if;
  return target;
end;
$$;

-- Its RSVPs stay as they were, as the record of who was told.
create function public.cancel_event(target_event_id uuid, with_later boolean default false)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  later uuid[];
begin
  perform private.require_organizer();
  perform private.lock_planning();
  if (private.organized_event(target_event_id)).visibility in ('draft', 'team') then
    raise sqlstate 'PT409' using message = 'This event was never published. Delete it instead.';
  end if;
  later := case when with_later then private.later_events(target_event_id) else '{}' end;

  perform from private.shifts where event_id = any (later || target_event_id) order by id for no key update;
  update public.events set cancelled_at = now() where id = any (later || target_event_id) and cancelled_at is null;
  if found then
    perform private.log_event('event_cancelled', target_event_id, jsonb_build_object('later', cardinality(later)));
  end if;
end;
$$;

create function public.delete_event(target_event_id uuid, with_later boolean default false)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  doomed uuid[];
  event public.events;
begin
  perform private.require_organizer();
  perform private.lock_planning();
  -- An organizer is not told whether it has gone or is elsewhere.
  if not exists (select from public.events where id = target_event_id) and private.organizer_ground() is null then
    return;
  end if;
  perform private.organized_event(target_event_id);
  doomed := target_event_id || case when with_later then private.later_events(target_event_id) else '{}' end;

  for event in select * from public.events where id = any (doomed) order by starts_on for update loop
    if private.has_rsvps(event.id) or private.has_results(event.id) then
      raise sqlstate 'PT409' using message = format(
        'The event of %s has RSVPs or results, so it cannot be deleted.', to_char(event.starts_on, 'Mon DD, YYYY')
      );
    end if;
  end loop;
  perform private.log_event('event_deleted', target_event_id, jsonb_build_object('later', cardinality(doomed) - 1));
  delete from public.events where id = any (doomed);
end;
$$;

grant execute on function public.save_event, public.cancel_event, public.delete_event to authenticated;
