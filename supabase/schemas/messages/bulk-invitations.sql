-- Staff, and organizers who may write, invite whole precincts. All of a send enters the outbox in one transaction, so a
-- crash leaves either none of it or a queue that the dispatcher goes on with.

-- More would not fit in one request. Sending again reaches the next.
create function private.send_limit()
returns integer
language sql
immutable
return 5000;

-- Splits those who could be written to at the limit.
create function private.within_send_limit(obstacle text, total bigint)
returns table (reason text, contacts bigint)
language sql
immutable
as $$
  select obstacle, case when obstacle is null then least(total, private.send_limit()) else total end
  union all
  select 'over_limit', total - private.send_limit() where obstacle is null and total > private.send_limit();
$$;

create function private.check_target_status(target_status text)
returns void
language plpgsql
as $$
begin
  if target_status is null or target_status not in ('imported', 'invited', 'all') then
    raise sqlstate 'PT400' using message = 'The status must be imported, invited or all.';
  end if;
end;
$$;

-- A precinct outside the counties is passed over, as one that does not exist is.
create function private.precincts_to_invite(named uuid[], counties text[])
returns uuid[]
language plpgsql
stable
set search_path = ''
as $$
declare
  current uuid[] := private.current_precincts(named);
begin
  return array(select id from public.precincts where id = any (current) and private.is_within(array[county], counties) order by id);
end;
$$;

-- A row for each reason to be left out, and one with no reason for those who would be written to.
create function public.preview_precinct_invites(precinct_ids uuid[], target_status text default 'imported')
returns table (reason text, contacts bigint)
language plpgsql
stable
security definer
set search_path = ''
set jit = off
set work_mem = '64MB'
as $$
declare
  targets uuid[];
  own_counties text[] := private.require_counties('messages.send');
begin
  perform private.check_target_status(target_status);
  -- Given as an argument, the call would be inlined, and made for each contact.
  targets := private.precincts_to_invite(precinct_ids, own_counties);
  return query
  select counted.reason, counted.contacts
  from (select obstacle, count(*) from private.bulk_audience(targets, target_status) group by obstacle) as found,
    private.within_send_limit(obstacle, count) as counted
  order by counted.contacts desc, counted.reason;
end;
$$;

-- The oldest who can be written to, up to the limit.
create function private.choose_invitees(request text, targets uuid[], target_status text)
returns private.bulk_choices
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
as $$
begin
  return (
    with audience as (
      select * from private.bulk_audience(targets, target_status)
    ), found as (
      select obstacle, count(*) from audience group by obstacle
    )
    select (
      request,
      array(select contact_id from audience where obstacle is null order by created_at, contact_id limit private.send_limit()),
      (
        select coalesce(jsonb_object_agg(reason, contacts), '{}')
        from found, private.within_send_limit(obstacle, count)
        where reason is not null
      ),
      (select coalesce(sum(count), 0) from found),
      now()
    )::private.bulk_choices
  );
end;
$$;

-- For send-precinct-invites, which has checked that the sender may send. The same id again sends
-- nothing more. With no campaign named, each invitation counts for the newest active one that
-- targets its precinct and has no other message. Among more than `step` contacts it first only chooses, and answers 424.
create function public.start_bulk_send(
  send_id uuid,
  sender uuid,
  precinct_ids uuid[],
  target_status text,
  words text,
  for_campaign uuid default null,
  step integer default 50000
)
returns jsonb
language plpgsql
security definer
set search_path = ''
set jit = off
set work_mem = '64MB'
as $$
declare
  own_counties text[] := public.user_counties(sender, 'messages.send');
  targets uuid[] := private.precincts_to_invite(precinct_ids, own_counties);
  asked constant text := md5((send_id, targets, target_status)::text);
  choice private.bulk_choices;
  send private.bulk_sends;
