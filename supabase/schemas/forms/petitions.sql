-- Signatures on the issues' petitions: one for each address and issue.

create table public.issue_petitions (
  id uuid primary key default gen_random_uuid(),
  issue_id text not null check (char_length(issue_id) between 1 and 60),
  email text not null,
  name text not null check (char_length(name) between 1 and 254),
  phone text check (char_length(phone) <= 40),
  address text check (char_length(address) <= 310),
  zip_code text check (char_length(zip_code) <= 10),
  state text not null default 'IA' check (char_length(state) = 2),
  user_id uuid references auth.users on delete cascade,
  status text not null default 'new',
  website text,
  created_at timestamptz not null default now()
);

-- Not `address_key`: an index runs as whoever inserts, and a visitor may not call it.
create index on public.issue_petitions (lower(email), issue_id);
create index on public.issue_petitions (user_id);

call private.open_public_form(
  'public.issue_petitions',
  'issue_id, name, phone, address, zip_code, state, user_id'
);

-- Whatever the client says, a signature belongs to the caller, or to nobody.
create function private.name_signer()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  new.user_id := auth.uid();
  return new;
end;
$$;

create trigger name_signer
before insert on public.issue_petitions
for each row
when (current_user in ('anon', 'authenticated', 'service_role'))
execute function private.name_signer();

-- Accounts whose signature was a second one. They are told that they have signed, as for a first.
create table private.repeat_signers (
  user_id uuid not null references auth.users on delete cascade,
  issue_id text not null,
  primary key (user_id, issue_id)
);

alter table private.repeat_signers enable row level security;

-- A signature that was passed over. The first may prove to be someone else's typing error, and this one
-- then takes its place.
create table private.second_signatures (
  id uuid primary key,
  first_id uuid not null references public.issue_petitions on delete cascade,
  user_id uuid references auth.users on delete cascade,
  signature jsonb not null
);

create index on private.second_signatures (first_id);
create index on private.second_signatures (user_id);

alter table private.second_signatures enable row level security;

-- A second signature is taken and then removed. A refusal, or a count of no rows, would tell
-- anyone who asked that this address had signed.
create function private.pass_over_second_signature()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  signer text := lower(new.email);
  earlier uuid;
begin
  perform pg_advisory_xact_lock(hashtextextended('petition ' || signer, 0));
  select id
  into earlier
  from public.issue_petitions
  where (lower(email), issue_id) = (signer, new.issue_id)
    and id <> new.id;
  if not found then
    return null;
  end if;

  delete from public.issue_petitions where id = new.id;
  -- It may yet return, so a restore must not take it for erased.
  delete from private.removals where (kind, id_hash) = ('form', private.hash_secret(new.id::text));
  insert into private.second_signatures values (new.id, earlier, new.user_id, to_jsonb(new)) on conflict do nothing;
  if new.user_id is not null then
    insert into private.repeat_signers values (new.user_id, new.issue_id) on conflict do nothing;
  end if;
  return null;
end;
$$;

create trigger pass_over_second_signature
after insert on public.issue_petitions
for each row execute function private.pass_over_second_signature();

-- Removes a signature, a first or a second, and gives it. Those that it had displaced are signed again.
create function private.take_signature(taken uuid)
returns public.issue_petitions
language plpgsql
set search_path = ''
as $$
declare
  removed public.issue_petitions;
  displaced jsonb[];
  passed_over jsonb;
begin
  delete from private.second_signatures where id = taken returning signature into passed_over;
  if found then
    return jsonb_populate_record(removed, passed_over);
  end if;

  perform pg_advisory_xact_lock(hashtextextended('petition ' || lower(email), 0))
  from public.issue_petitions
  where id = taken;
  displaced := array(
    select signature from private.second_signatures where first_id = taken order by signature ->> 'created_at'
  );
  delete from public.issue_petitions where id = taken returning * into removed;
  foreach passed_over in array displaced loop
    insert into public.issue_petitions select * from jsonb_populate_record(null::public.issue_petitions, passed_over);
  end loop;
  return removed;
end;
$$;

create function private.claim_signatures()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  update public.issue_petitions
  set user_id = new.user_id
  where lower(email) = lower(new.email)
    and user_id is null;
  return null;
end;
$$;

create trigger claim_signatures
after update of email_verified on public.profiles
for each row
when (new.email_verified and not old.email_verified)
execute function private.claim_signatures();

-- An unverified address finds no signature. Until then, the lead that the account began with tells
-- of the one that was made just before it.
create function public.has_signed_petition(issue text)
returns boolean
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  signer public.profiles;
begin
  select * into signer from public.profiles where user_id = (select private.require_user());
  return exists (select from public.issue_petitions where (user_id, issue_id) = (signer.user_id, issue))
    or exists (select from private.repeat_signers where (user_id, issue_id) = (signer.user_id, issue))
    or case
      when signer.email_verified then exists (
        select from public.issue_petitions where (lower(email), issue_id) = (lower(signer.email), issue)
      )
      else exists (
        select
        from public.leads
        where converted_to_user_id = signer.user_id
          and source = 'issue_petition_' || issue
      )
    end;
end;
$$;

grant execute on function public.has_signed_petition to authenticated;
