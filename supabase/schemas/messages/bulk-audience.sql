-- Who gets a bulk invitation: each person once, through whichever of their contacts can be invited.

-- Every contact in the precincts who has that status, with why they would be left out, or null. The
-- dispatcher asks again at each one's turn: see invitees.sql.
create function private.bulk_audience(precinct_ids uuid[], target_status text)
returns table (contact_id uuid, created_at timestamptz, obstacle text)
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
  -- With every linked contact, since one in another precinct speaks for its person too.
  judged as materialized (
    select
      contact.id, contact.status, contact.created_at, address_key, link.person_id,
      is_chosen,
      case
        when contact.contact_email is null then 'no_email'
        when known.bounced_at is not null then 'bounced'
        when (contact.id, address_key) in (select contact_id, address from private.withdrawals)
          then 'consent_withdrawn'
        when contact.contact_verification_status <> 'verified' then 'unverified_owner'
      end as own_obstacle,
      -- A place in the list of reasons below. The first that any of their contacts has holds for the person.
      case
        when contact.do_not_contact then 1
        when address_key in (select address from private.opt_outs where channel = 'email')
          or contact.id in (select contact_id from private.merged_opt_outs) then 2
        when contact.status = 'joined'
          or address_key in (select private.address_key(email) from public.profiles where email_verified)
          or link.person_id in (
            select person_id from private.links join public.profiles on user_id = record_id where email_verified
          ) then 3
        when written_to.is_queued or contact.id in (
          select invitation.contact_id
          from public.invitations as invitation
          where invitation.status = 'queued'
            and invitation.kind in ('invitation', 'reminder')
        ) then 4
        when written_to.address is not null
          or greatest(contact.invited_at, contact.last_reminded_at) > now() - interval '3 days' then 5
      end as bar
    from (
      select
        id, status, created_at, contact_email, contact_verification_status, do_not_contact, invited_at,
        last_reminded_at, private.address_key(contact_email) as address_key,
        precinct_id = any (precinct_ids) and archived_at is null and status <> 'joined' as is_chosen
      from public.supporter_contacts
      -- So that the key is worked out once.
      offset 0
    ) as contact
    left join private.links as link on link.record_id = contact.id
    left join private.addresses as known on known.address = address_key and known.bounced_at is not null
    left join written_to on written_to.address = address_key
    where is_chosen and target_status in (contact.status, 'all') or link.person_id is not null
  ),
  -- Few persons have several contacts, and few addresses are on several. Only those are sorted.
  several as materialized (
    select person_id from judged where person_id is not null group by person_id having count(*) > 1
  ),
  -- One that was invited comes first, so that the person gets a reminder and no second invitation.
  by_person as (
    select *, min(bar) over person as persons_bar, row_number() over person as place
    from judged
    where (person_id in (select unnest(array(table several)))) is true
    window person as (
      partition by person_id
      order by (is_chosen and own_obstacle is null) is not true, status <> 'invited', created_at, id
      rows between unbounded preceding and unbounded following
    )
    union all
    select *, bar, 1 from judged where (person_id in (select unnest(array(table several)))) is not true
  ),
  one_for_each_person as materialized (
    select id, created_at, address_key, coalesce(
      case when own_obstacle = 'no_email' or coalesce(persons_bar, 3) > 2 then own_obstacle end,
      (array['do_not_contact', 'opted_out', 'already_member', 'already_queued', 'recently_invited'])[persons_bar],
      case when place > 1 then 'linked_duplicate' end
    ) as obstacle
    from by_person
    where is_chosen and target_status in (status, 'all')
  ),
  repeated as (
    select id
    from (
      select id, row_number() over (partition by address_key order by created_at, id) as place
      from one_for_each_person
      where obstacle is null and (address_key in (select unnest(array(
        select address_key from one_for_each_person where obstacle is null group by address_key having count(*) > 1
      )))) is true
    ) as sharing
    where place > 1
  )
  select id, created_at, coalesce(obstacle, case when id in (select unnest(array(table repeated))) then 'same_address' end)
  from one_for_each_person;
$$;
