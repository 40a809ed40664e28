-- Who brought whom in: by a referral code, or by the token in an invitation's link.

create table public.referrals (
  id uuid primary key default gen_random_uuid(),
  referrer_id uuid not null references public.activists on delete cascade,
  referred_id uuid not null unique references public.activists on delete cascade,
  -- Activated once the newcomer has verified their address.
  status text not null check (status in ('pending', 'activated')),
  created_at timestamptz not null default now()
);

create index on public.referrals (referrer_id);

alter table public.referrals enable row level security;
grant all on public.referrals to service_role;
grant select on public.referrals to authenticated;

create policy "people read the referrals that they made, and staff read all"
on public.referrals
for select to authenticated
using (
  referrer_id = (select id from public.activists where user_id = (select auth.uid()))
  or (select private.can('accounts.read'))
  or referrer_id in (select activist_id from private.accounts_in_own_counties())
    and referred_id in (select activist_id from private.accounts_in_own_counties())
);

-- The first to be named keeps the credit. Only an older account can have it, so that nobody
-- refers themselves and no chain of referrals is a loop.
create function private.record_referral(referrer_user_id uuid, referred_user_id uuid)
returns void
language sql
set search_path = ''
as $$
  with person as (
    select activist.id, user_id, profile.created_at, profile.email_verified
    from public.activists as activist
    join public.profiles as profile using (user_id)
    where user_id in (referrer_user_id, referred_user_id)
  )
  insert into public.referrals (referrer_id, referred_id, status)
  select
    referrer.id,
    referred.id,
    case when referred.email_verified then 'activated' else 'pending' end
  from person as referrer, person as referred
  where referrer.user_id = referrer_user_id
    and referred.user_id = referred_user_id
    and referrer.created_at < referred.created_at
  on conflict (referred_id) do nothing;
$$;

-- Whoever last invited them, who may be a captain; failing that, their owner. A reminder or a share
-- does not take the credit.
create function private.inviter_of(contact public.supporter_contacts)
returns uuid
language sql
stable
return coalesce(
  (
    select invited_by
    from public.invitations
    where contact_id = contact.id
      and kind = 'invitation'
      and status = 'sent'
    order by created_at desc
    limit 1
  ),
  contact.supporter_id
);

-- All that a token shows of its contact. Null once it has been used. A personal link that has
-- yet to arrive names nobody.
create function public.get_invitation(token text)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  link private.personal_links;
begin
  call private.limit_visitor('get_invitation');

  select * into link from private.personal_links where token_hash = private.hash_secret(token);
  if not found and private.is_personal_token(token) then
    return '{"inviter_first_name": "", "inviter_last_name": "", "first_name": "", "email": ""}';
  end if;

  return (
    select jsonb_build_object(
      'inviter_first_name', coalesce(inviter.first_name, ''),
      'inviter_last_name', coalesce(inviter.last_name, ''),
      'first_name', private.first_name(contact.contact_name),
      -- A personal link may be passed round a group, so it does not give the address away.
      'email', case when link is null then coalesce(contact.contact_email, '') else '' end
    )
    from public.supporter_contacts as contact
    left join public.profiles as inviter on inviter.user_id = case
      when link is null then private.inviter_of(contact)
      else contact.supporter_id
    end
    where (contact.invitation_token = token or contact.id = link.contact_id and not link.is_spent)
      and contact.archived_at is null
  );
end;
$$;

grant execute on function public.get_invitation to anon, authenticated;

-- Marks a contact as joined by this account, and ends all its links. Joining earns points, so it
-- is not for whoever can read the contact's token, nor twice for one supporter.
create function private.convert_contact(invitee uuid, person uuid, inviter uuid, joined timestamptz)
returns boolean
language plpgsql
set search_path = ''
as $$
begin
  perform pg_advisory_xact_lock(hashtextextended('convert ' || person, 0));

  update public.supporter_contacts as contact
  set
    status = 'joined',
    joined_at = greatest(joined, created_at),
    joined_by = null,
    converted_user_id = person,
    invitation_token = null
  where id = invitee
    and archived_at is null
    and converted_user_id is null
    and supporter_id is distinct from person
    and inviter is distinct from person
    and not public.user_can(person, 'contacts.manage', precinct_id)
    and not (is_open_to_captain and public.user_can(person, 'contacts.work_shared', precinct_id))
    and not exists (
      select
      from public.supporter_contacts as other
      where other.converted_user_id = person
        and (other.supporter_id = contact.supporter_id or contact.joined_by is not null)
    );
  if not found then
    return false;
  end if;

  update private.personal_links set is_spent = true where contact_id = invitee;
  perform private.record_referral(inviter, person);
  return true;
end;
$$;

-- Spends the token. False if it is unknown or spent, or not for this person to spend.
create function public.accept_invitation(person uuid, token text)
returns boolean
language plpgsql
security definer
set search_path = ''
as $$
begin
  -- A merge keeps an e-mailed token as a personal link.
  if private.is_personal_token(token)
    or exists (select from private.personal_links where token_hash = private.hash_secret(token))
  then
    return private.accept_personal_link(person, token);
  end if;
  return (
    select private.convert_contact(id, person, private.inviter_of(contact), now())
    from public.supporter_contacts as contact
    where invitation_token = token
  ) is true;
end;
$$;

grant execute on function public.accept_invitation to service_role;

-- `new_user_id` is the client's word, and is ignored.
create function public.handle_invitation_signup(
  invitation_token_param text,
  new_user_id uuid default null
)
returns boolean
language plpgsql
security definer
set search_path = ''
as $$
begin
  return public.accept_invitation(private.require_user(), invitation_token_param);
end;
$$;

grant execute on function public.handle_invitation_signup to authenticated;