begin
  perform private.check_target_status(target_status);
  perform private.require_verified_sender(sender);
  -- One at a time, so that the second sees whom the first has queued.
  perform pg_advisory_xact_lock(hashtextextended('bulk send', 0));

  select * into send from private.bulk_sends where id = send_id;
  if found and not private.is_within(send.counties, own_counties) then
    raise sqlstate 'PT409' using message = 'That id is taken.';
  elsif found then
    return jsonb_build_object('id', send.id, 'queued', send.queued, 'leftOut', send.left_out);
  elsif for_campaign is not null and not exists (
    select
    from public.precinct_invite_campaigns
    where id = for_campaign and campaign_status = 'active' and private.is_within(target_counties, own_counties)
  ) then
    raise sqlstate 'PT400' using message = 'That campaign has ended.';
  end if;

  delete from private.bulk_choices where chosen_at < now() - interval '1 minute';
  select * into choice from private.bulk_choices where request = asked;
  if not found then
    choice := private.choose_invitees(asked, targets, target_status);
    if choice.contacts > step then
      insert into private.bulk_choices select (choice).*;
      return private.answer_refusal(424, 'There are many contacts, and nothing is sent yet. Send again to go on.');
    end if;
  end if;
  -- Another send that has chosen must now choose again.
  delete from private.bulk_choices where true;

  insert into private.bulk_sends (id, precincts, counties, target_status, left_out, sent_by)
  values (
    send_id,
    cardinality(targets),
    array(select distinct county from public.precincts where id = any (targets) order by 1),
    target_status,
    choice.left_out,
    sender
  );

  with newest_campaigns as (
    select distinct on (target) target, id
    from public.precinct_invite_campaigns, unnest(private.current_precincts(target_precincts)) as target
    where campaign_status = 'active'
      and coalesce(message_template, words) = words
    order by target, created_at desc
  ),
  queued as (
    insert into public.invitations (contact_id, invited_by, kind, message, bulk_send_id, campaign_id)
    select
      contact.id, sender, case status when 'imported' then 'invitation' else 'reminder' end, words, send_id,
      coalesce(for_campaign, newest_campaigns.id)
    from public.supporter_contacts as contact
    left join newest_campaigns on target = precinct_id
    -- Since they were chosen, they may have moved off the sender's ground, or been invited by their owner.
    where contact.id = any (choice.contact_ids) and precinct_id = any (targets)
      and start_bulk_send.target_status in (status, 'all') and status <> 'joined' and archived_at is null
    order by created_at, contact.id
    on conflict do nothing
    returning contact_id
  ),
  -- As restamp_contact would, in a fraction of the time.
  restamped as (
    update public.supporter_contacts set sync_stamp = pg_current_xact_id() where id = any (array(table queued))
  )
  update private.bulk_sends
  set queued = (select count(*) from queued)
  where id = send_id
  returning * into send;

  if send.queued = 0 then
    raise sqlstate 'PT400' using message = 'No uninvited contacts found in selected precincts';
  end if;

  -- Which makes each take stock again.
  update public.precinct_invite_campaigns
  set target_precincts = target_precincts
  where id in (select campaign_id from public.invitations where bulk_send_id = send_id);

  insert into public.audit_log (action, details, done_by)
  values ('bulk_invitations_sent', jsonb_build_object('id', send_id, 'count', send.queued), sender);
  return jsonb_build_object('id', send.id, 'queued', send.queued, 'leftOut', send.left_out);
end;
$$;

-- What the provider is being handed at this moment still goes.
create function private.end_bulk_send(send_id uuid)
returns void
language plpgsql
set search_path = ''
as $$
begin
  -- Waits for a claim that is under way.
  perform from private.mail_state for update;
  update private.bulk_sends set cancelled_at = now() where id = send_id and cancelled_at is null;
  if not found then
    return;
  end if;

  perform private.skip_messages(array(
    select message.id
    from public.invitations as invitation
    join private.messages as message on message.invitation_id = invitation.id
    where bulk_send_id = send_id
      and first_tried_at is null
  ), 'cancelled');

  insert into public.audit_log (action, details)
  values ('bulk_invitations_cancelled', jsonb_strip_nulls(jsonb_build_object(
    'id', send_id, 'by_itself', nullif(auth.uid() is null, false)
  )));
end;
$$;

create function public.cancel_bulk_send(send_id uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  own_counties text[] := private.require_counties('messages.send');
begin
  perform private.end_bulk_send(id) from private.bulk_sends where id = send_id and private.is_within(counties, own_counties);
end;
$$;

-- The latest ten, and any that are still going out.
create function public.get_bulk_sends()
returns table (
  id uuid,
  sender_name text,
  precincts integer,
  counties text[],
  target_status text,
  created_at timestamptz,
  cancelled_at timestamptz,
  left_out jsonb,
  is_paused boolean,
  waiting bigint,
  sent bigint,
  failed bigint,
  skipped bigint,
  sender_id uuid
)
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  own_counties text[] := private.require_counties('messages.send');
begin
  return query
  select
    send.id, private.shown_name(sender), send.precincts, send.counties, send.target_status,
    send.created_at, send.cancelled_at, send.left_out,
    is_supporter_mail_paused or full_quota is not null or private.is_on_hold('email'),
    progress.*, send.sent_by
  from private.bulk_sends as send
  left join public.profiles as sender on sender.user_id = send.sent_by
  cross join private.mail_state
  cross join lateral (
    select
      count(*) filter (where status = 'queued'),
      count(*) filter (where status = 'sent'),
      count(*) filter (where status = 'failed'),
      count(*) filter (where status in ('skipped', 'opted_out'))
    from public.invitations
    where bulk_send_id = send.id
  ) as progress
  where private.is_within(send.counties, own_counties) and send.id in (
    (
      select latest.id
      from private.bulk_sends as latest
      where private.is_within(latest.counties, own_counties)
      order by latest.created_at desc
      limit 10
    )
    union
    select bulk_send_id from public.invitations where status = 'queued'
  )
  order by send.created_at desc;
end;
$$;

grant execute on function public.start_bulk_send to service_role;
grant execute on function public.preview_precinct_invites, public.cancel_bulk_send, public.get_bulk_sends
to authenticated;
