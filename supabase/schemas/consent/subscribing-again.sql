-- A form proves nothing, so it cannot lift an opt-out. It sends the address one e-mail, whose link can.

-- The e-mail whose link still works. Until it lapses, or its reader unsubscribes again, there is no other.
create view private.open_offers with (security_invoker) as
select id, recipient
from private.messages as offer
where kind = 'subscribe-again'
  and status <> 'skipped'
  and created_at > now() - interval '7 days'
  and not exists (
    select
    from private.consent_ledger
    where address = offer.recipient
      and answer = 'no'
      and said_by = 'proven'
      and given_at > offer.created_at
  );

-- Why an address must not be asked, or null. One that reported us as spam is not written to on a visitor's word.
create function private.offer_obstacle(mailbox text)
returns text
language sql
stable
set search_path = ''
as $$
  select case
    when count(*) = 0 then 'already_subscribed'
    when bool_or(said_by = 'provider') then 'opted_out'
    when private.has_bounced(mailbox) then 'bounced'
    when not exists (
      select
      from private.unretracted_yeses as yes
      where (yes.address, yes.channel) = (mailbox, 'email')
        and yes.given_at > max(refusal.given_at)
    ) then 'consent_withdrawn'
  end
  from private.opt_outs as refusal
  where (address, channel) = (mailbox, 'email');
$$;

create function private.offer_token(offer uuid)
returns text
language sql
stable
return offer || '.' || encode(private.keyed_digest('subscribe again ' || offer), 'hex');

create function private.offer_to_subscribe()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  offer uuid := gen_random_uuid();
begin
  if private.offer_obstacle(new.address) is not null then
    return null;
  end if;

  perform pg_advisory_xact_lock(hashtextextended('offer ' || new.address, 0));
  insert into private.messages (id, kind, recipient, data)
  select
    offer, 'subscribe-again', private.know_address(new.address),
    jsonb_build_object('token', private.offer_token(offer))
  where not exists (select from private.open_offers where recipient = new.address);
  return null;
end;
$$;

-- For a box that the person ticked: just now, or lately at a kiosk. An old yes that a restore brings asks nothing.
create trigger offer_to_subscribe
after insert on private.consent_ledger
for each row
when (
  new.channel = 'email' and new.answer = 'yes' and (
    new.said_by = 'unproven' and new.given_at = now()
    or new.given_where like '%, at the kiosk' and new.given_at > now() - interval '7 days'
  )
)
execute function private.offer_to_subscribe();

-- The same form again is stored once. After an opt-out it is a change of mind all the same.
create function private.repeat_consent(record uuid)
returns void
language sql
set search_path = ''
as $$
  select private.record_consent(typed_as, channel, true, 'unproven', wording, given_where, record)
  from (
    select distinct on (address, channel) *
    from private.consent_ledger
    where record_id = record
    order by address, channel, id desc
  ) as latest
  where (answer, said_by) = ('yes', 'unproven')
    and given_at < now()
    and private.standing(typed_as, channel) = 'opted_out';
$$;

-- 'subscribed' or 'expired'. `wording` is what stood above the button that they pressed.
create function public.subscribe_again(token text, wording text)
returns text
language plpgsql
security definer
set search_path = ''
as $$
declare
  offer uuid := substring(token from '^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}');
  mailbox text;
begin
  call private.limit_visitor('subscribe_again');
  call private.check_text('The wording', wording, 1000, true);

  select recipient into mailbox from private.open_offers where id = offer and token = private.offer_token(offer);
  if not found then
    return 'expired';
  elsif private.standing(mailbox, 'email') <> 'agreed' then
    perform private.record_consent(mailbox, 'email', true, 'proven', wording, 'Link in an e-mail');
  end if;
  return 'subscribed';
end;
$$;

grant execute on function public.subscribe_again to anon, authenticated;
