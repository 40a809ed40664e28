-- People who began to join. Only the function capture-lead adds one.

create table public.leads (
  -- Known only to the browser that sent the form, which offers it again at sign-up.
  id uuid primary key default gen_random_uuid(),
  first_name text not null check (char_length(first_name) between 1 and 60),
  last_name text not null check (char_length(last_name) between 1 and 60),
  email text not null check (private.is_email(email)),
  phone text check (char_length(phone) <= 40),
  street_address text check (char_length(street_address) <= 200),
  city text check (char_length(city) <= 100),
  state text check (char_length(state) = 2),
  zip_code text check (char_length(zip_code) <= 10),
  source text not null check (char_length(source) between 1 and 100),
  issue_id text check (char_length(issue_id) <= 60),
  issue_title text check (char_length(issue_title) <= 200),
  -- The exact wording that was agreed to, and null without agreement.
  email_consent text check (char_length(email_consent) <= 1000),
  sms_consent text check (char_length(sms_consent) <= 1000),
  status text not null default 'New',
  converted_to_user_id uuid references auth.users on delete cascade,
  created_at timestamptz not null default now(),
  -- For the inbox, since `status` says whether it became an account.
  inbox_status text not null default 'new',

  check (sms_consent is null or phone is not null)
);

create index on public.leads (private.address_key(email));
create index on public.leads (converted_to_user_id);

alter table public.leads enable row level security;
grant all on public.leads to service_role;
grant select on public.leads to authenticated;

create policy "staff read leads"
on public.leads
for select to authenticated
using ((select private.can('inbox.manage')));

-- The address is not yet proved, so the lead's id has to prove whose it is.
create function private.convert_lead_at_sign_up()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  metadata jsonb := new.raw_user_meta_data;
begin
  -- The sign-up asks again, and they may have unticked the box or corrected the number or the address.
  update public.leads
  set sms_consent = null
  where id::text = metadata ->> 'lead_id'
    and sms_consent is not null
    and converted_to_user_id is null
    and (
      metadata ->> 'sms_consent' is null
      or private.address_key(phone) is distinct from private.address_key(metadata ->> 'phone')
    );

  update public.leads
  set email_consent = null
  where id::text = metadata ->> 'lead_id'
    and converted_to_user_id is null
    and private.address_key(email) <> private.address_key(new.email);

  update public.leads
  set status = 'Account Created', converted_to_user_id = new.id
  where private.address_key(email) = private.address_key(new.email)
    and id::text = metadata ->> 'lead_id'
    and converted_to_user_id is null;
  return null;
end;
$$;

create trigger convert_lead_at_sign_up
after insert on auth.users
for each row execute function private.convert_lead_at_sign_up();

create function private.convert_leads_by_address()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  update public.leads
  set
    status = 'Account Created',
    converted_to_user_id = new.user_id,
    -- Their account shows one answer about texts, and none of its leads may hide another.
    sms_consent = case
      when private.address_key(phone) in (
        select address from private.unretracted_yeses where (record_id, channel) = (new.user_id, 'text')
      ) then sms_consent
    end
  where private.address_key(email) = private.address_key(new.email)
    and converted_to_user_id is null;
  return null;
end;
$$;

create trigger convert_leads_by_address
after update of email_verified on public.profiles
for each row
when (new.email_verified and not old.email_verified)
execute function private.convert_leads_by_address();
