-- Staff invite whole precincts. All of a send enters the outbox in one transaction, so a crash
-- leaves either none of it or a queue that the dispatcher goes on with.

-- Everyone in the precincts who has that status, with why they would be left out, or null. The
-- dispatcher asks again at each one's turn.
create function private.bulk_audience(precinct_ids uuid[], target_status text)
returns table (contact_id uuid, precinct_id uuid, kind text, obstacle text)
language sql
stable
as $$
  with written_to as (
    select recipient as address, bool_or(status = 'waiting') as is_queued
    from private.messages as message
    left join public.profiles as sender on sender.user_id = message.sender
    where kind in ('invitation', 'reminder')
      and (
        (status = 'sent' or reason = 'unconfirmed') and settled_at > now() - interval '3 days'
        or status = 'waiting' and sender.email_verified
      )
    group by recipient
  ),
  judged as (
    select contact.id, contact.precinct_id, contact.status, contact.created_at, address_key, case
      when contact.contact_email is null then 'no_email'
      when contact.do_not_contact or contact.id in (
        select other.record_id
        from public.supporter_contacts as marked
        join private.links as own on own.record_id = marked.id
        join private.links as other using (person_id)
        where marked.do_not_contact
      ) then 'do_not_contact'
      when contact.id in (table private.repeated_contacts) then 'linked_duplicate'
      when address_key in (
        select address from private.standings where (channel, standing) = ('email', 'opted_out')
      ) then 'opted_out'
      when known.bounced_at is not null then 'bounced'
      when (contact.id, address_key) in (select contact_id, address from private.withdrawals)
        then 'consent_withdrawn'
      when contact.contact_verification_status <> 'verified' then 'unverified_owner'
      when address_key in (
        select private.address_key(email) from public.profiles where email_verified
      ) then 'already_member'
      when written_to.is_queued or contact.id in (
        select invitation.contact_id
        from public.invitations as invitation
        where invitation.status = 'queued'
          and invitation.kind in ('invitation', 'reminder')
      ) then 'already_queued'
      when written_to.address is not null
        or greatest(contact.invited_at, contact.last_reminded_at) > now() - interval '3 days'
        then 'recently_invited'
    end as obstacle
    from public.supporter_contacts as contact
    cross join private.address_key(contact.contact_email) as address_key
    left join private.addresses as known on known.address = address_key
    left join written_to on written_to.address = address_key
    where contact.precinct_id = any (precinct_ids)
      and contact.archived_at is null
      and contact.status <> 'joined'
      and target_status in (contact.status, 'all')
  ),
  one_for_each_address as (
    select id, precinct_id, status, created_at, coalesce(obstacle, case
      when row_number() over (partition by obstacle, address_key order by created_at, id) > 1
        then 'same_address'
    end) as obstacle
    from judged
  )
  select
    id,
    precinct_id,
    case status when 'imported' then 'invitation' else 'reminder' end,
    -- More would not fit in one request. Sending again reaches the next.
    coalesce(obstacle, case
      when row_number() over (partition by obstacle order by created_at, id) > 5000 then 'over_limit'
    end)
  from one_for_each_address;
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

-- A row for each reason to be left out, and one with no reason for those who would be written to.
create function public.preview_precinct_invites(precinct_ids uuid[], target_status text default 'imported')
returns table (reason text, contacts bigint)
language plpgsql
stable
security definer
set search_path = ''
set jit = off
as $$
declare
  targets uuid[];
begin
  perform private.require_permission('messages.send');
  perform private.check_target_status(target_status);
  -- Given as an argument, the call would be inlined, and made for each contact.
  targets := private.current_precincts(precinct_ids);
  return query
  select obstacle, count(*)
  from private.bulk_audience(targets, target_status)
  group by obstacle
  order by count(*) desc, obstacle;
end;
$$;

-- For send-precinct-invites, which has checked that the sender may send. The same id again sends
-- nothing more. With no campaign named, each invitation counts for the newest active one that
-- targets its precinct and has no other message.
create function public.start_bulk_send(
  send_id uuid,
  sender uuid,
  precinct_ids uuid[],
  target_status text,
  words text,
  for_campaign uuid default null
)
returns jsonb
language plpgsql
security definer
set search_path = ''
set jit = off
as $$
declare
  targets uuid[] := private.current_precincts(precinct_ids);
  send private.bulk_sends;
begin
  perform private.check_target_status(target_status);
  perform private.require_verified_sender(sender);
  -- One at a time, so that the second sees whom the first has queued.
  perform pg_advisory_xact_lock(hashtextextended('bulk send', 0));

  select * into send from private.bulk_sends where id = send_id;
  if found then
    return jsonb_build_object('id', send.id, 'queued', send.queued, 'leftOut', send.left_out);
  elsif for_campaign is not null and not exists (
    select from public.precinct_invite_campaigns where id = for_campaign and campaign_status = 'active'
  ) then
    raise sqlstate 'PT400' using message = 'That campaign has ended.';
  end if;

  insert into private.bulk_sends (id, precincts, counties, target_status, sent_by)
  values (
    send_id,
    cardinality(targets),
    array(select distinct county from public.precincts where id = any (targets) order by 1),
    target_status,
    sender
  );

  with audience as (
    select * from private.bulk_audience(targets, target_status)
  ),
  newest_campaigns as (
    select distinct on (target) target, id
    from public.precinct_invite_campaigns, unnest(private.current_precincts(target_precincts)) as target
    where campaign_status = 'active'
      and coalesce(message_template, words) = words
    order by target, created_at desc
  ),
  queued as (
    insert into public.invitations (contact_id, invited_by, kind, message, bulk_send_id, campaign_id)
    select contact_id, sender, kind, words, send_id, coalesce(for_campaign, newest_campaigns.id)
    from audience
    left join newest_campaigns on target = precinct_id
    where obstacle is null
    on conflict do nothing
    returning id
  )
  update private.bulk_sends
  set
    queued = (select count(*) from queued),
    left_out = (
      select coalesce(jsonb_object_agg(obstacle, count), '{}')
      from (select obstacle, count(*) from audience where obstacle is not null group by 1) as reasons
    )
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
create function public.cancel_bulk_send(send_id uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.require_permission('messages.send');
  -- Waits for a claim that is under way.
  perform from private.mail_state for update;
  update private.bulk_sends set cancelled_at = now() where id = send_id and cancelled_at is null;
  if not found then
    return;
  end if;

  perform private.settle_message(message.id, 'skipped', 'cancelled')
  from public.invitations as invitation
  join private.messages as message on message.invitation_id = invitation.id
  where bulk_send_id = send_id
    and first_tried_at is null;

  insert into public.audit_log (action, details)
  values ('bulk_invitations_cancelled', jsonb_build_object('id', send_id));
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
begin
  perform private.require_permission('messages.send');
  return query
  select
    send.id, private.name_of(sender), send.precincts, send.counties, send.target_status,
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
  where send.id in (
    (select latest.id from private.bulk_sends as latest order by latest.created_at desc limit 10)
    union
    select bulk_send_id from public.invitations where status = 'queued'
  )
  order by send.created_at desc;
end;
$$;

grant execute on function public.start_bulk_send to service_role;
grant execute on function public.preview_precinct_invites, public.cancel_bulk_send, public.get_bulk_sends
to authenticated;
