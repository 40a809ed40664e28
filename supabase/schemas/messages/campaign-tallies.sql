-- What came of the bulk invitations that were sent for a campaign.

-- A person counts once, however many reminders follow, and not at all if their only e-mail bounced.
create function private.count_campaign_invite()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  update public.precinct_invite_campaigns
  set invites_sent = invites_sent + case new.status when 'sent' then 1 else -1 end
  where id = new.campaign_id
    and not exists (
      select
      from public.invitations
      where (contact_id, campaign_id, status) = (new.contact_id, new.campaign_id, 'sent')
        and id <> new.id
    );
  return null;
end;
$$;

-- Named to run after restamp_contact: everything locks the contact first, and then the campaign.
create trigger tally_campaign_invite
after update of status on public.invitations
for each row
when (new.campaign_id is not null and (old.status = 'sent') <> (new.status = 'sent'))
execute function private.count_campaign_invite();

-- The last campaign to have reached them has the credit.
create function private.count_campaign_conversion()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  -- Only in a merge has an owner two contacts for one account, and that sign-up was counted already.
  if exists (
    select
    from public.supporter_contacts
    where converted_user_id = new.converted_user_id
      and supporter_id is not distinct from new.supporter_id
      and id <> new.id
  ) then
    return null;
  end if;

  update public.precinct_invite_campaigns
  set conversions = conversions + 1
  where id = (
    select campaign_id
    from public.invitations
    where contact_id = new.id
      and campaign_id is not null
      and status = 'sent'
    order by sent_at desc
    limit 1
  );
  return null;
end;
$$;

create trigger tally_campaign_conversion
after update of status on public.supporter_contacts
for each row
when (new.status = 'joined' and new.joined_by is null and (old.status <> 'joined' or old.joined_by is not null))
execute function private.count_campaign_conversion();
